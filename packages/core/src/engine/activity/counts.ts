import { detach } from '../../../../internal/src/detach.js'

/** A name, how often it was seen, and what was noted of it last. */
export type Count<Note = never> = [name: string, count: number, note?: Note | undefined]

/**
 * Misra and Gries's summary of how often each name is seen, in bounded memory. A count is never high, and is low by
 * less than the total over `capacity`. Summaries that are added up keep that bound.
 */
export class Counts<Note = never> {
  #counts = new Map<string, Count<Note>>()
  readonly #capacity: number
  readonly #merge: (earlier: Note, later: Note) => Note

  /** `merge` gives the note to keep of two. */
  constructor(capacity: number, merge = (_earlier: Note, later: Note) => later) {
    this.#capacity = capacity
    this.#merge = merge
  }

  add(name: string, count = 1, note?: Note): void {
    const known = this.#counts.get(name)
    if (known) {
      known[1] += count
      if (note !== undefined) known[2] = known[2] === undefined ? note : this.#merge(known[2], note)
      return
    }
    const own = detach(name)
    this.#counts.set(own, note === undefined ? [own, count] : [own, count, note])
    if (this.#counts.size > 2 * this.#capacity) this.#trim()
  }

  addAll(counts: Iterable<Count<Note>>): void {
    for (const [name, count, note] of counts) this.add(name, count, note)
  }

  [Symbol.iterator](): Iterator<Count<Note>> {
    return this.#counts.values()
  }

  /** The `size` highest counts, and any more that are above `least`. */
  top(size: number, least = Number.POSITIVE_INFINITY): Count<Note>[] {
    return [...this].sort((a, b) => b[1] - a[1]).filter(([, count], i) => i < size || count > least)
  }

  /** Takes the same amount off every count, so that `capacity` are left at most. */
  #trim(): void {
    const all = [...this]
    const ascending = new Float64Array(all.map(([, count]) => count)).sort()
    const cut = ascending.at(-1 - this.#capacity) as number
    this.#counts = new Map()
    for (const entry of all) {
      entry[1] -= cut
      if (entry[1] > 0) this.#counts.set(entry[0], entry)
    }
  }
}
