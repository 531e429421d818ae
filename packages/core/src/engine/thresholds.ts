import { type Awaitable, isPending, run, type Steps } from '../../../internal/src/awaitable.js'
import { recent } from '../../../internal/src/recent.js'
import { inBackground } from '../../../internal/src/timers.js'
import type { Decider, Ruling } from '../seam/decider.js'
import { type Bucket, costing, type Defer, type Quota } from '../seam/store.js'
import type { RuleBucket } from './buckets.js'
import type { Charge } from './charge.js'
import { type Decision, toDecision } from './decision.js'
import type { Sender } from './events.js'
import type { Setup } from './setup.js'

/** The cap on markers known to be taken, and on buckets that await a check. Beyond it, a later charge asks the store. */
const REMEMBERED = 10_000
const RECHECK_MS = 1000

interface Watched {
  bucket: RuleBucket
  sender: Sender
}

export type Thresholds = ReturnType<typeof createThresholds>

/**
 * Raises `'threshold'` for the rules that have `warnAt`. Each share of a bucket has a marker in the store: another
 * bucket, with a limit of 1 over the same window or period. The process that is admitted to it raises the event.
 */
export function createThresholds(decider: Decider, { store, clock, reporter }: Setup) {
  /** Until when each marker is known to be taken. */
  const taken = recent<number>(REMEMBERED)
  /** The buckets that an outage has kept from being checked. */
  const unchecked = new Map<string, Watched>()
  const underWay = new Set<PromiseLike<unknown>>()
  let willRecheck = false

  /** Raises each share that the bucket has reached, unless some process has. `before` is what it held a moment ago. */
  function* raise(watched: Watched, decision: Decision, before: number, defer?: Defer): Steps<void> {
    const { bucket, sender } = watched
    if (decision.degraded) return checkLater(watched)
    for (const share of bucket.rule.warnAt) {
      if (!reaches(decision.used, bucket, share)) return
      const marker = markerOf(bucket, share)
      const key = nameOf(marker)
      const now = clock.now()
      // A bucket that has only now passed the share may have been reset, and its markers with it.
      if (reaches(before, bucket, share) && now < (taken.get(key) ?? Number.NEGATIVE_INFINITY)) continue

      taken.set(key, now + marker.quota.windowMs)
      const [{ verdict, degraded }] = (yield decider.decide([marker], 'charge', defer, now)) as [Ruling]
      if (degraded) {
        taken.delete(key)
        return checkLater(watched)
      }
      if (verdict.refusal) taken.set(key, now + verdict.waitMs)
      else
        reporter.emit({ type: 'threshold', rule: decision.rule, share, decision: { ...decision }, ...sender })
    }
  }

  /** For units that were added with no decision: reads the bucket's count, and raises what is due. */
  function* check(watched: Watched, added: number, defer?: Defer): Steps<void> {
    const { bucket } = watched
    // No prefetched stock can cover the whole limit, so the store itself answers.
    const asked = decider.decide([costing(bucket, bucket.limit)], 'peek', defer, clock.now())
    const [{ verdict, degraded }] = (yield asked) as [Ruling]
    const admission = { ...verdict, refusal: undefined, waitMs: 0 }
    const decision = toDecision(bucket, admission, false, clock.toUnix(clock.now()), degraded)
    yield* raise(watched, decision, decision.used - added, defer)
  }

  function checkLater(watched: Watched): void {
    if (unchecked.size < REMEMBERED) unchecked.set(nameOf(watched.bucket), watched)
    recheckSoon()
  }

  function recheckSoon(): void {
    if (willRecheck) return
    willRecheck = true
    const timer = setTimeout(() => {
      willRecheck = false
      follow(recheck())
    }, RECHECK_MS)
    inBackground(timer)
  }

  async function recheck(): Promise<void> {
    if (unchecked.size === 0) return
    // A count is whole only once the store has what this process admitted without it.
    if (!(await decider.flush())) return recheckSoon()
    const due = [...unchecked.values()]
    unchecked.clear()
    await Promise.all(due.map((watched) => run(check(watched, watched.bucket.limit))))
  }

  /** Lets the work go on in the background, as no request waits for a marker. */
  function follow(work: Awaitable<void>, defer?: Defer): void {
    if (!isPending(work)) return
    const done = Promise.resolve(work).finally(() => underWay.delete(done))
    underWay.add(done)
    ;(store.defer ?? defer)?.(done)
  }

  return {
    charged({ bucket, decision }: Charge, sender: Sender, defer: Defer | undefined): void {
      const isDue = decision.degraded || reaches(decision.used, bucket, bucket.rule.warnAt[0])
      if (isDue && bucket.cost > 0)
        follow(run(raise({ bucket, sender }, decision, decision.used - bucket.cost, defer)), defer)
    },

    /** For a settlement that added `extra`. Others may have added more since the charge, so the count is read. */
    settled({ bucket }: Charge, sender: Sender, extra: number, defer: Defer | undefined): void {
      follow(run(check({ bucket, sender }, extra, defer)), defer)
    },

    /** Raises what is due, and resolves to whether nothing is left to check. */
    async flush(): Promise<boolean> {
      await Promise.all(underWay)
      await recheck()
      return unchecked.size === 0
    },
  }
}

/** By division, as 0.07 × 100 is a little more than 7. */
const reaches = (used: number, { limit }: Bucket, share = 1) => used / limit >= share

const nameOf = ({ quota, subject }: Bucket) => `${quota.id}\0${subject}`

export const markersOf = (bucket: RuleBucket): Bucket[] =>
  bucket.rule.warnAt.map((share) => markerOf(bucket, share))

function markerOf({ quota, subject }: Bucket, share: number): Bucket {
  // Stored keys hold the id, so its suffix is part of the stored formats.
  const suffix = `-warn${share}`
  const marker: Quota = {
    id: quota.id + suffix,
    name: quota.name,
    windowMs: quota.windowMs,
    replaces: quota.replaces && quota.replaces + suffix,
    blockMs: 0,
    shadow: false,
    // Only the store can say who is first.
    onStoreFailure: 'refuse',
  }
  return { quota: marker, subject, limit: 1, cost: 1 }
}
