import { type Quota, Slots, type Tally, WindowLog } from 'slidegate'
import { countsSlots } from '../../../internal/src/counting.js'
import { Column } from './column.js'
import { Demand } from './demand.js'

/** The heap for a client's name, for its tally and for the notes on its refusals, with room for the collector. */
const CLIENT_BYTES = 250
const TALLY_BYTES = 900
const REFUSED_BYTES = 450

/** Fewer tallies than this are not worth a search for expired ones. */
const FEW = 50_000

/** What became of the requests under one rule. Clients go by their number in `demand`. */
export class RuleRecord {
  readonly demand = new Demand()
  /** For each hit, the ticket of its charge, or NaN if there was none. */
  readonly tickets = new Column()
  /** How often each client was refused. */
  readonly refusals = new Map<number, number>()
  readonly #tallies: (Tally | undefined)[] = []
  #withTally: number[] = []
  #sweepAt = FEW
  readonly #firstQuotaId: string

  constructor(firstQuotaId: string) {
    this.#firstQuotaId = firstQuotaId
  }

  get heapBytes(): number {
    return (
      this.demand.clients * CLIENT_BYTES +
      this.#withTally.length * TALLY_BYTES +
      this.refusals.size * REFUSED_BYTES
    )
  }

  /** A calendar rule has a quota for each period, and a subject is a new client in each. */
  clientOf({ id }: Quota, subject: string): number {
    return this.demand.numberOf(id === this.#firstQuotaId ? subject : `\0${id} ${subject}`)
  }

  /** Unlike the memory store, this never drops a tally that still counts, as that would change the result. */
  tallyOf(client: number, quota: Quota, now: number): Tally {
    const known = this.#tallies[client]
    if (known) return known
    if (this.#withTally.length >= this.#sweepAt) this.#sweep(now)
    const tally = countsSlots(quota) ? new Slots(Number.POSITIVE_INFINITY) : new WindowLog()
    this.#tallies[client] = tally
    this.#withTally.push(client)
    return tally
  }

  #sweep(now: number): void {
    for (const client of this.#withTally)
      if ((this.#tallies[client] as Tally).expiresAt <= now) this.#tallies[client] = undefined
    this.#withTally = this.#withTally.filter((client) => this.#tallies[client])
    this.#sweepAt = FEW + 2 * this.#withTally.length
  }
}
