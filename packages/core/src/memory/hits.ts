import { Series } from './series.js'

/** Above this limit, hits are merged into this many slices of the window, which bounds a log's size. */
export const SLICES = 1000

/** Merging keeps a log near this many entries. */
const MOST_ENTRIES = SLICES + 2
/** The heap that a series of totals takes, its ring aside. */
const SERIES_BYTES = 200

type Entry = [time: number, weight: number]

/** Weighted hits in time order: a series of their times. */
export class Hits extends Series {
  /**
   * The running total through each entry, so that the sum of any prefix is one subtraction.
   * While every entry weighs 1, its position says the same, and there is no such series.
   */
  private totals: Series | undefined
  /** The running total before the first entry. */
  private base = 0

  get total(): number {
    return this.totals && this.length > 0 ? this.totals.last - this.base : this.length
  }

  get bytes(): number {
    return this.totals ? this.ringBytes + SERIES_BYTES + this.totals.ringBytes : this.ringBytes
  }

  /** Drops the hits made at or before `time`. */
  dropThrough(time: number): void {
    while (this.length > 0 && this.first <= time) {
      if (this.totals) this.base = this.totals.first
      this.totals?.shift()
      this.shift()
    }
  }

  /** `time` is never before the newest hit's. A log grows no larger than `limit` calls for. */
  add(time: number, weight: number, limit: number): void {
    if (this.totals || weight > 1 || limit > SLICES) this.addWeighted(time, weight, limit)
    else this.push(time, limit)
  }

  /** Takes `weight` off the entries at `time`, if there still are any. */
  remove(time: number, weight: number): void {
    const kept: Entry[] = []
    while (this.length > 0 && this.last > time) kept.push(this.takeNewest())
    for (let owed = weight; owed > 0 && this.length > 0 && this.last === time; ) {
      owed -= this.takeNewest()[1]
      if (owed < 0) kept.push([time, -owed])
    }
    for (const entry of kept.reverse()) this.add(...entry, SLICES)
  }

  /** The time of the entry that brings the sum, counted from the oldest, up to `weight`. */
  timeReaching(weight: number): number {
    let low = 0
    // Every entry weighs at least 1, so the usual question, about one unit, needs no search.
    let high = Math.min(weight, this.length) - 1
    while (low < high) {
      const middle = (low + high) >> 1
      if (this.sumOfFirst(middle + 1) >= weight) high = middle
      else low = middle + 1
    }
    return low === 0 ? this.first : this.at(low)
  }

  /** Oldest first. */
  toArray(): Entry[] {
    return Array.from({ length: this.length }, (_, index) => this.entryAt(index))
  }

  private addWeighted(time: number, weight: number, limit: number): void {
    const most = Math.min(limit, MOST_ENTRIES)
    const total = this.total + weight
    const totals =
      this.totals && this.base + total <= Number.MAX_SAFE_INTEGER ? this.totals : this.recount(most)
    if (this.length > 0 && this.last === time) {
      totals.replaceLast(this.base + total, most)
    } else {
      this.push(time, most)
      totals.push(this.base + total, most)
    }
  }

  /** Starts the running total again from 0. */
  private recount(most: number): Series {
    const totals = new Series()
    for (let count = 1; count <= this.length; count++) totals.push(this.sumOfFirst(count), most)
    this.base = 0
    this.totals = totals
    return totals
  }

  private takeNewest(): Entry {
    const entry = this.entryAt(this.length - 1)
    this.totals?.pop()
    this.pop()
    return entry
  }

  private entryAt(index: number): Entry {
    return [this.at(index), this.sumOfFirst(index + 1) - this.sumOfFirst(index)]
  }

  private sumOfFirst(count: number): number {
    return this.totals && count > 0 ? this.totals.at(count - 1) - this.base : count
  }
}
