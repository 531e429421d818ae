import type { Awaitable } from '../../../internal/src/awaitable.js'
import { SLICES, sliceEnd, sliceMs } from '../../../internal/src/counting.js'
import { LOCKED_OUT, type Worth, worthOf } from '../memory/worth.js'
import { type Bucket, type Call, costing, type Defer, NotWrittenError, type Receipt } from '../seam/store.js'
import type { Context } from './context.js'
import { ERRAND_BYTES, Errand } from './errand.js'
import { Refund } from './refund.js'

const HIT_BYTES = 50

type TakeBack = (time: number, cost: number, defer: Defer) => Awaitable<void>

/** Hits that one bucket had without the store's judgement, in an outage or by settling, and perhaps a lockout. */
export class WriteBack extends Errand<readonly Receipt[] | undefined> {
  protected readonly purpose = 'background'
  /** The cost at each time on the limiter's clock. */
  readonly #hits = new Map<number, number>()
  #total = 0
  /** When the lockout ends, if one began here. The outage record knows whether it has been lifted since. */
  #blockedUntil = 0
  /** For hits that settle a charge: the store's generation of that charge, so that a later reset voids them. */
  #generation: number | undefined
  /** Once the hits are in the store, or in another write-back: how to refund them there. */
  #takeBackElsewhere: TakeBack | undefined
  /** While the store has been told and has not answered: the refunds that wait for that. */
  #postponed: [time: number, cost: number][] | undefined

  /** A hit of the bucket's `cost`. */
  static ofHit(context: Context, bucket: Bucket, time: number, generation?: number): WriteBack {
    const writeBack = new WriteBack(context, bucket, time + bucket.quota.windowMs)
    writeBack.#generation = generation
    writeBack.#change(time, bucket.cost)
    return writeBack
  }

  static ofLockout(context: Context, bucket: Bucket, blockedUntil: number): WriteBack {
    const writeBack = new WriteBack(context, bucket, blockedUntil)
    writeBack.#blockedUntil = blockedUntil
    return writeBack
  }

  get key(): string {
    const { subject } = this.bucket
    return this.#generation === undefined ? subject : `${subject} ${this.#generation}`
  }

  override get bytes(): number {
    return ERRAND_BYTES + HIT_BYTES * this.#hits.size
  }

  override get worth(): Worth {
    return this.#blockedUntil > 0 ? LOCKED_OUT : worthOf(this.#total, this.bucket)
  }

  override isStale(): boolean {
    return (this.#total === 0 && this.#blockedUntil === 0) || super.isStale()
  }

  absorb(other: this): void {
    const { windowMs } = this.bucket.quota
    const expiredBy = this.context.clock.now() - windowMs
    for (const [time, cost] of this.#hits) {
      if (time > expiredBy) break
      this.#change(time, -cost)
    }
    const isCrowded = this.#hits.size >= SLICES
    const filed = (time: number) => (isCrowded ? sliceEnd(time, sliceMs(windowMs)) : time)
    for (const [time, cost] of other.#hits) this.#change(filed(time), cost)
    this.#blockedUntil = Math.max(this.#blockedUntil, other.#blockedUntil)
    this.staleAt = Math.max(this.staleAt, other.staleAt)
    other.#takeBackElsewhere = (time, cost, defer) => this.takeBack(filed(time), cost, defer)
  }

  /** Refunds `cost` of the hit at `time`, wherever it is by now. */
  takeBack(time: number, cost: number, defer: Defer): Awaitable<void> {
    if (this.#takeBackElsewhere) return this.#takeBackElsewhere(time, cost, defer)
    if (this.#postponed) this.#postponed.push([time, cost])
    else this.#change(time, -cost)
  }

  protected write(call: Call): Awaitable<readonly Receipt[] | undefined> {
    const { store, clock, record } = this.context
    const now = clock.now()
    const hits = this.#times().map((time) => ({
      ageMs: Math.max(0, now - time),
      cost: this.#hits.get(time) as number,
    }))
    const blockedMs = this.#blockedUntil > now ? record.blockedMs(this.bucket, now) : 0
    this.#postponed = []
    return store.add?.(this.bucket, { hits, blockedMs, generation: this.#generation }, { ...call, now })
  }

  protected onWritten(receipts: readonly Receipt[] | undefined, defer: Defer): void {
    const { context, bucket } = this
    const times = this.#times()
    context.refusals.forget(bucket)
    this.#takeBackElsewhere = (time, cost, defer) => {
      const receipt = receipts?.[times.indexOf(time)]
      return receipt && new Refund(context, costing(bucket, cost), receipt).send(defer)
    }
    this.#resume(defer)
  }

  /** A lockout may safely be written twice, and a hit may not. */
  protected onFailed(error: unknown, defer: Defer): boolean {
    if (!(error instanceof NotWrittenError)) {
      if (this.#total > 0) this.warnOfDoubt(error)
      this.#hits.clear()
      this.#total = 0
    }
    this.#resume(defer)
    return true
  }

  #resume(defer: Defer): void {
    const postponed = this.#postponed ?? []
    this.#postponed = undefined
    for (const [time, cost] of postponed) void this.takeBack(time, cost, defer)
  }

  #change(time: number, by: number): void {
    const before = this.#hits.get(time) ?? 0
    const after = Math.max(0, before + by)
    if (after > 0) this.#hits.set(time, after)
    else this.#hits.delete(time)
    this.#total += after - before
  }

  #times(): number[] {
    return [...this.#hits.keys()].sort((a, b) => a - b)
  }
}
