export interface Member {
  name: string
  parameters: Map<string, string>
}

const MEMBER = /(?:"(?:[^"\\]|\\.)*"|[^,"])+/g
const PART = /(?:"(?:[^"\\]|\\.)*"|[^;"])+/g

/** Reads as much of an RFC 9651 list as the RateLimit fields use: `"api";r=17;t=30, "day";r=900`. */
export function parseFieldList(field: string | undefined): Member[] {
  return (field?.match(MEMBER) ?? []).map((member) => {
    const [name = '', ...parameters] = member.match(PART) ?? []
    return { name: unquote(name), parameters: parsePairs(parameters) }
  })
}

/** Reads `key=value` pairs. The values of a repeated key are joined, as those of a repeated header are. */
export function parsePairs(pairs: string[]): Map<string, string> {
  const values = new Map<string, string>()
  for (const pair of pairs) {
    const [key = '', value = ''] = pair.split('=').map(unquote)
    values.set(key, values.has(key) ? `${values.get(key)}, ${value}` : value)
  }
  return values
}

function unquote(text: string): string {
  return text.trim().replace(/^"(.*)"$/, '$1')
}
