import { counterOf, type Dialects, type Row } from './dialects.js'
import { parseFieldList, parsePairs } from './field-list.js'
import { type Delay, readFraction, readNumber, TIME_FORMS, type TimeForm, valuesOf } from './forms.js'
import type { Quota } from './quota.js'

/** Gives the value of a header, by its name in lower case, or of a parameter of one. */
export type Lookup = (name: string) => string | undefined

type Count = Pick<Quota, 'size' | 'remaining'>

/** No real value is near this long, and the limit bounds the work that a response can cause. */
const LONGEST_HEADER = 2000

/** One pass over the headers takes less than asking them for each name in the table. */
export function lookupIn(headers: Headers): Lookup {
  const values = new Map<string, string>()
  headers.forEach((value, name) => {
    if (value.length <= LONGEST_HEADER) values.set(name, value)
  })
  return (name) => values.get(name)
}

/** `isRefusal` says that the status is 429, when a reset alone stands for a spent limit. */
export function readQuotas(
  header: Lookup,
  { common, specific }: Dialects,
  serverNowMs: number,
  isRefusal: boolean,
): Quota[] {
  const quotas: Quota[] = []
  const field = header('ratelimit')

  function add(row: Row, name: string | undefined, lookup: Lookup, assumeSpent: boolean): void {
    const counts = assumeSpent ? '0' : lookup(counterOf(row) as string)
    const quota = counts && readQuota(row, name, valuesOf(counts), lookup, serverNowMs, assumeSpent)
    if (quota) quotas.push(quota)
  }

  /** Returns whether any quota has been found so far. */
  function read(row: Row, assumeSpent = false): boolean {
    if (!row.within) {
      const name = row.name && header(row.name)
      if (name || !row.name) add(row, name, header, assumeSpent)
    } else if (field !== undefined) {
      for (const { name, lookup } of limitsIn(field, header, row)) add(row, name, lookup, assumeSpent)
    }
    return quotas.length > 0
  }

  common.some((row) => read(row))
  for (const row of specific) read(row)
  if (isRefusal && quotas.length === 0) [...specific, ...common].some((row) => read(row, true))
  return quotas
}

/** The first of these headers that is readable. Of several values, the latest counts. */
export function readDelay(
  forms: Record<string, TimeForm> | undefined,
  values: (name: string) => string[],
  serverNowMs: number,
): Delay | undefined {
  for (const name in forms) {
    let latest: Delay | undefined
    for (const text of values(name)) {
      const delay = TIME_FORMS[forms[name] as TimeForm](text, serverNowMs)
      if (delay && (!latest || delay.inMs > latest.inMs)) latest = delay
    }
    if (latest) return latest
  }
  return undefined
}

/** The limits that a `RateLimit` field states in this row's dialect, and where to look for each one's parameters. */
function limitsIn(field: string, header: Lookup, row: Row): { name?: string; lookup: Lookup }[] {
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
  texts: string[],
  lookup: Lookup,
  serverNowMs: number,
  assumeSpent: boolean,
): Quota | undefined {
  const sizes = valuesOf(row.limit && lookup(row.limit))
  const isUsed = !assumeSpent && row.used !== undefined
  const counts = texts.map((text, index) => readCount(text, readSize(sizes[index] ?? sizes[0]), isUsed))
  let least: Count | undefined
  for (const count of counts)
    if (count.remaining < (least?.remaining ?? Number.POSITIVE_INFINITY)) least = count
  if (!least) return undefined
  const { size, remaining } = least

  // A proxy and the server behind it may each add these headers. The lower count goes with its own reset.
  const resetsOfLeast = (header: string) => {
    const values = valuesOf(lookup(header))
    const arePaired = counts.length > 1 && values.length === counts.length
    return arePaired ? values.filter((_, index) => counts[index]?.remaining === remaining) : values
  }
  const reset = readDelay(row.reset, resetsOfLeast, serverNowMs)
  if (assumeSpent && !reset) return undefined
  return {
    label: `${size} ${name ?? counterOf(row)}`,
    size,
    remaining: Math.floor(remaining),
    reset,
    dialect: row,
  }
}

/** Early drafts follow the limit with its policies: `100, 100;w=60`. */
function readSize(text = ''): number {
  const end = text.indexOf(';')
  return readNumber(end < 0 ? text : text.slice(0, end))
}

function readCount(text: string, size: number, isUsed: boolean): Count {
  if (!isUsed) return { size, remaining: readNumber(text) }
  const count = text.includes('/') ? readFraction(text) : { used: readNumber(text), size }
  return { size: count.size, remaining: Math.max(0, count.size - count.used) }
}
