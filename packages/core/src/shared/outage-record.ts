import { countsSlots, NO_LIMIT, sliceMs } from '../../../internal/src/counting.js'
import type { Charge, Charges } from '../charge/charge.js'
import { memoryShelf } from '../memory/memory-store.js'
import {
  admits,
  type Bucket,
  type Call,
  type Mode,
  neverFits,
  type Receipt,
  type Store,
  type Verdict,
  windowless,
} from '../seam/store.js'
import { createLedger, record } from '../window/ledger.js'
import type { Tally } from '../window/tally.js'
import { WindowLog } from '../window/window-log.js'
import type { Backlog } from './backlog.js'
import { createSpentBuckets } from './spent-buckets.js'

/**
 * This process's own admissions, kept beside a shared store. They decide while the store is down, along with
 * the store's last refusals. They also bind for a window after it, because the store may have lost its data.
 */
export function createOutageRecord(store: Store, backlog: Backlog) {
  const shelf = memoryShelf(store.outageMaxBytes)
  const ledger = createLedger(shelf)
  const spent = createSpentBuckets(store.outageMaxBytes)
  let seenInterruptions = store.interruptions?.()
  /** When a request last went unanswered. */
  let unansweredAt = Number.NEGATIVE_INFINITY
  /** When the store was last in doubt: it gave no answer, it may have restarted, or the backlog was not empty. */
  let doubtedAt = Number.NEGATIVE_INFINITY

  /** Whether the store may be missing some of what the record holds for this bucket. */
  function doubts({ quota }: Bucket, now: number): boolean {
    // A store that cannot be told of a lockout will not know of it for as long as it lasts.
    const spanMs = Math.max(quota.windowMs + sliceMs(quota.windowMs), store.add ? 0 : quota.blockMs)
    return countsSlots(quota) || now < doubtedAt + spanMs
  }

  const blockedMs = (bucket: Bucket, now: number) =>
    Math.max(0, (shelf.load(bucket) as WindowLog).blockedUntil - now)

  /** The bucket's tally, brought up to date with the resets that the store's verdict shows. */
  function load(bucket: Bucket, stored: Verdict | undefined, call: Call): Tally | undefined {
    if (!isRecorded(bucket)) return undefined
    const tally = shelf.load(bucket)
    if (!stored) return tally
    if (stored.generation > tally.generation) applyReset(tally, bucket, stored, call)
    // A refund in another process lifts a lockout too, and leaves no other sign.
    const lifted = stored.blockedMs === 0 && tally instanceof WindowLog && tally.blockedUntil > call.now
    if (lifted && !doubts(bucket, call.now)) tally.blockedUntil = 0
    return tally
  }

  /** What this process has admitted in an outage since the reset stays. */
  function applyReset(tally: Tally, bucket: Bucket, { generation, sinceResetMs }: Verdict, call: Call): void {
    // Both clocks round down, which can cost a millisecond.
    const resetAt = call.now - sinceResetMs + 1
    if (unansweredAt <= resetAt) {
      tally.reset(bucket, call.now, generation)
    } else if (tally instanceof WindowLog) {
      tally.hits.dropThrough(resetAt)
      if (tally.blockedUntil - bucket.quota.blockMs <= resetAt) tally.blockedUntil = 0
    }
    tally.generation = generation
    shelf.save(bucket, tally, call)
  }

  function finalVerdict(
    bucket: Bucket,
    stored: Verdict | undefined,
    own: Verdict | undefined,
    mode: Mode,
    now: number,
  ): Verdict {
    if (!own) return stored ?? byFailureMode(bucket)
    if (!stored) {
      const last = own.refusal === 'blocked' ? undefined : spent.judge(bucket, mode, now)
      return last ? stricter(own, last) : own
    }
    if (stored.refusal || now < spent.quietAt) spent.hear(bucket, stored, mode, now)
    return doubts(bucket, now) ? stricter(stored, own) : stored
  }

  /** The store may not know of a lockout that began here. If it begins its own, the two are to end together. */
  function withLockout(bucket: Bucket, now: number): Bucket {
    if (!locksOut(bucket) || !doubts(bucket, now)) return bucket
    const blockMs = blockedMs(bucket, now)
    return blockMs > 0 ? { ...bucket, quota: { ...bucket.quota, blockMs } } : bucket
  }

  return {
    /** The buckets as the store is to be asked about them. */
    toAsk: (buckets: readonly Bucket[], now: number): readonly Bucket[] =>
      buckets.some(locksOut) ? buckets.map((bucket) => withLockout(bucket, now)) : buckets,

    /**
     * Gives the final verdicts on a visit, and records it. Each is the store's, unless the store gave none or the
     * record knows better. `buckets` are the charges as they were asked about.
     */
    decide(
      charges: Charges,
      buckets: readonly Bucket[],
      degraded: boolean,
      mode: Mode,
      call: Call,
    ): Verdict[] {
      const { now } = call
      const interruptions = store.interruptions?.()
      if (interruptions !== seenInterruptions || !backlog.isClear) doubtedAt = now
      seenInterruptions = interruptions
      if (degraded) unansweredAt = doubtedAt = now

      const tallies = new Array<Tally | undefined>(charges.length)
      const verdicts = new Array<Verdict>(charges.length)
      for (let i = 0; i < charges.length; i++) {
        const charge = charges[i] as Charge
        const bucket = buckets[i] as Bucket
        tallies[i] = load(bucket, charge.stored, call)
        const own = tallies[i]?.judge(bucket, mode, now)
        charge.recordReceipt = own
        verdicts[i] = finalVerdict(bucket, charge.stored, own, mode, now)
      }
      if (mode === 'peek') return verdicts
      const isAdmitted = admits(buckets, verdicts)
      for (let i = 0; i < charges.length; i++) {
        const tally = tallies[i]
        const receipt = isAdmitted ? charges[i]?.recordReceipt : undefined
        const bucket = buckets[i] as Bucket
        const verdict = verdicts[i] as Verdict
        if (tally) record(shelf, bucket, tally, verdict, receipt, call)
        if (receipt && now < spent.quietAt && !verdict.refusal) spent.change(bucket, bucket.cost, now)
      }
      return verdicts
    },

    giveBack(bucket: Bucket, receipt: Receipt, call: Call): void {
      ledger.giveBack(bucket, receipt, call)
      spent.change(bucket, -bucket.cost, call.now)
    },

    add: ledger.add,
    blockedMs,

    reset(bucket: Bucket, call: Call): void {
      spent.change(bucket, Number.NEGATIVE_INFINITY, call.now)
      const tally = shelf.load(bucket)
      // Only one step on, to stay behind the generation that the store will report.
      tally.reset(bucket, call.now, tally.generation + 1)
      shelf.save(bucket, tally, call)
    },
  }
}

const locksOut = ({ quota }: Bucket) => quota.blockMs > 0

/** An outage is no reason to refuse a caller who has no limit, or to stop counting it. */
export function isRecorded({ quota, limit }: Bucket): boolean {
  return quota.onStoreFailure === 'local' || limit === NO_LIMIT
}

/** The verdict with the longer wait, the higher of the two counts, and the generation of `a`. */
function stricter(a: Verdict, b: Verdict): Verdict {
  const longer = (a.waitMs === b.waitMs ? b.available < a.available : b.waitMs > a.waitMs) ? b : a
  return {
    ...longer,
    available: Math.min(a.available, b.available),
    over: Math.max(a.over ?? 0, b.over ?? 0),
    generation: a.generation,
  }
}

function byFailureMode(bucket: Bucket): Verdict {
  if (neverFits(bucket)) return windowless('never', 0)
  const refuses = bucket.quota.onStoreFailure === 'refuse'
  return refuses ? windowless('unavailable', 0) : windowless(undefined, bucket.limit)
}
