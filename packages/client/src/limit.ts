import { type Reading, slotsAt } from './reading.js'
import { type Reach, type Route, widen } from './route.js'

/** An attempt that awaits its response. */
export interface Flight {
  route: Route
  sentAtMs: number
  sentTick: number
  /** The limits it is known or presumed to spend. Absent when nothing is known: the attempt is a probe. */
  limits?: Limit[]
}

/** One of a server's limits, as far as its responses have revealed it. */
export interface Limit {
  label: string
  reach: Reach
  /** Every reading that may be the server's latest word. Responses arrive out of order, so there are several. */
  readings: Reading[]
  /** When attempts ended that spent this limit, or may have, without showing it. */
  spentTicks: number[]
  suspectTicks: number[]
}

const LEAST_PATIENCE_MS = 1000
const MAX_TICKS = 1000

export function createLimit(label: string, route: Route): Limit {
  return { label, reach: widen(undefined, route), readings: [], spentTicks: [], suspectTicks: [] }
}

/** A reading takes in everything that had ended before its attempt was sent. */
export function record(limit: Limit, reading: Reading): void {
  const overlaps = (endedTick: number) => endedTick > reading.sentTick
  limit.readings = [...limit.readings.filter(({ endedTick }) => overlaps(endedTick)), reading]
  limit.spentTicks = limit.spentTicks.filter(overlaps)
  limit.suspectTicks = limit.suspectTicks.filter(overlaps)
  limit.reach = widen(limit.reach, reading.route)
}

export function note(ticks: number[], tick: number): void {
  if (ticks.push(tick) > MAX_TICKS) ticks.shift()
}

export function lowestReading(limit: Limit, nowMs: number): Reading {
  return limit.readings.reduce((lowest, next) =>
    slotsAt(next, nowMs) <= slotsAt(lowest, nowMs) ? next : lowest,
  )
}

/** Whether one more call fits even if every call that the readings may not include has spent this limit. */
export function surelyFits(limit: Limit, flights: Flight[], nowMs: number): boolean {
  const unread = flights.length + limit.spentTicks.length + limit.suspectTicks.length
  return slotsAt(lowestReading(limit, nowMs), nowMs) > unread
}

/**
 * When one more call may go, unless a response changes things first. `flights` are all of the credential's.
 * `isGuess` says that the call's route may be under a shorter limit of the same size, and not this one.
 */
export function limitReadyAtMs(limit: Limit, flights: Flight[], nowMs: number, isGuess: boolean): number {
  if (surelyFits(limit, flights, nowMs)) return nowMs

  const lowest = lowestReading(limit, nowMs)
  const own = flights.filter(({ limits }) => limits?.includes(limit))
  const isExhausted = slotsAt(lowest, nowMs) <= own.length + limit.spentTicks.length
  const isWorthTrying = isGuess && nowMs < lowest.steadyUntilMs
  if (isExhausted && nowMs < lowest.freedAtMs && !isWorthTrying) return lowest.freedAtMs

  // There may be room, and only a response can tell: go one at a time.
  const probes = flights.filter(({ limits }) => !limits)
  return quietAtMs([...own, ...probes], lowest.endedAtMs - lowest.sentAtMs)
}

/** When to stop waiting for these flights, which may have hung. The more there are, the longer each is given. */
export function quietAtMs(flights: Flight[], usualTripMs = 0): number {
  const lastSentAtMs = Math.max(0, ...flights.map(({ sentAtMs }) => sentAtMs))
  return lastSentAtMs + flights.length * Math.max(LEAST_PATIENCE_MS, 3 * usualTripMs)
}
