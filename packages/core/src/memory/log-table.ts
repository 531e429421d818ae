import { ignore } from '../../../internal/src/awaitable.js'
import { sliceMs } from '../../../internal/src/counting.js'
import type { Bucket, Call, Quota } from '../seam/store.js'
import type { Shelf } from '../window/ledger.js'
import { WindowLog } from '../window/window-log.js'
import type { Budget } from './budget.js'
import { Table } from './table.js'
import { EXHAUSTED, LOCKED_OUT, worthOf } from './worth.js'

// Heap bytes as measured on 64-bit V8, with the slack that its hash tables keep under churn.
const KEY_BYTES = 220
const LOG_BYTES = 340

/** Expired keys dropped at a time. More than one, so that the table shrinks after a flood. */
const SWEEP = 4

/** Most keys make just one request, and keep only its time. */
type Kept = WindowLog | number

/** The window logs of one rule. */
export class LogTable implements Shelf {
  readonly #table: Table<Kept>
  readonly #windowMs: number
  /** A hit may be logged up to a slice late. */
  readonly #longestHitMs: number
  /** The size of the hits of the log that was loaded last. */
  #loadedBytes = 0
  #nextSweepAt = Number.NEGATIVE_INFINITY
  /** For when the budget makes room: whom to tell, and the limiter's clock less `performance.now()`. */
  #onEvict: Call['onEvict'] = ignore
  #clockOffsetMs = 0

  constructor(quota: Quota, budget: Budget) {
    this.#windowMs = quota.windowMs
    this.#longestHitMs = quota.windowMs + sliceMs(quota.windowMs)
    this.#table = new Table(
      {
        isStale: (kept) => this.#hasExpired(kept, performance.now() + this.#clockOffsetMs),
        onDrop: (_, isLive) => isLive && this.#onEvict(quota),
      },
      budget,
    )
  }

  load({ subject, limit }: Bucket): WindowLog {
    const kept = this.#table.get(subject)
    if (typeof kept === 'object') {
      this.#loadedBytes = kept.hits.heapBytes
      return kept
    }
    const log = new WindowLog()
    if (kept !== undefined) {
      log.hits.add(kept, 1, limit)
      log.expiresAt = kept + this.#windowMs
    }
    return log
  }

  /** A log that is in the table is set again only if its size or its worth has changed. */
  save(bucket: Bucket, log: WindowLog, { now, onEvict }: Call): void {
    const { subject } = bucket
    const { hits } = log
    this.#onEvict = onEvict
    if (now >= this.#nextSweepAt) this.#sweep(now)
    if (log.expiresAt <= now) return void this.#table.delete(subject)

    // A lifted lockout also outlasts the window. In another tier, it would hide expired keys from the sweep.
    const isLockedOut = log.blockedUntil > now || log.expiresAt > now + this.#longestHitMs
    const worth = isLockedOut ? LOCKED_OUT : worthOf(hits.total, bucket)
    const isLone = hits.total === 1 && log.blockedUntil === 0 && log.generation === 0
    const { heapBytes } = hits
    if (!isLone && heapBytes === this.#loadedBytes && this.#table.holds(log, worth)) return

    this.#clockOffsetMs = now - performance.now()
    const bytes = KEY_BYTES + 2 * subject.length + (isLone ? 0 : LOG_BYTES + heapBytes)
    this.#table.set(subject, isLone ? hits.first : log, bytes, worth)
  }

  protect({ subject }: Bucket): void {
    this.#table.raise(subject, EXHAUSTED)
  }

  clear(): void {
    this.#table.clear()
  }

  #sweep(now: number): void {
    let dropped = 0
    while (dropped < SWEEP && this.#table.dropStale((kept) => this.#hasExpired(kept, now))) dropped++
    this.#nextSweepAt = dropped === SWEEP ? now : now + sliceMs(this.#windowMs)
  }

  #hasExpired(kept: Kept, now: number): boolean {
    return (typeof kept === 'number' ? kept + this.#windowMs : kept.expiresAt) <= now
  }
}
