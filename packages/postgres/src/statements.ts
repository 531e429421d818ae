import { unicodeEscape } from '../../internal/src/unicode-escape.js'
import { NOW, type Statement, type Value } from '../../sql/src/database.js'

/** Unlike `now()`, this is the time after the wait for a lock. */
const CLOCK = "floor(date_part('epoch', clock_timestamp()) * 1000)"

/**
 * Takes advisory locks until the transaction ends, and then reads the clock. A row that does not exist yet could not
 * be locked. Every process takes them in ascending order, so none deadlock.
 */
export function lock(digests: readonly string[]): string {
  const ids = digests.toSorted().map((digest) => Number.parseInt(digest.slice(0, 13), 16))
  return `SELECT count(pg_advisory_xact_lock(id)), ${CLOCK} AS now FROM unnest('{${ids}}'::bigint[]) AS id`
}

/** Statements can share a round trip only if they have no parameters. */
export function inline(text: string, values: readonly Value[]): string {
  let next = 0
  return text.replaceAll('?', () => literal(values[next++] as Value))
}

/** An `E` string is read the same way whatever `standard_conforming_strings` is. */
function literal(value: Value): string {
  if (value === NOW) return `(SELECT ${CLOCK})`
  if (typeof value === 'string') return `E'${value.replace(/['\\]/g, '$&$&')}'`
  if (value instanceof Uint8Array) return `E'\\\\x${Buffer.from(value).toString('hex')}'`
  return String(value)
}

export function numbered(text: string): string {
  let next = 0
  return text.replaceAll('?', () => `$${++next}`)
}

/** For a database that cannot hold every character. Users' text is stored as JSON, where an escape means the same. */
export const inAscii = ({ values }: Statement): Value[] =>
  values.map((value) =>
    typeof value === 'string' ? value.replace(/[\u0080-\uffff]/g, unicodeEscape) : value,
  )
