import type { Quota } from './advice.js'
import type { Route } from './route.js'

/** When an attempt left and came back. Ticks count those events, and order the ones that share a millisecond. */
export interface Trip {
  route: Route
  sentAtMs: number
  sentTick: number
  endedAtMs: number
  endedTick: number
  refused: boolean
}

/** What one response showed of one limit, on the local clock. */
export interface Reading extends Trip {
  remaining: number
  /** The stated reset lies between these two. No quota frees before the first. */
  steadyUntilMs: number
  resetByMs: number
  /** From here on one more slot is counted on: a fixed window frees them all, a sliding one perhaps no more. */
  freedAtMs: number
}

/** A server's limiter and its `Date` header may not read the very same clock. */
const MARGIN_MS = 20
export const UNSTATED_WAIT_MS = 1000

export function toReading({ remaining, reset }: Quota, trip: Trip, holdMs: number): Reading {
  return {
    ...trip,
    remaining,
    steadyUntilMs: reset ? trip.sentAtMs + reset.inMs - reset.roundingMs : trip.sentAtMs,
    resetByMs: trip.endedAtMs + (reset?.inMs ?? 0),
    freedAtMs: trip.endedAtMs + (holdMs > 0 ? holdMs + MARGIN_MS : 0),
  }
}

/** Headers show the tightest limit, so one that they leave out has at least as many slots. */
export function impliedReading(slots: number, trip: Trip): Reading {
  const { endedAtMs } = trip
  return { ...trip, remaining: slots - 1, steadyUntilMs: 0, resetByMs: endedAtMs, freedAtMs: endedAtMs }
}

export function slotsAt(reading: Reading, nowMs: number): number {
  return reading.remaining + (nowMs >= reading.freedAtMs ? 1 : 0)
}

/**
 * Whether two routes that show limits of one size must be counted apart. Until quota frees, one count keeps
 * its reset and falls with every admission.
 */
export function contradicts(earlier: Reading, later: Reading): boolean {
  if (earlier.route === later.route) return false
  const inTurn = earlier.endedTick < later.sentTick
  if (inTurn && later.resetByMs < earlier.steadyUntilMs && later.endedAtMs < earlier.steadyUntilMs)
    return true
  if (later.endedAtMs >= Math.min(earlier.steadyUntilMs, later.steadyUntilMs)) return false
  if (earlier.resetByMs < later.steadyUntilMs || later.resetByMs < earlier.steadyUntilMs) return true
  if (later.remaining === earlier.remaining) return !earlier.refused && !later.refused
  return later.remaining > earlier.remaining && inTurn
}
