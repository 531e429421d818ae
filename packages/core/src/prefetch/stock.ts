import type { Awaitable } from '../../../internal/src/awaitable.js'
import type { Charge, GiveBack } from '../charge/charge.js'
import type { Decider } from '../charge/decider.js'
import type { Bucket, Defer, Verdict } from '../seam/store.js'

/** Units of one bucket that this process has been charged for, and may spend by itself until `expiresAt`. */
export class Stock {
  readonly #decider: Decider
  /** For the whole stock. */
  readonly #charge: Charge
  readonly #chargedAt: number
  readonly #expiresAt: number
  #left: number
  #closed = false

  constructor(decider: Decider, charge: Charge, chargedAt: number, expiresAt: number) {
    this.#decider = decider
    this.#charge = charge
    this.#chargedAt = chargedAt
    this.#expiresAt = expiresAt
    this.#left = charge.cost
  }

  covers({ limit, cost }: Bucket, now: number): boolean {
    return !this.#closed && now < this.#expiresAt && cost <= this.#left && limit === this.#charge.limit
  }

  /** The store's verdict on the stock, with the unspent units counted as available. */
  verdictAt(now: number): Verdict {
    const { verdict, cost } = this.#charge
    const available = verdict.available - cost + this.#left
    return { ...verdict, available, resetMs: Math.max(0, verdict.resetMs - (now - this.#chargedAt)) }
  }

  /** Returns the way to give the units back. */
  take(cost: number): GiveBack {
    this.#left -= cost
    return this.#giveBack
  }

  /** Gives the store the units that were not spent. */
  close(defer: Defer): Awaitable<void> {
    if (this.#closed) return
    this.#closed = true
    return this.#giveBack(this.#left, defer)
  }

  /** While the stock is open, a refund goes back into it. */
  readonly #giveBack = (cost: number, defer: Defer): Awaitable<void> => {
    if (this.#closed) return this.#decider.adjust(this.#charge, -cost, defer)
    this.#left += cost
  }
}
