import type { Attempt } from './attempt.js'
import type { Row } from './dialects.js'
import type { Delay } from './forms.js'
import { MARGIN_MS } from './wait.js'

/** What tells limits apart, as far as the headers do. */
export interface Label {
  /** The limit's own, or else that of the header that counts it. */
  name: string
  /** NaN if it is not stated. */
  size: number
}

/** One limit, as one response shows it. */
export interface Quota extends Label {
  remaining: number
  reset?: Delay
  dialect: Row
}

/** A quota in calls and on the local clock, with the attempt whose response showed it. */
export interface SeenQuota {
  attempt: Attempt
  calls: number
  /** Whether the server said that nothing is left. With a weighted limit, `calls` is only an estimate. */
  isSpent: boolean
  /** The stated reset lies between these two. No quota frees before the first. */
  steadyUntilMs: number
  resetByMs: number
  /** From here on one more call is counted on: a fixed window frees them all, a sliding one perhaps no more. */
  freedAtMs: number
}

/** `waitMs` is how long after the response quota frees. */
export function seenQuota(quota: Quota, attempt: Attempt, calls: number, waitMs: number): SeenQuota {
  const { reset, dialect } = quota
  const { sentAtMs, endedAtMs } = attempt
  return {
    attempt,
    calls,
    isSpent: quota.remaining === 0,
    steadyUntilMs: reset && !dialect.gradual ? sentAtMs + reset.inMs - reset.roundingMs : sentAtMs,
    resetByMs: endedAtMs + (reset?.inMs ?? 0),
    freedAtMs: endedAtMs + (waitMs > 0 ? waitMs + MARGIN_MS : 0),
  }
}

/** Headers show the tightest limit, so one that they leave out has room for at least as many calls. */
export function impliedQuota(attempt: Attempt, calls: number): SeenQuota {
  const { endedAtMs } = attempt
  return {
    attempt,
    calls: calls - 1,
    isSpent: false,
    steadyUntilMs: 0,
    resetByMs: endedAtMs,
    freedAtMs: endedAtMs,
  }
}

export function callsLeftAt(quota: SeenQuota, nowMs: number): number {
  return quota.calls + (nowMs >= quota.freedAtMs ? 1 : 0)
}

/**
 * Whether two routes that show limits of one size must be counted apart. Until quota frees, one count keeps
 * its reset and falls with every admission.
 */
export function contradicts(earlier: SeenQuota, later: SeenQuota): boolean {
  if (earlier.attempt.routeKey === later.attempt.routeKey) return false
  const { sentOrder, endedAtMs } = later.attempt
  const inTurn = earlier.attempt.endedOrder < sentOrder
  if (inTurn && later.resetByMs < earlier.steadyUntilMs && endedAtMs < earlier.steadyUntilMs) return true
  if (endedAtMs >= Math.min(earlier.steadyUntilMs, later.steadyUntilMs)) return false
  if (earlier.resetByMs < later.steadyUntilMs || later.resetByMs < earlier.steadyUntilMs) return true
  if (later.calls === earlier.calls) return !earlier.attempt.wasRefused && !later.attempt.wasRefused
  return later.calls > earlier.calls && inTurn
}
