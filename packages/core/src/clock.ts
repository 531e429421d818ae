import { invalidResult } from '../../internal/src/check.js'

export interface Clock {
  /** Whole milliseconds, for measuring windows. `at` is `performance.now()`, if that has just been read. */
  now(at?: number): number
  /** The Unix time at a reading of `now`. */
  toUnix(now: number): number
}

const RECHECK_MS = 1000
const TOLERANCE_MS = 100

/**
 * Windows are measured on the monotonic clock, so that setting the system's time frees no quota.
 * It falls behind while a machine is suspended, so the times that callers see follow the system's.
 */
export function monotonicClock(): Clock {
  let origin: number | undefined
  let checkedAt = Number.NEGATIVE_INFINITY
  let offsetMs = 0
  return {
    now(at = performance.now()) {
      origin ??= performance.timeOrigin
      return Math.floor(origin + at)
    },
    toUnix(now) {
      if (Math.abs(now - checkedAt) >= RECHECK_MS) {
        checkedAt = now
        const drift = Date.now() - this.now()
        if (Math.abs(drift - offsetMs) > TOLERANCE_MS) offsetMs = drift
      }
      return now + offsetMs
    },
  }
}

export function userClock(read: () => number): Clock {
  return {
    now() {
      const now = read()
      if (!Number.isFinite(now)) throw invalidResult('clock', now, 'Return Unix milliseconds')
      return Math.floor(now)
    },
    toUnix: (now) => now,
  }
}
