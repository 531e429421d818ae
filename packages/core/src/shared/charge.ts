import { isPending } from '../../../internal/src/awaitable.js'
import { countsSlots } from '../../../internal/src/counting.js'
import { inBackground } from '../../../internal/src/timers.js'
import type { Charge } from '../charge.js'
import type { Decision } from '../decision.js'
import { type Bucket, type Defer, LEASE_MS, type Receipt } from '../store.js'
import type { Answer, StoreLink, TimedCall } from './link.js'
import { isRecorded, type OutageRecord } from './outage-record.js'
import type { Refusals } from './refusals.js'

const RENEW_EVERY_MS = LEASE_MS / 4

/** What a charge needs in order to be given back. */
export interface Books {
  readonly link: StoreLink
  readonly record: OutageRecord
  readonly refusals: Refusals
  callNow(defer?: Defer): TimedCall
}

/** A charge is made twice, in the shared store and in the outage record, and so has a receipt from each. */
export class SharedCharge implements Charge {
  readonly bucket: Bucket
  readonly decision: Decision
  readonly decidedAt: number
  readonly counted: boolean
  readonly #books: Books
  #storeReceipt: Answer['receipt']
  #recordReceipt: Receipt | undefined
  #kept = false
  /** A slot's lease: the timer that renews it, and the latest renewal. */
  #lease: { timer: ReturnType<typeof setInterval>; renewal?: Promise<void> } | undefined

  constructor(books: Books, bucket: Bucket, decision: Decision, decidedAt: number, answer: Answer) {
    this.bucket = bucket
    this.decision = decision
    this.decidedAt = decidedAt
    this.counted = answer.verdict !== undefined || isRecorded(bucket)
    this.#books = books
    this.#storeReceipt = answer.receipt
  }

  /** The request was admitted. A hit is right whenever it lands, but a slot that comes late is of no use. */
  keep(recordReceipt: Receipt | undefined, call: TimedCall): undefined {
    this.#kept = true
    this.#recordReceipt = recordReceipt
    const receipt = this.#storeReceipt
    if (!countsSlots(this.bucket.quota) || !receipt) return
    if (isPending(receipt)) void this.undo(call)
    else this.#keepRenewing(receipt, call.defer)
  }

  /** Gives back what the store charged. Returns a promise if there is anything to wait for. */
  undo(call: TimedCall): Promise<void> | undefined {
    const receipt = this.#storeReceipt
    if (!receipt) return undefined
    this.#storeReceipt = undefined
    const send = (receipt: Receipt | undefined) =>
      receipt && this.#books.link.giveBack(this.bucket, receipt, call)
    if (isPending(receipt)) return void call.defer(Promise.resolve(receipt).then(send))
    clearInterval(this.#lease?.timer)
    // A renewal that overtook the release would take the slot again.
    return this.#lease?.renewal?.then(() => send(receipt)) ?? send(receipt)
  }

  async giveBack(defer?: Defer): Promise<void> {
    if (!this.#kept) return
    this.#kept = false
    const { record, refusals, callNow } = this.#books
    const call = callNow(defer)
    if (this.#recordReceipt) record.giveBack(this.bucket, this.#recordReceipt, call)
    const undone = this.undo(call)
    if (!countsSlots(this.bucket.quota)) return refusals.forget(this.bucket, undone)
    refusals.noteRelease(this.bucket)
    await undone
  }

  #keepRenewing(receipt: Receipt, defer: Defer): void {
    const { link, callNow } = this.#books
    const renew = () => {
      this.#lease = { timer, renewal: link.renew(this.bucket, receipt, callNow(defer)) }
    }
    const timer = inBackground(setInterval(renew, RENEW_EVERY_MS))
    this.#lease = { timer }
  }
}
