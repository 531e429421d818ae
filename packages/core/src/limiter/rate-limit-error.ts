import type { Decision } from '../charge/decision.js'

/** A call to `run` was refused, or a call to `wait` is under a ban. */
export class RateLimitError extends Error {
  override name = 'RateLimitError'
  readonly decision: Decision

  constructor(decision: Decision) {
    const { rule, reason, retryAfterMs } = decision
    const advice = Number.isFinite(retryAfterMs) ? ` Try again in ${Math.ceil(retryAfterMs / 1000)} s.` : ''
    super(`slidegate: refused under rule '${rule}' (${reason}).${advice}`)
    this.decision = decision
  }
}
