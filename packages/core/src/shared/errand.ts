import { type Awaitable, attempt, ignore, isPending } from '../../../internal/src/awaitable.js'
import { countsSlots, sliceMs } from '../../../internal/src/counting.js'
import { HISTORY, type Worth } from '../memory/worth.js'
import {
  type Bucket,
  type Call,
  DamagedBucketError,
  type Defer,
  LEASE_MS,
  NotWrittenError,
  ReplyLostError,
} from '../seam/store.js'
import type { Owed } from './backlog.js'
import type { Context } from './context.js'
import { causeOf } from './link.js'
import type { Purpose } from './turn.js'

/** The heap that an errand takes in the backlog, as measured. */
export const ERRAND_BYTES = 750

/** An errand that is safe to repeat is given up after this many calls of unknown fate. */
const MOST_TRIES = 5

/**
 * One call that this process owes the store. While the store is down, it waits in the backlog. A call ends in one of
 * three ways: it was written; its reply was lost, and the store is asked what became of it; or it failed.
 */
export abstract class Errand<Reply> implements Owed {
  protected readonly context: Context
  readonly bucket: Bucket
  /** When it stops mattering, on the limiter's clock. */
  protected staleAt: number
  /** While a reply is lost: how to ask for it. */
  #recover: ReplyLostError['recover'] | undefined
  #unknownFates = 0

  constructor(context: Context, bucket: Bucket, staleAt: number) {
    this.context = context
    this.bucket = bucket
    this.staleAt = staleAt
  }

  protected abstract readonly purpose: Purpose
  protected abstract write(call: Call): Awaitable<Reply>
  protected abstract onWritten(reply: Reply, defer: Defer): void
  /** Returns whether to write it again. A `NotWrittenError` changed nothing; after any other error, nobody knows. */
  protected abstract onFailed(error: unknown, defer: Defer): boolean

  get bytes(): number {
    return ERRAND_BYTES
  }

  get worth(): Worth {
    return HISTORY
  }

  get isInDoubt(): boolean {
    return this.#recover !== undefined
  }

  get room(): number {
    return this.context.link.roomFor(this.bucket)
  }

  isStale(): boolean {
    return this.context.clock.now() >= this.staleAt
  }

  onEvict(): void {
    this.context.onEvict(this.bucket.quota)
  }

  /** Resolves in time, as a decision does, and never rejects. A call that is late is left to land. */
  send(defer: Defer, purpose = this.purpose): Awaitable<void> {
    const { link, backlog, callNow } = this.context
    const call = callNow(defer)
    const sent = link.send([this.bucket], call, {
      purpose,
      command: () => this.#call(call),
      onReply: ignore,
      onNone: (late) => (late ? this.#follow(late, defer) : backlog.park(this, link.nodeOf(this.bucket))),
    })
    if (isPending(sent)) defer(backlog.underWay.add(sent))
    return sent
  }

  /** Sends it whatever the breaker says, and with no deadline. */
  sendAtOnce(defer: Defer): void {
    this.#follow(this.#call(this.context.callNow(defer)), defer)
  }

  /** For an errand that is not safe to repeat. */
  protected warnOfDoubt(error: unknown): void {
    if (error instanceof DamagedBucketError) return
    const { name } = this.bucket.quota
    this.context.reporter.warnOnce(
      `doubt ${name}`,
      `the store may have missed a change to a count of rule '${name}' (${causeOf(error)}). It is not sent again, as it might then apply twice.`,
    )
  }

  /** Writes the errand, or asks what became of it. */
  #call(call: Call): Promise<void> {
    const recover = this.#recover
    this.#recover = undefined
    return attempt(() => (recover ? (recover() as Promise<Reply>) : this.write(call))).then(
      (reply) => this.onWritten(reply, call.defer),
      (error) => {
        // The store has answered that the first call never ran, which is no failure of its own.
        if (recover && error instanceof NotWrittenError) this.#tryAgain(error, call.defer)
        else throw error
      },
    )
  }

  #follow(late: Promise<void>, defer: Defer): void {
    defer(this.context.backlog.late.add(late.catch((error) => this.#tryAgain(error, defer))))
  }

  #tryAgain(error: unknown, defer: Defer): void {
    if (error instanceof ReplyLostError) this.#recover = error.recover
    else if (!this.onFailed(error, defer)) return
    else if (!(error instanceof NotWrittenError) && ++this.#unknownFates >= MOST_TRIES) return
    if (!this.isStale()) void this.send(defer)
  }
}

/** For how long a charge can matter. */
export function lastsMs({ quota }: Bucket): number {
  return countsSlots(quota) ? LEASE_MS : quota.windowMs + sliceMs(quota.windowMs) + quota.blockMs
}
