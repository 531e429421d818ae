import { ignore } from '../awaitable.js'
import type { Ruling } from '../decision.js'
import { createLedger, recordAll, type Tally } from '../memory/ledger.js'
import { memoryShelf } from '../memory/memory-store.js'
import { sliceMs, WindowLog } from '../memory/window-log.js'
import {
  type Bucket,
  type Call,
  type Mode,
  neverFits,
  type Store,
  type Verdict,
  windowless,
} from '../store.js'
import type { Answer } from './link.js'

/** A ruling whose receipt is the mirror's own, and which keeps the store's answer for the store's receipt. */
export interface SharedRuling extends Ruling {
  readonly answer: Answer
}

export type Mirror = ReturnType<typeof createMirror>

/**
 * This process's own admissions, kept beside a shared store. They decide while the store is down,
 * and bind for a window after it, because the store never saw some of them and may have lost the rest.
 */
export function createMirror(store: Store) {
  const shelf = memoryShelf()
  const ledger = createLedger(shelf)
  let interruptions = store.interruptions?.()
  /** When the mirror last decided alone; and when it last did so, or the store may have lost data. */
  let degradedAt = Number.NEGATIVE_INFINITY
  let doubtedAt = Number.NEGATIVE_INFINITY

  const doubts = ({ quota: { windowMs } }: Bucket, now: number) =>
    windowMs === 0 || now < doubtedAt + windowMs + sliceMs(windowMs)

  function load(bucket: Bucket, stored: Verdict | undefined, call: Call): Tally | undefined {
    if (bucket.quota.onStoreFailure !== 'local') return undefined
    const tally = shelf.load(bucket)
    if (!stored) return tally
    if (stored.generation > tally.generation) catchUp(tally, bucket, stored, call)
    // A lockout can outlast the store's record of the reset that lifted it.
    const lifted = stored.blockedMs === 0 && tally instanceof WindowLog && tally.blockedUntil > call.now
    if (lifted && !doubts(bucket, call.now)) tally.blockedUntil = 0
    return tally
  }

  /** Applies a reset that the store reports. What this process has admitted since then, in an outage, stays. */
  function catchUp(tally: Tally, bucket: Bucket, { generation, sinceResetMs }: Verdict, call: Call): void {
    // Both clocks round down, which can cost a millisecond.
    const resetAt = call.now - sinceResetMs + 1
    if (degradedAt <= resetAt) {
      tally.reset(bucket, call.now, generation)
    } else if (tally instanceof WindowLog) {
      tally.dropThrough(resetAt)
      if (tally.blockedUntil - bucket.quota.blockMs <= resetAt) tally.blockedUntil = 0
    }
    tally.generation = generation
    shelf.save(bucket, tally, call)
  }

  function weigh(bucket: Bucket, answer: Answer, own: Verdict | undefined, now: number): SharedRuling {
    const stored = answer.verdict
    const binds = own && (!stored || (isStricter(own, stored) && doubts(bucket, now)))
    const verdict = binds ? own : (stored ?? byPolicy(bucket))
    const { refusal, available, resetMs, waitMs, blockedMs, sinceResetMs } = verdict
    const { ticket, generation } = own ?? verdict
    return {
      refusal,
      available,
      resetMs,
      waitMs,
      blockedMs,
      sinceResetMs,
      ticket,
      generation,
      degraded: !stored,
      answer,
    }
  }

  /** The store may not know of a lockout that began here. If it begins its own, the two are to end together. */
  function withLockout(bucket: Bucket, now: number): Bucket {
    if (!locksOut(bucket) || !doubts(bucket, now)) return bucket
    const blockMs = (shelf.load(bucket) as WindowLog).blockedUntil - now
    return blockMs > 0 ? { ...bucket, quota: { ...bucket.quota, blockMs } } : bucket
  }

  return {
    /** The buckets as the store is to be asked about them. */
    toAsk: (buckets: readonly Bucket[], now: number): readonly Bucket[] =>
      buckets.some(locksOut) ? buckets.map((bucket) => withLockout(bucket, now)) : buckets,

    /** The last word on a request, given whatever the store had to say by `now`. */
    rule(
      buckets: readonly Bucket[],
      answers: readonly Answer[],
      mode: Mode,
      asked: Call,
      now: number,
    ): SharedRuling[] {
      const degraded = answers.some(isMissing)
      if (degraded) degradedAt = now
      if (degraded || store.interruptions?.() !== interruptions) {
        interruptions = store.interruptions?.()
        doubtedAt = now
      }
      // While the store is up, it still has what the mirror evicts.
      const call = { now, defer: asked.defer, onEvict: degraded ? asked.onEvict : ignore }
      const tallies = new Array<Tally | undefined>(buckets.length)
      const rulings = new Array<SharedRuling>(buckets.length)
      for (let i = 0; i < buckets.length; i++) {
        const bucket = buckets[i] as Bucket
        const answer = answers[i] as Answer
        tallies[i] = load(bucket, answer.verdict, call)
        rulings[i] = weigh(bucket, answer, tallies[i]?.judge(bucket, mode, now), now)
      }
      if (mode === 'charge') recordAll(shelf, buckets, tallies, rulings, call)
      return rulings
    },

    giveBack(bucket: Bucket, ruling: Ruling, call: Call): void {
      if (bucket.quota.onStoreFailure === 'local') ledger.giveBack(bucket, ruling, call)
    },

    reset(bucket: Bucket, call: Call): void {
      const tally = shelf.load(bucket)
      // Only one step on, to stay behind the generation that the store will report.
      tally.reset(bucket, call.now, tally.generation + 1)
      shelf.save(bucket, tally, call)
    },
  }
}

const locksOut = ({ quota }: Bucket) => quota.blockMs > 0
const isMissing = (answer: Answer) => !answer.verdict

function isStricter(own: Verdict, stored: Verdict): boolean {
  return own.waitMs === stored.waitMs ? own.available < stored.available : own.waitMs > stored.waitMs
}

function byPolicy(bucket: Bucket): Verdict {
  if (neverFits(bucket)) return windowless('never', 0)
  const refuses = bucket.quota.onStoreFailure === 'refuse'
  return refuses ? windowless('unavailable', 0) : windowless(undefined, bucket.limit)
}
