import { ignore } from '../../../internal/src/awaitable.js'
import { bucketOf, type Decider, type DeciderSetup, tellAll } from '../charge/decider.js'
import { type Call, costing, oneHit, type Verdict } from '../seam/store.js'

/** A store in this process answers at once and cannot fail, so its verdicts are final, and serve as receipts. */
export function inProcessDecider({ store, clock, onEvict }: DeciderSetup): Decider {
  const callAt = (now: number): Call => ({ now, defer: ignore, onEvict })

  return {
    decide(charges, mode, _defer, now) {
      const buckets = mode === 'try' ? charges.map((charge) => bucketOf(charge, mode)) : charges
      const verdicts = store.decide(buckets, mode === 'try' ? 'charge' : mode, callAt(now))
      return tellAll(charges, verdicts as Verdict[], mode, clock.toUnix(now), false)
    },
    adjust(charge, extra, _defer, ageMs = 0) {
      if (extra < 0) return store.giveBack(costing(charge, -extra), charge.verdict, callAt(clock.now()))
      if (extra > 0) store.add?.(charge, oneHit(extra, ageMs, charge.verdict.generation), callAt(clock.now()))
    },
    reset: (bucket) => store.reset(bucket, callAt(clock.now())) !== false,
    flush: () => true,
  }
}
