import { parseFieldList, parsePairs } from './field-list.js'
import { parseHttpDate } from './server-clock.js'

/** One limit, as one response shows it. */
export interface Quota {
  /** Tells limits apart as far as the headers do: by size, and by name where there is one. */
  label: string
  remaining: number
  reset?: Reset
}

export interface Reset {
  /** Quota has freed this long after the response arrived. */
  inMs: number
  /** How much sooner it may free, given that headers are rounded to seconds. */
  roundingMs: number
}

/** All that a response says about pace. */
export interface Advice {
  quotas: Quota[]
  /** How long a 429 or 5xx asks the caller to stay away. */
  askedWaitMs?: number
}

type Text = string | null | undefined
type Fields = { name?: string; limit: Text; remaining: Text; reset: Text }

/** No Reset this large is a delay (31 years), and none a thousand times larger is in seconds. */
const LEAST_UNIX_SECONDS = 1e9

export function readAdvice({ status, headers }: Response, serverNowMs: number): Advice {
  const isRefusal = status === 429
  const quotas =
    dialects(headers)
      .map((dialect) => dialect.flatMap((fields) => readQuota(fields, isRefusal, serverNowMs) ?? []))
      .find((found) => found.length > 0) ?? []

  // On a success Retry-After is information, not a refusal.
  if (!isRefusal && status < 500) return { quotas }
  const retryAfterMs = readRetryAfterMs(headers.get('retry-after'), serverNowMs)
  if (isRefusal) return { quotas, askedWaitMs: retryAfterMs ?? tightestResetMs(quotas) }
  const isAboutQuota = retryAfterMs !== undefined && quotas.some((quota) => repeatsReset(retryAfterMs, quota))
  return { quotas, askedWaitMs: isAboutQuota ? undefined : retryAfterMs }
}

/** Some APIs, GetQR among them, repeat their Reset as `Retry-After` on every response. It says nothing of an error. */
function repeatsReset(retryAfterMs: number, { remaining, reset }: Quota): boolean {
  return (
    remaining > 0 && reset !== undefined && Math.abs(reset.inMs - retryAfterMs) <= reset.roundingMs + 1000
  )
}

/** The most informative comes first: only the current IETF fields name their limits and show several. */
function dialects(headers: Headers): Fields[][] {
  const policies = parseFieldList(headers.get('ratelimit-policy'))
  const current = parseFieldList(headers.get('ratelimit')).flatMap(({ name, parameters }) => {
    const policy = policies.find((candidate) => candidate.name === name)?.parameters
    if ((policy?.get('qu') ?? 'requests') !== 'requests') return []
    return { name, limit: policy?.get('q'), remaining: parameters.get('r'), reset: parameters.get('t') }
  })
  const draft7 = parsePairs(headers.get('ratelimit')?.split(',') ?? [])
  const named = (get: (name: string) => Text) => [
    { limit: get('limit'), remaining: get('remaining'), reset: get('reset') },
  ]
  return [
    current,
    named((name) => draft7.get(name)),
    ...['ratelimit', 'x-ratelimit', 'x-rate-limit'].map((prefix) =>
      named((name) => headers.get(`${prefix}-${name}`)),
    ),
  ]
}

function readQuota(fields: Fields, isRefusal: boolean, serverNowMs: number): Quota | undefined {
  // Early drafts follow the limit with its policies: `100, 100;w=60`.
  const size = readNumber(fields.limit?.split(/[,;]/)[0])
  const reset = readReset(fields.reset, serverNowMs)
  const remaining = readNumber(fields.remaining) ?? (isRefusal && reset ? 0 : undefined)
  if (remaining === undefined) return undefined
  return { label: `${size} ${fields.name}`, remaining: Math.floor(remaining), reset }
}

function readReset(text: Text, serverNowMs: number): Reset | undefined {
  const value = readNumber(text)
  if (value === undefined) return undefined
  if (value < LEAST_UNIX_SECONDS) return { inMs: value * 1000, roundingMs: 1000 }
  // A moment is measured against `Date`, which is rounded too.
  if (value < LEAST_UNIX_SECONDS * 1000) return { inMs: value * 1000 - serverNowMs, roundingMs: 2000 }
  return { inMs: value - serverNowMs, roundingMs: 1000 }
}

function readRetryAfterMs(text: string | null, serverNowMs: number): number | undefined {
  const seconds = readNumber(text)
  if (seconds !== undefined) return seconds * 1000
  const unixMs = parseHttpDate(text)
  return unixMs === undefined ? undefined : Math.max(0, unixMs - serverNowMs)
}

/** A Reset that has already passed explains no refusal, and gives way to backoff. */
function tightestResetMs(quotas: Quota[]): number | undefined {
  const least = Math.min(...quotas.map(({ remaining }) => remaining))
  const tightest = quotas.filter(({ remaining }) => remaining === least)
  const waitMs = Math.max(...tightest.map(({ reset }) => reset?.inMs ?? 0))
  return waitMs > 0 ? waitMs : undefined
}

function readNumber(text: Text): number | undefined {
  return text && /^\d+(\.\d+)?$/.test(text) ? Number(text) : undefined
}
