const NO_RING: number[] = []

/**
 * Weighted hits in time order, in a ring that doubles when it is full. Each entry is a time and
 * the running total through it, so the sum of any prefix is one subtraction.
 */
export class Hits {
  #ring = NO_RING
  #start = 0
  #length = 0
  /** The running total before the first entry. */
  #base = 0

  get length(): number {
    return this.#length
  }

  get total(): number {
    return this.#length === 0 ? 0 : this.#through(this.#length - 1) - this.#base
  }

  get bytes(): number {
    return this.#ring.length * 8
  }

  timeAt(index: number): number {
    return this.#ring[this.#slot(index)] as number
  }

  /** Drops the hits made at or before `time`. */
  dropThrough(time: number): void {
    while (this.#length > 0 && this.timeAt(0) <= time) {
      this.#base = this.#through(0)
      this.#start = this.#slot(1)
      this.#length--
    }
  }

  /** `time` is never before the newest hit's. Hits at one time share an entry. */
  add(time: number, weight: number): void {
    const total = this.total + weight
    const merges = this.#length > 0 && this.timeAt(this.#length - 1) === time
    if (!merges && this.#length * 2 === this.#ring.length) this.#rebuild(this.#ring.length * 2 || 2)
    if (this.#base + total > Number.MAX_SAFE_INTEGER) this.#rebuild(this.#ring.length)
    if (!merges) this.#length++
    this.#write(this.#length - 1, time, this.#base + total)
  }

  /** Takes `weight` off the entry at `time`, if it is still there. */
  remove(time: number, weight: number): void {
    let index = this.#length - 1
    while (index >= 0 && this.timeAt(index) > time) index--
    if (index < 0 || this.timeAt(index) !== time) return
    const held = this.#weightAt(index)
    const taken = Math.min(weight, held)
    const gap = taken === held ? 1 : 0
    this.#length -= gap
    for (; index < this.#length; index++) {
      this.#write(index, this.timeAt(index + gap), this.#through(index + gap) - taken)
    }
  }

  /** The time of the entry that brings the sum, counted from the oldest, up to `weight`. */
  timeReaching(weight: number): number {
    let low = 0
    // Every entry weighs at least 1, so the usual question, about one unit, needs no search.
    let high = Math.min(weight, this.#length) - 1
    while (low < high) {
      const middle = (low + high) >> 1
      if (this.#through(middle) - this.#base >= weight) high = middle
      else low = middle + 1
    }
    return this.timeAt(low)
  }

  /** Each entry's time and weight, oldest first. */
  toArray(): [time: number, weight: number][] {
    return Array.from({ length: this.#length }, (_, index) => [this.timeAt(index), this.#weightAt(index)])
  }

  #slot(index: number): number {
    return (this.#start + index * 2) & (this.#ring.length - 1)
  }

  #through(index: number): number {
    return this.#ring[this.#slot(index) + 1] as number
  }

  #weightAt(index: number): number {
    return this.#through(index) - (index === 0 ? this.#base : this.#through(index - 1))
  }

  #write(index: number, time: number, through: number): void {
    const slot = this.#slot(index)
    this.#ring[slot] = time
    this.#ring[slot + 1] = through
  }

  /** Moves the entries to a ring of `size` numbers, and starts the running total again from 0. */
  #rebuild(size: number): void {
    const ring = new Array<number>(size)
    for (let index = 0; index < this.#length; index++) {
      ring[index * 2] = this.timeAt(index)
      ring[index * 2 + 1] = this.#through(index) - this.#base
    }
    this.#ring = ring
    this.#start = 0
    this.#base = 0
  }
}
