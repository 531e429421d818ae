import { type Awaitable, ignore } from '../../internal/src/awaitable.js'
import type { Clock } from './clock.js'
import type { Ruling } from './decision.js'
import type { Bucket, Call, Mode, Store, Verdict } from './store.js'

/**
 * What a limiter makes of the rulings on a request, which were reached at `now` on its clock. It is a
 * callback that is handed the request, because a promise or a closure for each would be a large share of its cost.
 */
export type Conclude<T, R> = (request: T, rulings: readonly Ruling[], now: number) => R | Promise<R>

/** A store as limiters use it: one that always decides, whatever has become of its server. */
export interface Counter {
  decide<T, R>(
    buckets: readonly Bucket[],
    mode: Mode,
    conclude: Conclude<T, R>,
    request: T,
    defer?: Call['defer'],
  ): R | Promise<R>
  giveBack(bucket: Bucket, ruling: Ruling, defer?: Call['defer']): Awaitable<void>
  reset(bucket: Bucket): Awaitable<void>
}

/** A store in this process needs no supervision: it answers at once, and leaves no work to defer. */
export function direct(store: Store, clock: Clock, onEvict: Call['onEvict']): Counter {
  let latest: Call = { now: Number.NaN, defer: ignore, onEvict }

  function callNow(): Call {
    const now = clock.now()
    if (now !== latest.now) latest = { now, defer: ignore, onEvict }
    return latest
  }

  return {
    decide(buckets, mode, conclude, request) {
      const call = callNow()
      return conclude(request, store.decide(buckets, mode, call) as readonly Verdict[], call.now)
    },
    giveBack: (bucket, receipt) => store.giveBack(bucket, receipt, callNow()),
    reset: (bucket) => store.reset(bucket, callNow()),
  }
}
