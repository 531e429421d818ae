import { LRUCache } from 'lru-cache'

/** Values by key. One that is held is never forgotten. Of the others, the `maxIdle` most recent are kept. */
export class Registry<Value extends object> {
  readonly #maxIdle: number
  readonly #held = new Map<string, { value: Value; holders: number }>()
  /** Made on first use, because every queued call may have a credential, and so a registry, of its own. */
  #idle: LRUCache<string, Value> | undefined

  constructor(maxIdle: number) {
    this.#maxIdle = maxIdle
  }

  hold(key: string, create: () => Value): Value {
    let entry = this.#held.get(key)
    if (!entry) {
      entry = { value: this.#idle?.peek(key) ?? create(), holders: 0 }
      this.#idle?.delete(key)
      this.#held.set(key, entry)
    }
    entry.holders++
    return entry.value
  }

  /** Ends one `hold`. */
  release(key: string): void {
    const entry = this.#held.get(key)
    if (!entry || --entry.holders > 0) return
    this.#held.delete(key)
    // With `max`, it would allocate room for every key in advance.
    this.#idle ??= new LRUCache({ maxSize: this.#maxIdle, sizeCalculation: () => 1 })
    this.#idle.set(key, entry.value)
  }
}
