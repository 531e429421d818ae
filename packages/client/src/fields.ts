/** A response's headers, or the parameters in one of them. */
export interface Fields {
  get(name: string): string | null | undefined
}

/** No real value is near this long, and the limit bounds the work that a response can cause. */
const LONGEST_HEADER = 2000
const MEMBER = /(?:"(?:[^"\\]|\\.)*"|[^,"])+/g
const PART = /(?:"(?:[^"\\]|\\.)*"|[^;"])+/g

/** Undefined if it is absent, empty or too long. */
export function textOf(fields: Fields, name: string | undefined): string | undefined {
  const text = name && fields.get(name)
  return text && text.length <= LONGEST_HEADER ? text : undefined
}

/** The values of a header that was sent more than once. The commas of `Tue, 01 Jan` and `1,000` part nothing. */
export function valuesOf(fields: Fields, name: string | undefined): string[] {
  const header = textOf(fields, name)
  if (!header) return []
  if (!header.includes(',')) return [header]
  return header.split(/,(?! \d\d[ -][a-z]|\d{3}\b)/i).map((value) => value.trim())
}

/** Reads as much of an RFC 9651 list as the RateLimit fields use: `"api";r=17;t=30, "day";r=900`. */
export function parseFieldList(field: string | undefined): { name: string; fields: Map<string, string> }[] {
  return (field?.match(MEMBER) ?? []).map((member) => {
    const [name = '', ...parameters] = member.match(PART) ?? []
    return { name: unquote(name), fields: parsePairs(parameters) }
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
