import { counterOf, type Dialects, type Row } from './dialects.js'
import { parseFieldList, parsePairs } from './field-list.js'
import { type Delay, readFraction, readNumber, TIME_FORMS, type TimeForm, valuesOf } from './forms.js'
import type { Quota } from './quota.js'

/** Gives the value of a header, or of a parameter of one. */
type Lookup = (name: string) => string | undefined

/** No real value is near this long, and the limit bounds the work that a response can cause. */
const LONGEST_HEADER = 2000

export function lookupIn(headers: Headers): Lookup {
  return (name) => {
    const value = headers.get(name)
    return value !== null && value.length <= LONGEST_HEADER ? value : undefined
  }
}

/** `isRefusal` says that the status is 429, when a reset alone stands for a spent limit. */
export function readQuotas(
  header: Lookup,
  dialects: Dialects,
  serverNowMs: number,
  isRefusal: boolean,
): Quota[] {
  const quotas: Quota[] = []
  const hasField = header('ratelimit') !== undefined
  const read = (row: Row, assumeSpent = false) => {
    if (row.within && !hasField) return false
    if (row.name && !header(row.name)) return false
    for (const { name, lookup } of limitsIn(header, row)) {
      const quota = readQuota(row, name, lookup, serverNowMs, assumeSpent)
      if (quota) quotas.push(quota)
    }
    return quotas.length > 0
  }
  dialects.common.some((row) => read(row))
  for (const row of dialects.specific) read(row)
  if (isRefusal && quotas.length === 0)
    [...dialects.specific, ...dialects.common].some((row) => read(row, true))
  return quotas
}

/** The first of these headers that is readable. Of several values, the latest counts. */
export function readDelay(
  forms: Record<string, TimeForm> | undefined,
  values: (name: string) => string[],
  serverNowMs: number,
): Delay | undefined {
  for (const [name, form] of Object.entries(forms ?? {})) {
    let latest: Delay | undefined
    for (const text of values(name)) {
      const delay = TIME_FORMS[form](text, serverNowMs)
      if (delay && (!latest || delay.inMs > latest.inMs)) latest = delay
    }
    if (latest) return latest
  }
  return undefined
}

/** Where to look for each limit that the response may state in this row's dialect. */
function limitsIn(header: Lookup, row: Row): { name?: string; lookup: Lookup }[] {
  if (!row.within) return [{ name: row.name && header(row.name), lookup: header }]
  const field = header('ratelimit') ?? ''
  if (row.within === 'pairs') {
    const pairs = parsePairs(field.split(','))
    return [{ lookup: (key) => pairs.get(key) }]
  }
  const policies = parseFieldList(header('ratelimit-policy'))
  return parseFieldList(field).flatMap(({ name, parameters }) => {
    const policy = policies.find((candidate) => candidate.name === name)?.parameters
    if ((policy?.get('qu') ?? 'requests') !== 'requests') return []
    return { name, lookup: (key: string) => (key === row.limit ? policy : parameters)?.get(key) }
  })
}

function readQuota(
  row: Row,
  name: string | undefined,
  lookup: Lookup,
  serverNowMs: number,
  assumeSpent: boolean,
): Quota | undefined {
  const counter = counterOf(row) as string
  const texts = assumeSpent ? ['0'] : valuesOf(lookup(counter))
  if (texts.length === 0) return undefined

  // Early drafts follow the limit with its policies: `100, 100;w=60`.
  const sizes = valuesOf(row.limit && lookup(row.limit)).map((text) => readNumber(text.split(';')[0]))
  const counts = texts.map((text, index) =>
    readCount(text, sizes[index] ?? sizes[0] ?? Number.NaN, !assumeSpent && row.used !== undefined),
  )
  const [least] = counts.filter(({ remaining }) => remaining >= 0).sort((a, b) => a.remaining - b.remaining)
  if (!least) return undefined

  // A proxy and the server behind it may each add these headers. The lower count goes with its own reset.
  const resetsOfLeast = (header: string) => {
    const values = valuesOf(lookup(header))
    if (values.length !== counts.length) return values
    return values.filter((_, index) => counts[index]?.remaining === least.remaining)
  }
  const reset = readDelay(row.reset, resetsOfLeast, serverNowMs)
  if (assumeSpent && !reset) return undefined
  const { size, remaining } = least
  return { label: `${size} ${name ?? counter}`, size, remaining: Math.floor(remaining), reset, dialect: row }
}

function readCount(text: string, size: number, isUsed: boolean): { size: number; remaining: number } {
  if (!isUsed) return { size, remaining: readNumber(text) }
  const count = text.includes('/') ? readFraction(text) : { used: readNumber(text), size }
  return { size: count.size, remaining: Math.max(0, count.size - count.used) }
}
