import { SLICES } from '../../../internal/src/counting.js'
import { Ring } from './ring.js'

/** Merging into slices keeps a log near this many hits. */
const MOST_HITS = SLICES + 2
/** The heap that a ring takes, its cells aside. */
const RING_BYTES = 100

export type Hit = [time: number, weight: number]

/** Weighted hits in time order. */
export class Hits {
  readonly #times = new Ring()
  /**
   * The running total through each hit, so that the sum of the oldest few is one subtraction.
   * While every hit weighs 1, its position says the same, and there is no such ring.
   */
  #totals: Ring | undefined
  /** The running total before the oldest hit. */
  #base = 0

  get total(): number {
    return this.#sumOfOldest(this.#times.length)
  }

  get count(): number {
    return this.#times.length
  }

  /** The time of the oldest hit, if there is one. */
  get oldest(): number | undefined {
    return this.#times.length > 0 ? this.#times.first : undefined
  }

  get newest(): number | undefined {
    return this.#times.length > 0 ? this.#times.last : undefined
  }

  get bytes(): number {
    return this.#times.bytes + (this.#totals ? RING_BYTES + this.#totals.bytes : 0)
  }

  /** Drops the hits made at or before `time`. */
  dropThrough(time: number): void {
    while (this.#times.length > 0 && this.#times.first <= time) {
      if (this.#totals) this.#base = this.#totals.first
      this.#totals?.shift()
      this.#times.shift()
    }
  }

  /** `time` is never before the newest hit's. No more room is taken than `limit` calls for. */
  add(time: number, weight: number, limit: number): void {
    if (this.#totals || weight > 1 || limit > SLICES) this.#addWeighted(time, weight, limit)
    else this.#times.push(time, limit)
  }

  /** Adds hits, oldest first, that may be older than those already here. */
  insert(hits: readonly Hit[], limit: number): void {
    const [[from] = [Number.POSITIVE_INFINITY]] = hits
    const merged = [...hits]
    while ((this.newest ?? from) > from) merged.push(this.#takeNewest())
    for (const hit of merged.sort(([a], [b]) => a - b)) this.add(...hit, limit)
  }

  /** Takes `weight` off the hits at `time`, if there still are any. */
  remove(time: number, weight: number): void {
    const kept: Hit[] = []
    while ((this.newest ?? time) > time) kept.push(this.#takeNewest())
    for (let owed = weight; owed > 0 && this.newest === time; ) {
      owed -= this.#takeNewest()[1]
      if (owed < 0) kept.push([time, -owed])
    }
    for (const hit of kept.reverse()) this.add(...hit, SLICES)
  }

  /** The time of the hit that brings the sum, counted from the oldest, up to `weight`. */
  timeReaching(weight: number): number {
    let low = 0
    // Every hit weighs at least 1, so the usual question, about one unit, needs no search.
    let high = Math.min(weight, this.#times.length) - 1
    while (low < high) {
      const middle = (low + high) >> 1
      if (this.#sumOfOldest(middle + 1) >= weight) high = middle
      else low = middle + 1
    }
    return this.#times.at(low)
  }

  /** Oldest first. */
  toArray(): Hit[] {
    return Array.from({ length: this.#times.length }, (_, index) => this.#hitAt(index))
  }

  /** Hits at one time share an entry. */
  #addWeighted(time: number, weight: number, limit: number): void {
    const expected = Math.min(limit, MOST_HITS)
    const total = this.total + weight
    const totals =
      this.#totals && this.#base + total <= Number.MAX_SAFE_INTEGER ? this.#totals : this.#recount(expected)
    if (this.newest === time) totals.pop()
    else this.#times.push(time, expected)
    totals.push(this.#base + total, expected)
  }

  /** Starts the running total again from 0. */
  #recount(expected: number): Ring {
    const totals = new Ring()
    for (let count = 1; count <= this.#times.length; count++) totals.push(this.#sumOfOldest(count), expected)
    this.#base = 0
    this.#totals = totals
    return totals
  }

  #takeNewest(): Hit {
    const hit = this.#hitAt(this.#times.length - 1)
    this.#totals?.pop()
    this.#times.pop()
    return hit
  }

  #hitAt(index: number): Hit {
    return [this.#times.at(index), this.#sumOfOldest(index + 1) - this.#sumOfOldest(index)]
  }

  #sumOfOldest(count: number): number {
    return this.#totals && count > 0 ? this.#totals.at(count - 1) - this.#base : count
  }
}
