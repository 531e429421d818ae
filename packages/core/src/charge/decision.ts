import { NO_LIMIT } from '../../../internal/src/counting.js'
import type { Period } from '../rules/calendar.js'
import type { CompiledRule } from '../rules/rule.js'
import type { Term } from '../rules/terms.js'
import type { Clock } from '../seam/clock.js'
import type { Bucket, Quota, Reason, Verdict } from '../seam/store.js'

/** The answer to a request. A refusal is a value, never a rejection. */
export interface Decision {
  allowed: boolean
  /** Present on a refusal. */
  reason?: Reason
  /** The rule that these numbers belong to. */
  rule: string
  /** `Infinity` for a caller who has none. */
  limit: number
  /** The window, or the length of this period. 0 for a concurrency rule. */
  windowMs: number
  /** Present for a rule that counts by the calendar. */
  period?: Period
  /** What is in use after this request. A settlement, or a limit that was lowered, can leave it above `limit`. */
  used: number
  /** What is left after this request. */
  remaining: number
  /** Unix ms: when quota next frees; on a refusal, when this request will fit. */
  resetAt: number
  /** 0 if allowed; `Infinity` if the request can never fit. */
  retryAfterMs: number
  /** Made without the store, in an outage. */
  degraded: boolean
}

/** The parts of a charge that its decision is built from. */
interface Told extends Bucket {
  readonly rule: CompiledRule
  readonly term: Term | undefined
  readonly verdict: Verdict
  readonly isOpen: boolean
  readonly decidedAt: number
}

/** For a charge that has not been settled. */
export function toDecision(charge: Told, degraded: boolean): Decision {
  const { rule, term, limit, cost, decidedAt: unixNow } = charge
  const { refusal, available, over = 0, blockedMs, waitMs, resetMs } = charge.verdict
  const left = charge.isOpen ? available - cost : available
  const remaining = blockedMs > 0 ? 0 : left
  const decision: Decision = {
    allowed: !refusal,
    rule: rule.quota.name,
    limit,
    windowMs: rule.quota.windowMs,
    used: refusal === 'unavailable' ? 0 : limit - left + over,
    remaining,
    resetAt: unixNow + (waitMs || (remaining < limit ? resetMs : 0)),
    retryAfterMs: refusal === 'never' ? Number.POSITIVE_INFINITY : waitMs,
    degraded,
  }
  if (refusal) decision.reason = refusal
  if (!term) return decision

  // To the store, a period is a window that outlasts it. In truth all its quota returns when it ends.
  const leftMs = term.end - unixNow
  if (refusal === 'limit' || refusal === 'blocked') decision.retryAfterMs = Math.min(waitMs, leftMs)
  decision.resetAt = unixNow + (waitMs > 0 ? decision.retryAfterMs : leftMs)
  decision.windowMs = term.end - term.start
  decision.period = term.period
  if (limit !== NO_LIMIT) return decision

  decision.limit = Number.POSITIVE_INFINITY
  if (!refusal) decision.remaining = Number.POSITIVE_INFINITY
  return decision
}

/** The decision on a caller whom the rule neither limits nor counts. */
export function unlimited({ name, windowMs }: Quota, clock: Clock): Decision {
  const limit = Number.POSITIVE_INFINITY
  const resetAt = clock.toUnix(clock.now())
  return {
    allowed: true,
    rule: name,
    limit,
    windowMs,
    used: 0,
    remaining: limit,
    resetAt,
    retryAfterMs: 0,
    degraded: false,
  }
}
