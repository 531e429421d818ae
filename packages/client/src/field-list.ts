export interface Member {
  name: string
  parameters: Map<string, string>
}

const MEMBER = /(?:"(?:[^"\\]|\\.)*"|[^,"])+/g
const PART = /(?:"(?:[^"\\]|\\.)*"|[^;"])+/g

/** Reads as much of an RFC 9651 list as the RateLimit fields use: `"api";r=17;t=30, "day";r=900`. */
export function parseFieldList(field: string | null): Member[] {
  return (field?.match(MEMBER) ?? []).map((member) => {
    const [name = '', ...parameters] = member.match(PART) ?? []
    return { name: unquote(name), parameters: parsePairs(parameters) }
  })
}

export function parsePairs(pairs: string[]): Map<string, string> {
  return new Map(
    pairs.map((pair) => {
      const [key = '', value = ''] = pair.split('=')
      return [key.trim(), unquote(value)]
    }),
  )
}

function unquote(text: string): string {
  return text.trim().replace(/^"(.*)"$/, '$1')
}
