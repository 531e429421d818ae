import { LRUCache } from 'lru-cache'

const MEMO_BYTES = 8 * 2 ** 20
const ENTRY_BYTES = 300
/** V8 copies anything shorter when it cuts it. */
const SHORTEST_SLICE = 13

/** A copy to keep. Text cut from a header would otherwise hold the whole header in memory. */
export function detach(text: string): string {
  return text.length < SHORTEST_SLICE ? text : JSON.parse(JSON.stringify(text))
}

/** Remembers the recent results of a pure function of text: the same callers come back again and again. */
export function memoize<T extends object | string | undefined>(
  compute: (text: string) => T,
): (text: string) => T {
  const results = new LRUCache<string, NonNullable<T>>({ maxSize: MEMO_BYTES })
  return (text) => {
    const known = results.get(text)
    if (known !== undefined) return known
    const kept = detach(text)
    const result = compute(kept)
    if (result !== undefined) results.set(kept, result, { size: ENTRY_BYTES + 2 * kept.length })
    return result
  }
}
