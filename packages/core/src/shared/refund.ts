import type { Awaitable } from '../../../internal/src/awaitable.js'
import { countsSlots } from '../../../internal/src/counting.js'
import { type Worth, worthOf } from '../memory/worth.js'
import { type Bucket, type Call, costing, NotWrittenError, type Receipt } from '../seam/store.js'
import type { Context } from './context.js'
import { Errand, lastsMs } from './errand.js'

/** Gives back the bucket's `cost` of a hit, or releases a slot. */
export class Refund extends Errand<void> {
  protected readonly purpose = 'upkeep'
  readonly #receipt: Receipt
  /** Whether it only undoes the charge of a refused request, which remembered refusals never counted. */
  #isUndo: boolean
  #cost: number

  constructor(context: Context, bucket: Bucket, receipt: Receipt, isUndo = false) {
    super(context, bucket, context.clock.now() + lastsMs(bucket))
    this.#receipt = receipt
    this.#isUndo = isUndo
    this.#cost = bucket.cost
  }

  get key(): string {
    return `${this.bucket.subject} ${this.#receipt.ticket} ${this.#receipt.generation}`
  }

  override get worth(): Worth {
    return worthOf(this.#cost, this.bucket)
  }

  absorb(other: this): void {
    this.#cost += other.#cost
    this.#isUndo &&= other.#isUndo
  }

  protected write(call: Call): Awaitable<void> {
    return this.context.store.giveBack(costing(this.bucket, this.#cost), this.#receipt, call)
  }

  protected onWritten(): void {
    if (!this.#isUndo && !countsSlots(this.bucket.quota)) this.context.refusals.forget(this.bucket)
  }

  /** A refund that was not written is sent again. So is any release, as a slot may safely be released twice. */
  protected onFailed(error: unknown): boolean {
    if (error instanceof NotWrittenError || countsSlots(this.bucket.quota)) return true
    this.warnOfDoubt(error)
    return false
  }
}
