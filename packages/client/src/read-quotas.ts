import type { Dialects, Row } from './dialects.js'
import { type Fields, parseFieldList, parsePairs, textOf, valuesOf } from './fields.js'
import { type Delay, readFraction, readNumber, TIME_FORMS, type TimeField } from './forms.js'
import type { Quota } from './quota.js'

type Count = Pick<Quota, 'size' | 'remaining'>

/** `isRefusal` says that the status is 429, when a reset alone stands for a spent limit. */
export function readQuotas(
  headers: Fields,
  { common, specific }: Dialects,
  serverNowMs: number,
  isRefusal: boolean,
): Quota[] {
  const quotas: Quota[] = []

  function read(row: Row, assumeSpent: boolean): void {
    for (const { name, fields } of limitsIn(headers, row)) {
      const quota = readQuota(row, name, fields, serverNowMs, assumeSpent)
      if (quota) quotas.push(quota)
    }
  }

  for (const row of common) if (quotas.length === 0 && headers.get(row.sign)) read(row, false)
  for (const row of specific) if (headers.get(row.sign)) read(row, false)
  if (isRefusal) for (const row of [...specific, ...common]) if (quotas.length === 0) read(row, true)
  return quotas
}

/** The limits that a response may state in this row's dialect: the name of each, and the fields with its numbers. */
function limitsIn(headers: Fields, row: Row): { name: string; fields: Fields }[] {
  if (!row.within) {
    const name = row.name ? textOf(headers, row.name) : row.counter
    return name ? [{ name, fields: headers }] : []
  }
  const field = textOf(headers, 'ratelimit') ?? ''
  if (row.within === 'pairs') return [{ name: row.counter, fields: parsePairs(field.split(',')) }]

  const policies = parseFieldList(textOf(headers, 'ratelimit-policy'))
  return parseFieldList(field).flatMap(({ name, fields }) => {
    const policy = policies.find((candidate) => candidate.name === name)?.fields
    if ((policy?.get('qu') ?? 'requests') !== 'requests') return []
    return { name, fields: fields.set('q', policy?.get('q') ?? '') }
  })
}

function readQuota(
  row: Row,
  name: string,
  fields: Fields,
  serverNowMs: number,
  assumeSpent: boolean,
): Quota | undefined {
  const texts = assumeSpent ? ['0'] : valuesOf(fields, row.counter)
  const sizes = valuesOf(fields, row.limit)
  const isUsed = row.countsUsed && !assumeSpent
  const counts = texts.map((text, index) => readCount(text, readSize(sizes[index] ?? sizes[0]), isUsed))
  let least: Count | undefined
  for (const count of counts)
    if (count.remaining < (least?.remaining ?? Number.POSITIVE_INFINITY)) least = count
  if (!least) return undefined
  const { size, remaining } = least

  // A proxy and the server behind it may each add these headers. The lower count goes with its own reset.
  const resetsOfLeast = (header: string) => {
    const values = valuesOf(fields, header)
    const arePaired = counts.length > 1 && values.length === counts.length
    return arePaired ? values.filter((_, index) => counts[index]?.remaining === remaining) : values
  }
  const reset = readDelay(row.resets, resetsOfLeast, serverNowMs)
  if (assumeSpent && !reset) return undefined
  return { name, size, remaining: Math.floor(remaining), reset, dialect: row }
}

/** The first of these fields that is readable. Of several values, the latest counts. */
export function readDelay(
  timeFields: readonly TimeField[],
  values: (name: string) => string[],
  serverNowMs: number,
): Delay | undefined {
  for (const { name, form } of timeFields) {
    let latest: Delay | undefined
    for (const text of values(name)) {
      const delay = TIME_FORMS[form](text, serverNowMs)
      if (delay && (!latest || delay.inMs > latest.inMs)) latest = delay
    }
    if (latest) return latest
  }
  return undefined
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
