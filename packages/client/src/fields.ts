/** A response's headers, by their names in lower case, or the parameters in one of them. */
export type Fields = ReadonlyMap<string, string>

/** No real value is near this long, and the limit bounds the work that a response can cause. */
const LONGEST_HEADER = 2000
const MEMBER = /(?:"(?:[^"\\]|\\.)*"|[^,"])+/g
const PART = /(?:"(?:[^"\\]|\\.)*"|[^;"])+/g

/** One pass over the headers takes less than asking them for each name in the table. */
export function fieldsOf(headers: Headers): Fields {
  const fields = new Map<string, string>()
  headers.forEach((value, name) => {
    if (value.length <= LONGEST_HEADER) fields.set(name, value)
  })
  return fields
}

/** The values of a header that was sent more than once. The commas of `Tue, 01 Jan` and `1,000` part nothing. */
export function valuesOf(header: string | undefined): string[] {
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
