import type { Attempt } from './attempt.js'

/** A reason why a call may not go yet. */
export interface Wait {
  untilMs: number
  /** When the server said that it would refuse until then. Absent if the client is only being careful. */
  statedAtMs?: number
  /** Whether a response that is on its way may end the wait sooner. */
  awaitsResponse?: boolean
}

export const NO_WAIT: Wait = { untilMs: 0 }

/** A server's limiter and its `Date` header may not read the very same clock. */
export const MARGIN_MS = 20

const LEAST_PATIENCE_MS = 1000

export function longer(a: Wait, b: Wait): Wait {
  return b.untilMs > a.untilMs ? b : a
}

export function exceeds(untilMs: number, nowMs: number, maxWaitMs: number): boolean {
  return untilMs - nowMs > maxWaitMs + MARGIN_MS
}

/** Waits for these attempts to end, but not for ever: they may have hung. The more there are, the longer. */
export function waitForResponses(attempts: Attempt[], usualLatencyMs = 0): Wait {
  const last = attempts.at(-1)
  if (!last) return NO_WAIT
  const patienceMs = attempts.length * Math.max(LEAST_PATIENCE_MS, 3 * usualLatencyMs)
  return { untilMs: last.sentAtMs + patienceMs, awaitsResponse: true }
}
