import type { Charges } from '../charge/charge.js'
import {
  admits,
  type Bucket,
  type Call,
  costing,
  type Defer,
  isCharged,
  type Verdict,
} from '../seam/store.js'
import type { Context } from './context.js'
import { ERRAND_BYTES, Errand, lastsMs } from './errand.js'
import { Refund } from './refund.js'

type Verdicts = readonly Verdict[]

/** Finds out what became of a decision that the store did not answer in time, so that its charges can be given back. */
export class LateDecision extends Errand<Verdicts> {
  protected readonly purpose = 'upkeep'
  readonly #buckets: readonly Bucket[]
  readonly #reply: Promise<Verdicts>
  #verdicts: Verdicts | undefined
  /** The refunds that wait for the verdicts. They are no promises, as Workers keep none from one request to the next. */
  readonly #waiting: ((defer: Defer) => void)[] = []

  /** Gives each charge a way to be refunded, if it turns out to have landed. */
  static follow(context: Context, charges: Charges, reply: Promise<Verdicts>, { now, defer }: Call): void {
    const buckets = charges.map((charge) => costing(charge, charge.cost))
    const late = new LateDecision(context, buckets, reply, now)
    for (const [index, charge] of charges.entries()) charge.receipt = late.#giveBack.bind(late, index)
    late.sendAtOnce(defer)
  }

  private constructor(context: Context, buckets: readonly Bucket[], reply: Promise<Verdicts>, now: number) {
    super(context, buckets[0] as Bucket, now + Math.max(...buckets.map(lastsMs)))
    this.#buckets = buckets
    this.#reply = reply
  }

  override get bytes(): number {
    return 4 * ERRAND_BYTES
  }

  /** The call has been made already, and is never made again. */
  protected write(): Promise<Verdicts> {
    return this.#reply
  }

  protected onFailed(): boolean {
    return false
  }

  protected onWritten(verdicts: Verdicts, defer: Defer): void {
    this.#verdicts = verdicts
    for (const giveBack of this.#waiting.splice(0)) giveBack(defer)
  }

  #giveBack(index: number, cost: number, defer: Defer, isUndo: boolean): void {
    const verdicts = this.#verdicts
    if (!verdicts) return void this.#waiting.push((current) => this.#giveBack(index, cost, current, isUndo))
    const [bucket, verdict] = [this.#buckets[index] as Bucket, verdicts[index]]
    // The store has just answered, so the breaker is not asked.
    if (verdict && admits(this.#buckets, verdicts) && isCharged(bucket, verdict))
      new Refund(this.context, costing(bucket, cost), verdict, isUndo).sendAtOnce(defer)
  }
}
