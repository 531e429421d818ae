/** Above this limit, hits are merged into this many slices of the window, which bounds a log's size. */
export const SLICES = 1000

const NO_TIMES: number[] = []

/** Weighted hits in time order, in a ring that grows as it fills. `#` members here cost a decision a sixth more. */
export class Hits {
  private times = NO_TIMES
  /**
   * The running total through each entry, so that the sum of any prefix is one subtraction.
   * While every entry weighs 1, its position says the same, and there is no such array.
   */
  private totals: number[] | undefined
  /** The running total before the first entry. */
  private base = 0
  private start = 0
  length = 0
  /** The first and last entries' times, while there are any. Reading them from the ring would miss the cache. */
  oldest = 0
  newest = 0

  get total(): number {
    return this.sumOfFirst(this.length)
  }

  get bytes(): number {
    return this.times.length * (this.totals ? 16 : 8)
  }

  /** Drops the hits made at or before `time`. */
  dropThrough(time: number): void {
    while (this.length > 0 && this.oldest <= time) {
      if (this.totals) this.base = this.totals[this.start] as number
      this.start = this.slot(1)
      if (--this.length > 0) this.oldest = this.timeAt(0)
    }
  }

  /** `time` is never before the newest hit's. The ring grows no larger than `limit` calls for. */
  add(time: number, weight: number, limit: number): void {
    const length = this.length
    const total = this.total + weight
    const weighted = this.totals !== undefined || weight > 1 || limit > SLICES
    const merges = weighted && length > 0 && this.newest === time
    if (!merges && length === this.times.length) {
      this.rebuild(nextSize(length, limit), weighted)
    } else if (weighted && (!this.totals || this.base + total > Number.MAX_SAFE_INTEGER)) {
      this.rebuild(this.times.length, true)
    }
    if (length === 0) this.oldest = time
    if (!merges) this.length++
    this.newest = time
    this.write(this.length - 1, time, total)
  }

  /** Takes `weight` off the entries at `time`, if there still are any. */
  remove(time: number, weight: number): void {
    let index = this.length - 1
    while (index >= 0 && this.timeAt(index) > time) index--
    if (index < 0 || this.timeAt(index) !== time) return
    const held = this.weightAt(index)
    const taken = Math.min(weight, held)
    const gap = taken === held ? 1 : 0
    this.length -= gap
    for (; index < this.length; index++) {
      this.write(index, this.timeAt(index + gap), this.sumOfFirst(index + gap + 1) - taken)
    }
    if (this.length > 0) [this.oldest, this.newest] = [this.timeAt(0), this.timeAt(this.length - 1)]
    if (taken < weight) this.remove(time, weight - taken)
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
    return this.timeAt(low)
  }

  /** Each entry's time and weight, oldest first. */
  toArray(): [time: number, weight: number][] {
    return Array.from({ length: this.length }, (_, index) => [this.timeAt(index), this.weightAt(index)])
  }

  private timeAt(index: number): number {
    return this.times[this.slot(index)] as number
  }

  private slot(index: number): number {
    const slot = this.start + index
    return slot < this.times.length ? slot : slot - this.times.length
  }

  private sumOfFirst(count: number): number {
    return this.totals && count > 0 ? (this.totals[this.slot(count - 1)] as number) - this.base : count
  }

  private weightAt(index: number): number {
    return this.sumOfFirst(index + 1) - this.sumOfFirst(index)
  }

  private write(index: number, time: number, sum: number): void {
    const slot = this.slot(index)
    this.times[slot] = time
    if (this.totals) this.totals[slot] = this.base + sum
  }

  /** Moves the entries to a ring of `size`, and starts the running total again from 0. */
  private rebuild(size: number, weighted: boolean): void {
    const times = new Array<number>(size)
    const totals = weighted ? new Array<number>(size) : undefined
    for (let index = 0; index < this.length; index++) {
      times[index] = this.timeAt(index)
      if (totals) totals[index] = this.sumOfFirst(index + 1)
    }
    this.times = times
    this.totals = totals
    this.start = 0
    this.base = 0
  }
}

/** A small ring grows fourfold, as growing costs more than its slack does. Merging keeps a log near `SLICES` entries. */
function nextSize(size: number, limit: number): number {
  const most = Math.min(limit, SLICES + 2)
  return size < most ? Math.min(size * 4 || 2, most) : size * 2
}
