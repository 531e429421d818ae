import { ignore } from '../awaitable.js'
import type { Ruling } from '../decision.js'
import { createLedger, record, type Tally } from '../memory/ledger.js'
import { memoryShelf } from '../memory/memory-store.js'
import { sliceMs, WindowLog } from '../memory/window-log.js'
import {
  admits,
  type Bucket,
  type Call,
  type Mode,
  neverFits,
  type Store,
  type Verdict,
  windowless,
} from '../store.js'
import type { Answer } from './link.js'

export type Mirror = ReturnType<typeof createMirror>

/**
 * This process's own admissions, kept beside a shared store. They decide while the store is down,
 * and bind for a window after it, because the store never saw some of them and may have lost the rest.
 */
export function createMirror(store: Store) {
  const shelf = memoryShelf()
  const ledger = createLedger(shelf)
  let interruptions = store.interruptions?.()
  let doubtedAt = Number.NEGATIVE_INFINITY

  const doubts = ({ quota: { windowMs } }: Bucket, now: number) =>
    windowMs === 0 || now < doubtedAt + windowMs + sliceMs(windowMs)

  function load(bucket: Bucket, stored: Verdict | undefined, call: Call): Tally | undefined {
    if (bucket.quota.onStoreFailure !== 'local') return undefined
    const tally = shelf.load(bucket)
    if (!(stored && tally instanceof WindowLog)) return tally
    if (stored.generation > tally.generation) {
      catchUp(tally, bucket, stored, call.now)
      shelf.save(bucket, tally, call)
    }
    // A lockout can outlast the store's record of the reset that lifted it.
    if (tally.blockedUntil > call.now && stored.blockedMs === 0 && !doubts(bucket, call.now)) {
      tally.blockedUntil = Number.NEGATIVE_INFINITY
    }
    return tally
  }

  /** The receipt in the result is the mirror's own. */
  function weigh(bucket: Bucket, stored: Verdict | undefined, own: Verdict | undefined, now: number): Ruling {
    if (!stored) return { ...(own ?? byPolicy(bucket)), degraded: true }
    if (!own) return stored
    const stricter =
      own.waitMs === stored.waitMs ? own.available < stored.available : own.waitMs > stored.waitMs
    const { refusal, available, resetMs, waitMs, blockedMs } = stricter && doubts(bucket, now) ? own : stored
    return { refusal, available, resetMs, waitMs, blockedMs, ticket: own.ticket, generation: own.generation }
  }

  return {
    /** The last word on a request, given whatever the store had to say. */
    rule(
      buckets: readonly Bucket[],
      answers: readonly Answer[],
      mode: Mode,
      { now, defer, onEvict }: Call,
    ): Ruling[] {
      const degraded = answers.some((answer) => !answer.verdict)
      if (degraded || store.interruptions?.() !== interruptions) {
        interruptions = store.interruptions?.()
        doubtedAt = now
      }
      // While the store is up, it still has what the mirror evicts.
      const call = { now, defer, onEvict: degraded ? onEvict : ignore }
      const tallies = buckets.map((bucket, i) => load(bucket, answers[i]?.verdict, call))
      const rulings = buckets.map((bucket, i) =>
        weigh(bucket, answers[i]?.verdict, tallies[i]?.judge(bucket, mode, now), now),
      )
      if (mode === 'peek') return rulings

      const admitted = admits(buckets, rulings)
      tallies.forEach((tally, i) => {
        if (tally) record(shelf, buckets[i] as Bucket, tally, rulings[i] as Ruling, admitted, call)
      })
      return rulings
    },

    giveBack(bucket: Bucket, ruling: Ruling, call: Call): void {
      if (bucket.quota.onStoreFailure === 'local') ledger.giveBack(bucket, ruling, call)
    },

    reset(bucket: Bucket, call: Call): void {
      const tally = shelf.load(bucket)
      // Only one step on, to stay behind the generation that the store will report.
      if (tally instanceof WindowLog) tally.reset(bucket, call.now, tally.generation + 1)
      else tally.reset(bucket, call.now)
      shelf.save(bucket, tally, call)
    },
  }
}

/**
 * Applies a reset that the store reports. This process may have admitted more since then, in an outage,
 * and those admissions stay. A generation is the time of its reset, and a ticket is the present or just after.
 */
function catchUp(log: WindowLog, { quota }: Bucket, { ticket, generation }: Verdict, now: number): void {
  // Both clocks round down, which can cost a millisecond.
  const resetAt = now - (ticket - generation) + 1
  log.dropThrough(resetAt)
  if (log.blockedUntil - quota.blockMs <= resetAt) log.blockedUntil = Number.NEGATIVE_INFINITY
  log.generation = generation
}

function byPolicy(bucket: Bucket): Verdict {
  if (neverFits(bucket)) return windowless('never', 0)
  const refuses = bucket.quota.onStoreFailure === 'refuse'
  return refuses ? windowless('unavailable', 0) : windowless(undefined, bucket.limit)
}
