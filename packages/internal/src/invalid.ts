export function show(value: unknown): string {
  if (typeof value === 'string') return `'${value}'`
  if (typeof value === 'function') return 'a function'
  if (value instanceof Date) return 'a Date'
  if (Array.isArray(value)) return `[${value.map(show).join(', ')}]`
  return typeof value === 'object' && value !== null ? 'an object' : String(value)
}

/** The error for a bad option: it names the option, the value and the remedy. */
export function invalid(option: string, value: unknown, remedy: string): Error {
  const Kind = typeof value === 'number' ? RangeError : TypeError
  return new Kind(`slidegate: ${option} is ${show(value)}. ${remedy}.`)
}

/** For a value that is not where it belongs: text there may be a key, a token or a URL with a password. */
export function conceal(value: unknown): string {
  return typeof value === 'string' ? 'a string' : Array.isArray(value) ? 'an array' : show(value)
}

/** `invalid`, for an option that takes no text. */
export function misplaced(option: string, value: unknown, remedy: string): Error {
  return new TypeError(`slidegate: ${option} is ${conceal(value)}. ${remedy}.`)
}

/** The error for a bad result of a user's function. */
export function invalidResult(option: string, value: unknown, remedy: string): Error {
  return new TypeError(`slidegate: ${option} returned ${conceal(value)}. ${remedy}.`)
}
