import { SLICES, sliceMs } from '../../../internal/src/counting.js'
import { detach } from '../../../internal/src/detach.js'
import { Column, orderOf } from './column.js'

/** All that was asked of one rule, admitted or not: who asked, how much, and how long it would have counted. */
export class Demand {
  readonly #clients = new Map<string, number>()
  readonly #owners = new Column()
  readonly #costs = new Column()
  readonly #starts = new Column()
  readonly #ends = new Column()

  get clients(): number {
    return this.#clients.size
  }

  get requests(): number {
    return this.#owners.length
  }

  /** Clients are numbered from 0, as they first come. */
  numberOf(subject: string): number {
    const known = this.#clients.get(subject)
    if (known === undefined) this.#clients.set(detach(subject), this.#clients.size)
    return known ?? this.#clients.size - 1
  }

  /** Hits must come in time order. Returns the hit's number. */
  add(client: number, cost: number, start: number, end: number): number {
    this.#costs.push(cost)
    this.#starts.push(start)
    this.#ends.push(end)
    return this.#owners.push(client)
  }

  /** For a refund, or a slot that is freed. */
  endEarly(hit: number, time: number): void {
    this.#ends.set(hit, Math.min(time, this.#ends.get(hit)))
  }

  /** For each client, the most that would have counted at one time. */
  peaks(endOf = (hit: number) => this.#ends.get(hit)): Float64Array {
    const loads = new Float64Array(this.clients)
    const peaks = new Float64Array(this.clients)
    const ending = orderOf(this.requests, (a, b) => endOf(a) - endOf(b))
    const change = (hit: number, sign: number) => {
      const client = this.#owners.get(hit)
      loads[client] = (loads[client] as number) + sign * this.#costs.get(hit)
      peaks[client] = Math.max(peaks[client] as number, loads[client] as number)
    }
    // A hit that ends as it begins needs room for itself, and is gone before the next.
    const lasts = (hit: number) => endOf(hit) > this.#starts.get(hit)
    for (let hit = 0, next = 0; hit < this.requests; hit++) {
      for (; next < ending.length && endOf(ending[next] as number) <= this.#starts.get(hit); next++)
        if (lasts(ending[next] as number)) change(ending[next] as number, -1)
      change(hit, 1)
      if (!lasts(hit)) change(hit, -1)
    }
    return peaks
  }

  /** The lowest limit that admits everything. Under a high limit, a hit counts from the end of its slice of the window. */
  lowestLimit(highestPeak: number, windowMs: number | undefined): number {
    if (!windowMs || highestPeak <= SLICES) return highestPeak
    const slice = sliceMs(windowMs)
    const sliced = this.peaks((hit) => {
      const start = this.#starts.get(hit)
      const end = this.#ends.get(hit)
      return end < start + windowMs ? end : Math.ceil(start / slice) * slice + windowMs
    })
    return sliced.reduce((most, peak) => Math.max(most, peak))
  }
}
