import { ignore } from '../../../internal/src/awaitable.js'
import { countsSlots } from '../../../internal/src/counting.js'
import { memoryShelf } from '../memory/memory-store.js'
import { type Bucket, costing, type Mode, type Verdict } from '../seam/store.js'
import type { WindowLog } from '../window/window-log.js'

/**
 * The store's count of each bucket that it has refused, which includes what other processes spent. It holds in an
 * outage until that refusal would have ended, and is kept as a log with one hit, which leaves the window just then.
 */
export function createSpentBuckets(maxBytes: number | undefined) {
  const shelf = memoryShelf(maxBytes)

  /** The bucket's log, if it has one. */
  function find(bucket: Bucket, now: number): WindowLog | undefined {
    const log = countsSlots(bucket.quota) ? undefined : (shelf.load(bucket) as WindowLog)
    return log && log.expiresAt > now ? log : undefined
  }

  function put(bucket: Bucket, used: number, endsAt: number, now: number): void {
    const log = shelf.load(bucket) as WindowLog
    log.hits.dropThrough(Number.POSITIVE_INFINITY)
    log.expiresAt = 0
    if (used > 0) log.charge(costing(bucket, used), { ticket: endsAt - bucket.quota.windowMs, generation: 0 })
    shelf.save(bucket, log, { now, defer: ignore, onEvict: ignore })
  }

  const spent = {
    /** From this time on, every refusal has ended, and a verdict that is none need not be heard. */
    quietAt: Number.NEGATIVE_INFINITY,

    /** Takes in the store's verdict. A lockout is left to the outage record, so only a longer wait counts here. */
    hear(bucket: Bucket, verdict: Verdict, mode: Mode, now: number): void {
      const { available, over = 0, waitMs, blockedMs } = verdict
      const isSpent = mode === 'charge' && waitMs > blockedMs && !countsSlots(bucket.quota)
      const endsAt = isSpent ? now + waitMs : find(bucket, now)?.expiresAt
      if (endsAt === undefined || verdict.refusal === 'never') return
      put(bucket, bucket.limit - available + over, endsAt, now)
      spent.quietAt = Math.max(spent.quietAt, endsAt)
    },

    judge: (bucket: Bucket, mode: Mode, now: number): Verdict | undefined =>
      find(bucket, now)?.judge(bucket, mode, now),

    /** For this process's own change to the count. */
    change(bucket: Bucket, by: number, now: number): void {
      const log = now < spent.quietAt ? find(bucket, now) : undefined
      if (log) put(bucket, log.hits.total + by, log.expiresAt, now)
    },
  }
  return spent
}
