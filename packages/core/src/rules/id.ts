import { isRecord } from '../../../internal/src/check.js'

/** An id, a pool or a key: text, a number, a bigint, or an object with a `toString` of its own, such as an ObjectId. */
export type Id = string | number | bigint | (object & { toString(): string })

/** What an object with no name of its own prints, a dump of its fields, or bytes that were no text. */
const NO_NAME = /^$|^\[object |^\{\s|\uFFFD/

/** Whether `String(value)` tells this value from others. */
export function isId(value: unknown): value is Id {
  if (typeof value === 'string') return value !== ''
  if (!isRecord(value)) return typeof value === 'bigint' || Number.isFinite(value)
  return typeof value.toString === 'function' && !(value instanceof Error) && !NO_NAME.test(String(value))
}

/** The ways in which code says "none": `undefined`, `null`, and what `text && …` or `test && …` gives. */
export function isNothing(value: unknown): value is undefined | null | '' | false {
  return value === undefined || value === null || value === '' || value === false
}
