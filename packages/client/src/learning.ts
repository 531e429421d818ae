import type { Account } from './account.js'
import { type Quota, readAdvice } from './advice.js'
import { createLimit, type Flight, type Limit, lowestReading, note, record } from './limit.js'
import {
  contradicts,
  impliedReading,
  type Reading,
  type Trip,
  toReading,
  UNSTATED_WAIT_MS,
} from './reading.js'
import { remember } from './recent.js'

const MAX_ROUTES = 256
const MAX_LIMITS = 32

/** Ends a flight that got no response. The server may have counted it all the same. */
export function learnFromLoss(account: Account, flight: Flight): void {
  const { endedTick } = land(account, flight, false)
  for (const limit of account.limits) {
    if (flight.limits?.includes(limit)) note(limit.spentTicks, endedTick)
    else if (!flight.limits) note(limit.suspectTicks, endedTick)
  }
}

/** Ends a flight with its response, and returns the wait that the response asks for. */
export function learnFromResponse(
  account: Account,
  flight: Flight,
  response: Response,
  maxWaitMs: number,
): number | undefined {
  const serverNowMs = account.clock(response.headers, flight.sentAtMs, performance.now())
  const { quotas, askedWaitMs } = readAdvice(response, serverNowMs)
  if (response.status >= 500 && quotas.length === 0) {
    // It may come from a proxy, and so does not show that the route has no limit.
    learnFromLoss(account, flight)
    return askedWaitMs
  }

  const trip = land(account, flight, response.status === 429)
  const facts = account.routes.get(trip.route) ?? { refusedUntilMs: 0, comparable: false }
  remember(account.routes, trip.route, facts, MAX_ROUTES)
  // No call is held past maxWait. It is sent, so that the caller gets the server's own refusal.
  const bearable = (waitMs = UNSTATED_WAIT_MS) => (waitMs <= maxWaitMs ? waitMs : 0)

  const known = facts.limits ?? []
  const shown = quotas.map((quota) => {
    const isTheRefuser = trip.refused && quota.remaining === 0 && quotas.length === 1
    const waitMs = isTheRefuser ? askedWaitMs : quota.reset?.inMs
    const reading = toReading(quota, trip, bearable(waitMs))
    facts.comparable ||= reading.endedAtMs < reading.steadyUntilMs
    return fileReading(account, known, quota, reading)
  })
  const unshown = known.filter(
    (limit) => account.limits.includes(limit) && !shown.some(({ label }) => label === limit.label),
  )

  if (trip.refused) {
    facts.refusedUntilMs = Math.max(facts.refusedUntilMs, trip.endedAtMs + bearable(askedWaitMs))
    if (shown.length > 0) facts.limits = [...shown, ...unshown]
  } else {
    const leastRemaining = Math.min(...quotas.map(({ remaining }) => remaining))
    facts.limits = [...shown, ...unshown.filter((limit) => chargeUnshown(limit, trip, leastRemaining))]
    suspectOthers(account, facts.limits, trip, leastRemaining)
  }
  return askedWaitMs
}

function land(account: Account, flight: Flight, refused: boolean): Trip {
  account.flights = account.flights.filter((other) => other !== flight)
  const { route, sentAtMs, sentTick } = flight
  return { route, sentAtMs, sentTick, endedAtMs: performance.now(), endedTick: ++account.tick, refused }
}

/** Limits that look alike are taken for one until their numbers disagree. */
function fileReading(account: Account, known: Limit[], quota: Quota, reading: Reading): Limit {
  const matches = ({ label, readings }: Limit) =>
    label === quota.label && !readings.some((earlier) => contradicts(earlier, reading))
  const limit = known.find(matches) ?? account.limits.find(matches) ?? createLimit(quota.label, reading.route)
  record(limit, reading)
  account.limits = [limit, ...account.limits.filter((other) => other !== limit)].slice(0, MAX_LIMITS)
  return limit
}

/** Accounts for a limit of the route's that this response did not show. False if it no longer applies. */
function chargeUnshown(limit: Limit, trip: Trip, leastRemaining: number): boolean {
  if (trip.sentAtMs < lowestReading(limit, trip.endedAtMs).freedAtMs) {
    note(limit.spentTicks, trip.endedTick)
    return true
  }
  if (leastRemaining === Number.POSITIVE_INFINITY) return false
  record(limit, impliedReading(leastRemaining, trip))
  return true
}

/** Any limit with more left than the one shown may have been spent behind it. */
function suspectOthers(account: Account, own: Limit[], trip: Trip, leastRemaining: number): void {
  for (const limit of account.limits) {
    const couldHide = lowestReading(limit, trip.endedAtMs).remaining > leastRemaining
    if (couldHide && !own.includes(limit)) note(limit.suspectTicks, trip.endedTick)
  }
}
