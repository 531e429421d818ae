// The buckets that say which thresholds have been raised. Stores keep them, so their names are part of the stored formats.

import { digest } from '../../../internal/src/digest.js'
import { Charge } from '../charge/charge.js'
import type { Quota } from '../seam/store.js'

/**
 * A bucket with a limit of 1, over the charge's window or period. The process that is admitted to it raises the event.
 * Another limit has another marker, and so has the new generation that a reset begins.
 */
export function markerOf(charge: Charge, share: number): Charge {
  const { rule, subject, limit, verdict } = charge
  return new Charge(rule, quotaOf(charge, share), digest(`${subject} ${limit} ${verdict.generation}`), 1, 1)
}

/**
 * Release 0.3.0 kept one marker for a share, whatever the limit, and charged it 1. Each threshold now charges that
 * marker 2, so a count of 1 shows that the only threshold so far was raised by that release.
 */
export function oldMarkerOf(charge: Charge, share: number): Charge {
  return new Charge(charge.rule, quotaOf(charge, share), charge.subject, 1000, 2)
}

/** For an old marker that has been charged. */
export const wasRaisedByOldRelease = ({ decision, cost }: Charge): boolean => decision.used === cost + 1

function quotaOf({ rule, term }: Charge, share: number): Quota {
  const { quota } = term ?? rule
  return {
    ...quota,
    id: `${quota.id}-warn${share}`,
    blockMs: 0,
    shadow: false,
    prefetch: false,
    // Only the store can say who is first.
    onStoreFailure: 'refuse',
  }
}
