/** For each of a memo's two generations. */
const MEMO_BYTES = 8 * 2 ** 20
/** V8 copies anything shorter when it cuts it. */
const SHORTEST_SLICE = 13

/** A copy to keep. Text cut from a header would otherwise hold the whole header in memory. */
export function detach(text: string): string {
  return text.length < SHORTEST_SLICE ? text : JSON.parse(JSON.stringify(text))
}

/**
 * Remembers the recent results of a pure function of text: the same callers come back again and
 * again. A hit costs one lookup, as results are forgotten a generation at a time and keep no order.
 * `entryBytes` is the heap that an entry takes, its text aside.
 */
export function memoize<T>(entryBytes: number, compute: (text: string) => T): (text: string) => T {
  let young = new Map<string, T>()
  let old = young
  let bytes = 0
  return (text) => {
    const known = young.get(text)
    if (known !== undefined) return known
    const kept = detach(text)
    const result = old.get(text) ?? compute(kept)
    if (bytes > MEMO_BYTES) [old, young, bytes] = [young, new Map(), 0]
    young.set(kept, result)
    bytes += entryBytes + 2 * kept.length
    return result
  }
}
