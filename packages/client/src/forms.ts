import { DAY_MS } from '../../internal/src/duration.js'

/** A time that a header states. */
export interface Delay {
  /** How long after the response arrived. */
  inMs: number
  /** How much sooner the true time may be, given that headers are rounded. */
  roundingMs: number
  isUnixMs?: boolean
}

/** How a header writes a time. */
export type TimeForm =
  | 'seconds'
  | 'milliseconds'
  | 'unix-seconds'
  | 'unix-milliseconds'
  | 'duration'
  | 'date'
  | 'seconds-or-date'
  | 'auto'

/** A header or a parameter that states a time. */
export interface TimeField {
  name: string
  form: TimeForm
}

type Reader = (text: string, serverNowMs: number) => Delay | undefined

/** No delay is this many seconds (31 years), and no Unix time in seconds is a thousand times more. */
const LEAST_UNIX_SECONDS = 1e9
/** Quotas last a month at most. A longer wait is a mistake, such as a Unix time in `Retry-After`. */
const LONGEST_DELAY_MS = 32 * DAY_MS
const UNIT_MS = { d: DAY_MS, h: 3_600_000, m: 60_000, s: 1000, ms: 1 }

// `Date` is cut to the second, so a time that is measured against it has that rounding too.
const seconds = (value: number) => delay(value * 1000, 1000)
const unixSeconds = (value: number, serverNowMs: number) => delay(value * 1000 - serverNowMs, 2000)
const unixMs = (value: number, serverNowMs: number) => delay(value - serverNowMs, 1000, true)
const duration: Reader = (text) => delay(readDurationMs(text), 1000)
const date: Reader = (text, serverNowMs) =>
  delay((parseHttpDate(text) ?? readIsoDate(text)) - serverNowMs, 2000)

export const TIME_FORMS: Record<TimeForm, Reader> = {
  seconds: (text) => seconds(readNumber(text)),
  milliseconds: (text) => delay(readNumber(text), 1),
  'unix-seconds': (text, serverNowMs) => unixSeconds(readNumber(text), serverNowMs),
  'unix-milliseconds': (text, serverNowMs) => unixMs(readNumber(text), serverNowMs),
  duration,
  date,
  'seconds-or-date': (text, serverNowMs) => seconds(readNumber(text)) ?? date(text, serverNowMs),
  auto(text, serverNowMs) {
    const value = readNumber(text)
    if (Number.isNaN(value)) return (text.includes(':') ? date : duration)(text, serverNowMs)
    if (value < LEAST_UNIX_SECONDS) return seconds(value)
    return (value < LEAST_UNIX_SECONDS * 1000 ? unixSeconds : unixMs)(value, serverNowMs)
  },
}

/** Undefined for NaN, and for a time that is absurdly far off. */
function delay(inMs: number, roundingMs: number, isUnixMs = false): Delay | undefined {
  return inMs <= LONGEST_DELAY_MS ? { inMs, roundingMs, isUnixMs } : undefined
}

/** NaN unless the text is a plain number, 0 or more. */
export function readNumber(text: string | undefined): number {
  return text && /^\d{1,16}(\.\d+)?$/.test(text) ? Number(text) : Number.NaN
}

/** `39/40` is 39 used of 40. */
export function readFraction(text: string): { used: number; size: number } {
  const [used, size] = text.split('/', 2).map((part) => readNumber(part.trim()))
  return { used: used ?? Number.NaN, size: size ?? Number.NaN }
}

/** `6m0s`, `1.5s` or `20ms`. */
function readDurationMs(text: string): number {
  if (!/^(\d+(\.\d+)?(ms|[dhms]))+$/.test(text)) return Number.NaN
  return [...text.matchAll(/([\d.]+)([a-z]+)/g)].reduce(
    (sumMs, [, amount, unit]) => sumMs + Number(amount) * UNIT_MS[unit as keyof typeof UNIT_MS],
    0,
  )
}

/** A time with no zone is read as UTC. `Date.parse` alone would read it as local time. */
function readIsoDate(text: string): number {
  const match = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::[\d.]+)?(Z|[+-]\d\d:?\d\d)?$/i.exec(text)
  return match ? Date.parse(match[1] ? text : `${text}Z`) : Number.NaN
}

/** Reads the three forms of RFC 9110. `Date.parse` alone would take `-1` for a date, and asctime for local time. */
export function parseHttpDate(text: string | undefined): number | undefined {
  if (text === undefined || !/^[a-z]{3,9},? .* \d\d:\d\d:\d\d /i.test(text)) return undefined
  const parsed = Date.parse(/:\d\d \d{4}$/.test(text) ? `${text} GMT` : text)
  return Number.isNaN(parsed) ? undefined : parsed
}
