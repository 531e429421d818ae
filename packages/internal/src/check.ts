const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 }
const LONGEST_MS = 3650 * 86_400_000

/** What other limiters call our options. */
const RENAMED: Record<string, string> = {
  windowms: 'window',
  duration: 'window',
  max: 'limit',
  points: 'limit',
  keygenerator: 'by',
  blockduration: 'blockFor',
  skipsuccessfulrequests: 'refundWhen',
  skipfailedrequests: 'refundWhen',
  standardheaders: 'ietfHeaders',
  legacyheaders: 'style',
  passonstoreerror: 'onStoreFailure',
  ipv6subnet: 'ipv6Prefix',
  handler: 'style',
  message: 'style',
}

/** Milliseconds, or a number and a unit: `'500ms'`, `'1s'`, `'2m'`, `'1h'`, `'30d'`. */
export type Duration = number | string

function show(value: unknown): string {
  if (typeof value === 'string') return `'${value}'`
  if (typeof value === 'function') return 'a function'
  if (Array.isArray(value)) return `[${value.map(show).join(', ')}]`
  return typeof value === 'object' && value !== null ? 'an object' : String(value)
}

/** The error for a bad option: it names the option, the value and the remedy. */
export function invalid(option: string, value: unknown, remedy: string): Error {
  const Kind = typeof value === 'number' ? RangeError : TypeError
  return new Kind(`slidegate: ${option} is ${show(value)}. ${remedy}.`)
}

/** For a value that is not where it belongs: text there may be a key, a token or a URL with a password. */
function conceal(value: unknown): string {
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

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0
}

/** Throws unless `options` is an object whose every key is in `known`. */
export function checkKeys(what: string, options: unknown, known: readonly string[]): void {
  if (!isRecord(options)) throw misplaced(what, options, `Pass an object with any of ${known.join(', ')}`)
  for (const [key, value] of Object.entries(options)) {
    if (known.includes(key)) continue
    const folded = key.toLowerCase()
    const meant = known.find((name) => name.toLowerCase() === folded || name === RENAMED[folded])
    const remedy = meant ? `Use ${meant}` : `The known ones are ${known.join(', ')}`
    throw new TypeError(`slidegate: unknown option ${key} (${conceal(value)}) in ${what}. ${remedy}.`)
  }
}

export function checkCount(option: string, value: unknown, least = 0): number {
  if (isCount(value) && value >= least) return value
  throw invalid(option, value, `Use a whole number, ${least} or more`)
}

export function checkChoice<T>(option: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T
  throw invalid(option, value, `Use ${choices.map(show).join(' or ')}`)
}

export function checkFunction<T>(option: string, value: T): T {
  if (value === undefined || typeof value === 'function') return value
  throw invalid(option, value, 'Pass a function')
}

export function checkName(option: string, value: unknown): string {
  if (typeof value === 'string' && value.trim() !== '') return value
  throw invalid(option, value, "Give it a name such as 'api': rules with one name on one store share a quota")
}

export function checkDuration(option: string, value: unknown, longestMs = LONGEST_MS): number {
  const [, amount, unit = ''] = /^\s*(\d*\.?\d+)\s*(ms|[smhd])\s*$/i.exec(String(value)) ?? []
  const ms =
    typeof value === 'string' ? Math.round(Number(amount) * Number(UNIT_MS[unit.toLowerCase()])) : value
  if (!isCount(ms) || ms === 0) {
    throw invalid(
      option,
      value,
      "Use whole milliseconds above 0, or text such as '500ms', '1s', '2m', '1h' or '30d'",
    )
  }
  if (ms > longestMs) throw invalid(option, value, `Use at most ${Math.floor(longestMs / 86_400_000)} days`)
  return ms
}

/** A duration that may also be 0, for no wait at all, or `Infinity`. */
export function checkMaxWait(value: unknown): number {
  return value === 0 || value === Number.POSITIVE_INFINITY ? value : checkDuration('maxWait', value)
}

/** An option that takes one value or a list of them. */
export function listOf<T>(value: T | readonly T[]): readonly T[] {
  return Array.isArray(value) ? value : [value as T]
}
