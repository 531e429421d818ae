import {
  type Bucket,
  LEASE_MS,
  type Mode,
  neverFits,
  type Receipt,
  type Verdict,
  windowless,
} from '../store.js'
import type { Tally } from './ledger.js'

/** Held slots as plain data. Stores keep it, so a change here is a change of their format. */
export interface SlotsState {
  leases: [ticket: number, expiresAt: number][]
}

/** Shared by all subjects, so that a slot's ticket is not issued again after its subject is forgotten. */
let lastTicket = 0

/** The requests in flight for one subject. */
export class Slots implements Tally {
  expiresAt = Number.NEGATIVE_INFINITY
  /** When each slot lapses, soonest first. */
  readonly #leases = new Map<number, number>()
  readonly #leaseMs: number

  /** Slots held by the process that counts them need no lease: pass `Infinity`. */
  constructor(leaseMs = LEASE_MS) {
    this.#leaseMs = leaseMs
  }

  static from({ leases }: SlotsState): Slots {
    const slots = new Slots()
    for (const [ticket, expiresAt] of leases) slots.#hold(ticket, expiresAt)
    return slots
  }

  judge(bucket: Bucket, _mode: Mode, now: number): Verdict {
    for (const [ticket, expiresAt] of this.#leases) {
      if (expiresAt > now) break
      this.#leases.delete(ticket)
    }
    const available = Math.max(0, bucket.limit - this.#leases.size)
    const refusal = neverFits(bucket) ? 'never' : available === 0 ? 'concurrency' : undefined
    // Counting on from the time keeps tickets distinct across a restart too.
    lastTicket = Math.max(lastTicket + 1, now * 1000)
    return windowless(refusal, available, lastTicket)
  }

  charge(_bucket: Bucket, { ticket }: Receipt, now: number): void {
    this.#hold(ticket, now + this.#leaseMs)
  }

  refuse(): boolean {
    return false
  }

  giveBack(_bucket: Bucket, { ticket }: Receipt): void {
    this.#leases.delete(ticket)
    if (this.#leases.size === 0) this.reset()
  }

  renew(bucket: Bucket, receipt: Receipt, now: number): void {
    this.#leases.delete(receipt.ticket)
    this.charge(bucket, receipt, now)
  }

  reset(): void {
    this.#leases.clear()
    this.expiresAt = Number.NEGATIVE_INFINITY
  }

  toJSON(): SlotsState {
    return { leases: [...this.#leases] }
  }

  #hold(ticket: number, expiresAt: number): void {
    this.#leases.set(ticket, expiresAt)
    this.expiresAt = Math.max(this.expiresAt, expiresAt)
  }
}
