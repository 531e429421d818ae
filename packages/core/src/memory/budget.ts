import { heapLimitBytes } from '#heap-limit'
import { type AnyTier, weigh } from './tier.js'
import { LOCKED_OUT } from './worth.js'

const MIB = 2 ** 20
/** The cache of parsed addresses has a cap of its own, which counts toward the process's budget. */
export const ADDRESSES_BYTES = 8 * MIB
/** Room is made this much at a time, so that the tables are seldom weighed. */
const STEP_BYTES = MIB / 4
/** Roughly, an empty table. */
const TABLE_BYTES = 4000
/**
 * The share of a budget that small tiers may keep between them, whatever they are worth. So a flood on one rule
 * leaves a quiet rule alone, and a new key has room for its second hit though exhausted keys fill the budget.
 */
const SMALL_TIERS_SHARE = 1 / 16

/** A table, as its budget sees it. */
export interface Tenant {
  readonly tiers: readonly AnyTier[]
  /** Drops an entry that has stopped mattering. Returns whether it found one. */
  dropStale(): boolean
}

/** An allowance of heap, which any number of tables share. */
export class Budget {
  limitBytes: number
  /** Held weakly, so that a limiter that is thrown away gives up its share. */
  readonly #tables = new Set<{ deref(): Tenant | undefined }>()
  /** Never less than the tables weigh. It follows their growth, and is corrected when it reaches the limit. */
  #mostBytes = 0

  constructor(limitBytes: number) {
    this.limitBytes = limitBytes
  }

  join(table: Tenant): void {
    // Workers with a compatibility date before May 2025 have no WeakRef.
    this.#tables.add(globalThis.WeakRef ? new WeakRef(table) : { deref: () => table })
    this.grow(TABLE_BYTES)
  }

  /** To be called when a table has grown. The newest entry of `grown` made it grow, and does not give way. */
  grow(bytes: number, grown?: AnyTier): void {
    if (bytes <= 0) return
    this.#mostBytes += bytes
    if (this.#mostBytes > this.limitBytes) this.#makeRoom(grown)
  }

  /** Stale entries go first, and then those of least worth. Among equals, the largest table gives way. */
  #makeRoom(grown: AnyTier | undefined): void {
    const goal = this.limitBytes - Math.min(STEP_BYTES, this.limitBytes / 64)
    const tables = this.#liveTables()
    let excess = weigh(tables.flatMap(({ tiers }) => tiers)) - goal
    // A listener of evictions may make a table grow meanwhile, and adds to this.
    this.#mostBytes = goal

    for (const table of tables) {
      const before = weigh(table.tiers)
      while (before - weigh(table.tiers) < excess && table.dropStale());
      excess -= before - weigh(table.tiers)
    }

    const inUse = tables.flatMap(({ tiers }) => tiers.filter(({ bytes }) => bytes > 0))
    const smallBytes = (SMALL_TIERS_SHARE * goal) / inUse.length
    for (let worth = 0; worth <= LOCKED_OUT && excess > 0; worth++) {
      const tiers = inUse.filter((tier) => tier.worth === worth)
      excess -= shrink(tiers, excess, smallBytes, grown)
    }
    this.#mostBytes += excess
  }

  #liveTables(): Tenant[] {
    const live: Tenant[] = []
    for (const ref of this.#tables) {
      const table = ref.deref()
      if (table) live.push(table)
      else this.#tables.delete(ref)
    }
    return live
  }
}

/** Frees up to `wanted` bytes from the largest of the tiers, and returns how many it did. */
function shrink(tiers: AnyTier[], wanted: number, smallBytes: number, grown: AnyTier | undefined): number {
  let freed = 0
  for (let earlier = -1; freed > earlier && freed < wanted; ) {
    earlier = freed
    tiers.sort((a, b) => b.bytes - a.bytes)
    // A tenth at a time, so that tiers of about one size shrink together.
    const level = Math.max(smallBytes, 0.9 * (tiers[0]?.bytes ?? 0))
    for (const tier of tiers) {
      const before = tier.bytes
      const spared = tier === grown ? 1 : 0
      while (tier.bytes > level && freed + before - tier.bytes < wanted && tier.size > spared)
        tier.dropOldest(true)
      freed += before - tier.bytes
    }
  }
  return freed
}

/** One allowance for all of a process's tables, however many rules and stores it has. */
export const processBudget = new Budget(
  (heapLimitBytes ? Math.min(heapLimitBytes / 4, 512 * MIB) : 64 * MIB) - ADDRESSES_BYTES,
)
