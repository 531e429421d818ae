import type { Bucket } from '../seam/store.js'

// The order of eviction: what is lost when an entry is dropped, least first.

/** What only saves work, such as a remembered refusal. */
export const SPARE = 0
const ONE_HIT = 1
export const HISTORY = 2
export const EXHAUSTED = 3
export const LOCKED_OUT = 4

export type Worth = typeof SPARE | typeof ONE_HIT | typeof HISTORY | typeof EXHAUSTED | typeof LOCKED_OUT

/** The worth of a count of `total` in a bucket. A single hit that takes a tenth of the limit is as good as a history. */
export function worthOf(total: number, { limit, cost }: Bucket): Worth {
  if (total >= limit) return EXHAUSTED
  return total <= 1 || (total === cost && 10 * total < limit) ? ONE_HIT : HISTORY
}
