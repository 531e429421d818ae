import { SLICES } from '../../../internal/src/counting.js'
import { Ring } from './ring.js'

/** Merging into slices keeps a log near this many hits. */
const MOST_HITS = SLICES + 2
/** The heap that a ring takes, its cells aside. */
const RING_BYTES = 100

export type Hit = [time: number, weight: number]

/** Weighted hits in time order: a ring of their times, which only the methods here may change. */
export class Hits extends Ring {
  /** The sum of the weights. */
  total = 0
  /**
   * The running total through each hit, so that the sum of the oldest few is one subtraction.
   * While every hit weighs 1, its position says the same, and there is no such ring.
   */
  #totals: Ring | undefined
  /** The running total before the oldest hit. */
  #base = 0

  /** The heap that the cells of both rings take. */
  get heapBytes(): number {
    return this.bytes + (this.#totals ? RING_BYTES + this.#totals.bytes : 0)
  }

  /** Drops the hits made at or before `time`. */
  dropThrough(time: number): void {
    while (this.length > 0 && this.first <= time) {
      const weight = this.#totals ? this.#totals.first - this.#base : 1
      this.total -= weight
      if (this.#totals) this.#base += weight
      this.#totals?.shift()
      this.shift()
    }
  }

  /** `time` is never before the newest hit's. No more room is taken than `limit` calls for. */
  add(time: number, weight: number, limit: number): void {
    if (this.#totals || weight > 1 || limit > SLICES) this.#addWeighted(time, weight, limit)
    else this.push(time, limit)
    this.total += weight
  }

  /** Adds hits, oldest first, that may be older than those already here. */
  insert(hits: readonly Hit[], limit: number): void {
    const later = this.#takeAfter(hits[0]?.[0] ?? Number.POSITIVE_INFINITY)
    this.#addAll(later.length > 0 ? later.concat(hits).sort((a, b) => a[0] - b[0]) : hits, limit)
  }

  /** Takes `weight` off the hits at `time`, if there still are any. */
  remove(time: number, weight: number): void {
    const later = this.#takeAfter(time)
    let owed = weight
    while (owed > 0 && this.#endsAt(time)) owed -= this.#takeNewest()
    if (owed < 0) this.add(time, -owed, SLICES)
    this.#addAll(later, SLICES)
  }

  /** The time of the hit that brings the sum, counted from the oldest, up to `weight`. */
  timeReaching(weight: number): number {
    let low = 0
    // Every hit weighs at least 1, so the usual question, about one unit, needs no search.
    let high = Math.min(weight, this.length) - 1
    while (low < high) {
      const middle = (low + high) >> 1
      if (this.#sumOfOldest(middle + 1) >= weight) high = middle
      else low = middle + 1
    }
    return this.at(low)
  }

  /** Oldest first. */
  forEach(visit: (time: number, weight: number) => unknown): void {
    for (let index = 0; index < this.length; index++) visit(this.at(index), this.#weightAt(index))
  }

  toArray(): Hit[] {
    const hits: Hit[] = []
    this.forEach((time, weight) => {
      hits.push([time, weight])
    })
    return hits
  }

  /** Hits at one time share an entry. */
  #addWeighted(time: number, weight: number, limit: number): void {
    const expected = Math.min(limit, MOST_HITS)
    const total = this.total + weight
    const totals =
      this.#totals && this.#base + total <= Number.MAX_SAFE_INTEGER ? this.#totals : this.#recount(expected)
    if (this.#endsAt(time)) {
      totals.raiseLast(this.#base + total)
    } else {
      this.push(time, expected)
      totals.push(this.#base + total, expected)
    }
  }

  /** Starts the running total again from 0. */
  #recount(expected: number): Ring {
    const totals = new Ring()
    for (let count = 1; count <= this.length; count++) totals.push(this.#sumOfOldest(count), expected)
    this.#base = 0
    this.#totals = totals
    return totals
  }

  #addAll(hits: readonly Hit[], limit: number): void {
    for (const hit of hits) this.add(hit[0], hit[1], limit)
  }

  /** Removes the hits after `time`, and returns them oldest first. */
  #takeAfter(time: number): Hit[] {
    const taken: Hit[] = []
    while (this.length > 0 && this.last > time) taken.push([this.last, this.#takeNewest()])
    return taken.reverse()
  }

  /** Returns its weight. */
  #takeNewest(): number {
    const weight = this.#weightAt(this.length - 1)
    this.#totals?.pop()
    this.pop()
    this.total -= weight
    return weight
  }

  #endsAt(time: number): boolean {
    return this.length > 0 && this.last === time
  }

  #weightAt(index: number): number {
    return this.#sumOfOldest(index + 1) - this.#sumOfOldest(index)
  }

  #sumOfOldest(count: number): number {
    return this.#totals && count > 0 ? this.#totals.at(count - 1) - this.#base : count
  }
}
