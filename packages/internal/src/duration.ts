import { invalid } from './invalid.js'

/** Milliseconds, or text with units: `'500ms'`, `'15m'`, `'15 minutes'`, `'1h30m'`, `'1w'`, `'PT1M'`. */
export type Duration = number | string

interface Warner {
  warnOnce(topic: string, message: string): void
}

export const DAY_MS = 86_400_000
export const LONGEST_MS = 3650 * DAY_MS

const UNITS: readonly [RegExp, ms: number][] = [
  [/^(ms|msecs?|millis|milliseconds?)$/i, 1],
  [/^(s|secs?|seconds?)$/i, 1000],
  [/^(m|mins?|minutes?)$/i, 60_000],
  [/^(h|hrs?|hours?)$/i, 3_600_000],
  [/^(d|days?)$/i, DAY_MS],
  [/^(w|wks?|weeks?)$/i, 7 * DAY_MS],
]

/** Sticky, so that the terms follow one another from the start of the text. */
const TERMS = /(\d+(?:\.\d+)?|\.\d+)\s*([a-z]+)\s*/giy
const ISO_8601 = /^P((?:[\d.]+[YMWD])*)(?:T((?:[\d.]+[HMS])+))?$/i

export function checkDuration(option: string, value: unknown, longestMs = LONGEST_MS): number {
  const ms = bareMs(value) ?? (typeof value === 'string' ? sumOfTerms(option, value) : Number.NaN)
  if (!Number.isSafeInteger(ms) || ms <= 0) {
    throw invalid(
      option,
      value,
      "Use whole milliseconds above 0, or text such as '500ms', '2m', '15 minutes', '1h30m' or '30d'",
    )
  }
  if (ms > longestMs) throw invalid(option, value, `Use at most ${Math.floor(longestMs / DAY_MS)} days`)
  return ms
}

/** A duration that may also be 0, for no wait at all, or `Infinity`. */
export function checkMaxWait(value: unknown): number {
  if (value === Number.POSITIVE_INFINITY) return value
  return /^\s*0+\s*(ms|s)?\s*$/.test(String(value)) ? 0 : checkDuration('maxWait', value)
}

/** The option `for` of a ban, an override or a changed limit, in milliseconds. Undefined for `'forever'`. */
export function checkFor(value: unknown, reporter?: Warner): number | undefined {
  if (/^\s*forever\s*$/i.test(String(value))) return undefined
  const ms = checkDuration('for', value)
  warnIfSeconds('for', value, reporter)
  return ms
}

/** Other limiters take seconds. So a bare number is probably a slip if it is small, or is round only as seconds. */
export function warnIfSeconds(option: string, value: unknown, reporter: Warner | undefined): void {
  const ms = bareMs(value)
  if (ms === undefined) return
  const looksLikeMinutes = ms % 60 === 0 && ms % 500 !== 0
  const looksLikeDays = ms % 86_400 === 0 && ms % 60_000 !== 0
  if (ms >= 1000 && !looksLikeMinutes && !looksLikeDays) return
  reporter?.warnOnce(
    option,
    `${option} is ${ms}, which is read as milliseconds. Write '${ms}s' for seconds, or '${ms}ms' if that is meant.`,
  )
}

/** The milliseconds of a duration that was written with no unit. */
function bareMs(value: unknown): number | undefined {
  if (typeof value === 'string') return /^\s*\d+\s*$/.test(value) ? Number(value) : undefined
  return typeof value === 'number' || typeof value === 'bigint' ? Number(value) : undefined
}

/** NaN unless the whole text is amounts with units, the largest unit first. */
function sumOfTerms(option: string, written: string): number {
  const [iso, date = '', time = ''] = ISO_8601.exec(written.trim()) ?? []
  // In ISO 8601, M is a month before the T and a minute after it.
  const text = iso ? date.replace(/m/i, 'month') + time.toLowerCase() : written.trim()
  let sumMs = 0
  let lastUnitMs = Number.POSITIVE_INFINITY
  let read = 0
  for (const [term, amount, unit = ''] of text.matchAll(TERMS)) {
    if (unit === 'M') {
      throw invalid(option, written, `M is ambiguous: write '${amount}m' for minutes. For a month, ${MONTHS}`)
    }
    if (/^(mos?|months?|y|yrs?|years?)$/i.test(unit))
      throw invalid(option, written, `Months and years vary in length: ${MONTHS}`)
    const unitMs = UNITS.find(([names]) => names.test(unit))?.[1]
    if (!unitMs || unitMs >= lastUnitMs) return Number.NaN
    sumMs += Number(amount) * unitMs
    lastUnitMs = unitMs
    read += term.length
  }
  return read === text.length ? Math.round(sumMs) : Number.NaN
}

const MONTHS = "use days, such as '30d', or give the rule period: 'month' in place of a window"
