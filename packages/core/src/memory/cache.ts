import { LRUCache } from 'lru-cache'
import type { Table } from './budget.js'

/** A cache that never held more than this is not worth rebuilding. */
const SMALL = 256

/** Values in order of use, and what they weigh. Its owner decides when to evict. */
export class Cache<Value extends object | number> implements Table {
  readonly #weigh: (value: Value, key: string) => number
  #lru: LRUCache<string, Value>
  #mostHeld = 0

  constructor(weigh: (value: Value, key: string) => number) {
    this.#weigh = weigh
    this.#lru = this.#newLru()
  }

  get size(): number {
    return this.#lru.size
  }

  get bytes(): number {
    return this.#lru.calculatedSize
  }

  get oldest(): Value | undefined {
    return this.size > 0 ? (this.#lru.rvalues().next().value as Value) : undefined
  }

  /** Also makes the key the most recent. */
  get(key: string): Value | undefined {
    return this.#lru.get(key)
  }

  set(key: string, value: Value): void {
    this.#lru.set(key, value)
    this.#mostHeld = Math.max(this.#mostHeld, this.size)
  }

  delete(key: string): void {
    if (this.#lru.delete(key)) this.#shrink()
  }

  /** Removes the oldest value. */
  shift(): Value | undefined {
    const value = this.#lru.pop()
    this.#shrink()
    return value
  }

  dropOne(): void {
    this.shift()
  }

  /** lru-cache's arrays stay as long as they ever were, so one that has lost most of its keys is replaced. */
  #shrink(): void {
    if (this.#mostHeld <= SMALL || this.size > this.#mostHeld / 3) return
    const old = this.#lru
    this.#lru = this.#newLru()
    old.rforEach((value, key) => void this.#lru.set(key, value))
    this.#mostHeld = this.size
  }

  /** With `max`, it would allocate room for every key in advance. */
  #newLru(): LRUCache<string, Value> {
    return new LRUCache({ maxSize: Number.MAX_SAFE_INTEGER, sizeCalculation: this.#weigh })
  }
}
