import { conceal, invalid, misplaced, show } from './invalid.js'

export { checkDuration, checkFor, checkMaxWait, type Duration } from './duration.js'
export { invalid, invalidResult, misplaced } from './invalid.js'

/** What other limiters call our options. */
const RENAMED: Record<string, string> = {
  windowms: 'window',
  timewindow: 'window',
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
  handler: 'onRefused',
  errormessage: 'style',
  id: 'by',
  whitelist: 'skip',
  message: 'style',
}

/** A number, a bigint, or digits as text, as environment variables and database drivers give them. */
export type WholeNumber = number | bigint | string

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The whole number, 0 or more, that a value stands for. Undefined if it is none. */
export function readCount(value: unknown): number | undefined {
  const isWritten = typeof value === 'bigint' || (typeof value === 'string' && /^\s*\d+\s*$/.test(value))
  const count = isWritten ? Number(value) : value
  return Number.isSafeInteger(count) && (count as number) >= 0 ? (count as number) : undefined
}

/** Throws unless `options` is an object whose every key is in `known`. */
export function checkKeys(what: string, options: unknown, known: readonly string[]): void {
  if (!isRecord(options)) throw misplaced(what, options, `Pass an object with any of ${known.join(', ')}`)
  for (const key of Object.keys(options))
    if (!known.includes(key)) throw unknownOption(what, key, options[key], known)
}

function unknownOption(what: string, key: string, value: unknown, known: readonly string[]): TypeError {
  const folded = key.toLowerCase()
  const meant = known.find((name) => name.toLowerCase() === folded || name === RENAMED[folded])
  const remedy = meant ? `Use ${meant}${unitHint(folded, value)}` : `The known ones are ${known.join(', ')}`
  return new TypeError(`slidegate: unknown option ${key} (${conceal(value)}) in ${what}. ${remedy}.`)
}

/** Some limiters' `duration` and `blockDuration` are in seconds. */
function unitHint(key: string, value: unknown): string {
  if (!key.endsWith('duration')) return ''
  return `, with a unit: '${readCount(value) ?? 60}s' if you mean seconds, as a bare number is milliseconds`
}

export function checkCount(option: string, value: unknown, least = 0): number {
  const count = readCount(value)
  if (count !== undefined && count >= least) return count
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

/** An option that takes one value or a list of them. */
export function listOf<T>(value: T | readonly T[]): readonly T[] {
  return Array.isArray(value) ? value : [value as T]
}
