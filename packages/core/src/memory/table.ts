import { detach } from '../../../internal/src/detach.js'
import { type Budget, processBudget, type Tenant } from './budget.js'
import { Tier, weigh } from './tier.js'
import { HISTORY, type Worth } from './worth.js'

/** What a table's owner knows of its values. */
export interface Owner<Value> {
  isStale(value: Value): boolean
  /** The table has dropped a value: a stale one, or to make room, a live one. */
  onDrop?(value: Value, isLive: boolean): void
}

/** Values by key, which give way to others when their budget is full. */
export class Table<Value extends {}> implements Tenant {
  /** One for each worth that has been in use, in the order in which they are searched. */
  tiers: Tier<Value>[] = []
  readonly #owner: Owner<Value>
  readonly #budget: Budget
  /** What the last `get` found, and its worth. Any change forgets it. */
  #found: Value | undefined
  #foundWorth: Worth = HISTORY

  constructor(owner: Owner<Value>, budget = processBudget) {
    this.#owner = owner
    this.#budget = budget
    budget.join(this)
  }

  get size(): number {
    return this.tiers.reduce((sum, { size }) => sum + size, 0)
  }

  /** Also makes the key the most recent. */
  get(key: string): Value | undefined {
    for (const { cache, worth } of this.tiers) {
      const value = cache.get(key)
      if (value === undefined) continue
      this.#found = value
      this.#foundWorth = worth
      return value
    }
    return undefined
  }

  /** Whether the last `get` gave this object, and it is still here at this worth. It saves a look-up. */
  holds(value: Value & object, worth: Worth): boolean {
    return this.#found === value && this.#foundWorth === worth
  }

  set(key: string, value: Value, bytes: number, worth: Worth): void {
    const before = weigh(this.tiers)
    const tier = this.tiers.find((each) => each.worth === worth) ?? this.#addTier(worth)
    this.delete(key, tier)
    tier.set(detach(key), value, bytes)
    this.#budget.grow(weigh(this.tiers) - before, tier)
  }

  /** Gives a key at least this worth. */
  raise(key: string, worth: Worth): void {
    const entry = this.tiers.find((tier) => tier.worth < worth && tier.cache.has(key))?.cache.info(key)
    if (entry) this.set(key, entry.value, entry.size as number, worth)
  }

  delete(key: string, except?: Tier<Value>): void {
    this.#found = undefined
    for (const tier of this.tiers) if (tier !== except) tier.delete(key)
  }

  /** Empties the table, and gives its values, those of most worth first. */
  takeAll(): Value[] {
    const values = this.tiers
      .toSorted((a, b) => b.worth - a.worth)
      .flatMap(({ cache }) => [...cache.values()])
    this.clear()
    return values
  }

  clear(): void {
    this.#found = undefined
    this.tiers = []
  }

  /** Only the oldest of each tier is looked at. */
  dropStale(isStale: (value: Value) => boolean = this.#owner.isStale): boolean {
    const tier = this.tiers.find(({ oldest }) => oldest !== undefined && isStale(oldest))
    tier?.dropOldest(false)
    return tier !== undefined
  }

  #addTier(worth: Worth): Tier<Value> {
    const tier = new Tier<Value>(worth, (value, isLive) => {
      this.#found = undefined
      this.#owner.onDrop?.(value, isLive && !this.#owner.isStale(value))
    })
    // Most requests are from keys that have a history.
    this.tiers = worth === HISTORY ? [tier, ...this.tiers] : [...this.tiers, tier]
    return tier
  }
}
