import { LRUCache } from 'lru-cache/raw'
import type { Worth } from './worth.js'

/** A cache that has never had more entries than this is not worth building again. */
const FEW = 256

/** The budget decides what goes, so a cache has no cap of its own. */
const newCache = <Value extends {}>() => new LRUCache<string, Value>({ maxSize: Number.MAX_SAFE_INTEGER })

/** One table's entries of one worth. The cache keeps their order of use, and its sizes are their bytes. */
export class Tier<Value extends {}> {
  readonly worth: Worth
  cache = newCache<Value>()
  readonly #onDrop: (value: Value, isLive: boolean) => void
  #mostEntries = 0

  constructor(worth: Worth, onDrop: (value: Value, isLive: boolean) => void) {
    this.worth = worth
    this.#onDrop = onDrop
  }

  get size(): number {
    return this.cache.size
  }

  get bytes(): number {
    return this.cache.calculatedSize
  }

  /** The value that was used longest ago. */
  get oldest(): Value | undefined {
    return this.size > 0 ? (this.cache.rvalues().next().value as Value) : undefined
  }

  set(key: string, value: Value, bytes: number): void {
    this.cache.set(key, value, { size: bytes })
    this.#mostEntries = Math.max(this.#mostEntries, this.size)
  }

  delete(key: string): void {
    if (this.cache.delete(key)) this.#shrink()
  }

  /** `isLive` is false for a value that is known to be stale. */
  dropOldest(isLive: boolean): void {
    const value = this.cache.pop() as Value
    this.#shrink()
    this.#onDrop(value, isLive)
  }

  /** lru-cache keeps room for the most entries that it has had, so after a flood it is built again. */
  #shrink(): void {
    if (this.#mostEntries <= FEW || this.size > this.#mostEntries / 8) return
    const old = this.cache
    this.cache = newCache()
    this.#mostEntries = 0
    // Not `dump` and `load`, as the first takes quadratic time.
    for (const key of old.rkeys()) {
      const { value, size } = old.info(key) as Required<LRUCache.Entry<Value>>
      this.set(key, value, size)
    }
  }
}

/** A tier, as a budget sees it. */
export type AnyTier = Pick<Tier<object>, 'worth' | 'bytes' | 'size' | 'dropOldest'>

export const weigh = (tiers: readonly AnyTier[]): number => tiers.reduce((sum, { bytes }) => sum + bytes, 0)
