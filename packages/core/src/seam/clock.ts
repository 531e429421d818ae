import { invalidResult } from '../../../internal/src/invalid.js'

export interface Clock {
  /** The app's own function, if it gave one. */
  readonly read?: () => number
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
  let source: typeof performance | undefined
  let origin = 0
  let checkedAt = Number.NEGATIVE_INFINITY
  let offsetMs = 0
  return {
    now(at) {
      // Fake timers put in a `performance` of their own, which starts again from 0.
      const current = performance
      if (current !== source) {
        source = current
        origin = originOf(current)
      }
      return Math.floor(origin + (at ?? current.now()))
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

/** The Unix time at which `source` read 0. Under Jest 29's fake timers, `timeOrigin` is not a number. */
function originOf(source: typeof performance): number {
  return Number.isFinite(source.timeOrigin) ? source.timeOrigin : Date.now() - source.now()
}

export function userClock(read: () => number): Clock {
  return {
    read,
    now() {
      const now = read()
      if (!Number.isFinite(now)) throw invalidResult('clock', now, 'Return Unix milliseconds')
      return Math.floor(now)
    },
    toUnix: (now) => now,
  }
}
