import type { Attempt } from './attempt.js'
import { covers, type Limit, surelyFits, waitForLimit } from './limit.js'
import type { Route } from './route.js'
import { longer, NO_WAIT, type Wait, waitForResponses } from './wait.js'

const BEHIND_LIMITER: Wait = { untilMs: Number.POSITIVE_INFINITY, awaitsResponse: true }

/** What the next call on this route must wait for. It may go if `untilMs` has passed. */
export function waitOf(route: Route, nowMs: number, maxWaitMs: number): Wait {
  const { credential } = route
  if (credential.lending > 0) return BEHIND_LIMITER
  const context = { nowMs, maxWaitMs, isGuess: isGuess(route) }
  const forLimits = limitsOf(route)?.map((limit) => waitForLimit(limit, credential.inFlight, context))
  const waits = forLimits ?? [waitForNewRoute(route, nowMs)]
  return waits.reduce(longer, longer(credential.pause, ownWaitOf(route)))
}

/** Routes with the same key have the same `waitOf`, and so can wait in one line. */
export function lineKeyOf(route: Route, nowMs: number): string {
  const { id } = route.credential
  if (ownWaitOf(route).untilMs > nowMs) return route.key
  const limits = limitsOf(route)
  if (limits) return `${id} limits ${limits.map((limit) => limit.id)} ${isGuess(route)}`
  return [id, 'new', possibleLimitsOf(route).find((limit) => limit.resource)?.resource].join(' ')
}

/** Whether a refusal has asked the route to wait. */
export function isPaused({ pause, credential }: Route, nowMs: number): boolean {
  return longer(pause, credential.pause).untilMs > nowMs
}

export function startAttempt(route: Route, nowMs: number): Attempt {
  const { credential } = route
  const attempt = {
    routeKey: route.key,
    resource: route.resource,
    limits: limitsOf(route),
    sentAtMs: nowMs,
    endedAtMs: Number.POSITIVE_INFINITY,
    sentOrder: ++credential.counter,
    endedOrder: Number.POSITIVE_INFINITY,
    wasRefused: false,
  }
  credential.inFlight.push(attempt)
  return attempt
}

/** Drops what holds this route back, so that its next call goes alone and finds out afresh. */
export function forgetWaits(route: Route): void {
  const { credential } = route
  const limits = limitsOf(route)
  credential.limits = credential.limits.filter((limit) => !limits?.includes(limit))
  credential.pause = NO_WAIT
  route.limits = undefined
  route.pause = NO_WAIT
}

/** The limits that the route has shown, or else those that it is presumed to be under. */
function limitsOf(route: Route): Limit[] | undefined {
  if (route.limits) return route.limits
  const presumed = route.credential.limits.filter((limit) => covers(limit, route))
  return presumed.length > 0 ? presumed.sort((a, b) => a.id - b.id) : undefined
}

/** The known limits that a new route may turn out to be under. */
function possibleLimitsOf({ credential, resource }: Route): Limit[] {
  return credential.limits.filter((limit) => (limit.resource ?? resource) === resource)
}

function isGuess(route: Route): boolean {
  return route.limits !== undefined && !route.isComparable
}

/** A route's first response may show a limit of 1, so its first call goes alone. */
function ownWaitOf({ key, limits, pause, credential }: Route): Wait {
  if (limits) return pause
  return longer(pause, waitForResponses(credential.inFlight.filter(({ routeKey }) => routeKey === key)))
}

/**
 * New routes are tried one at a time, as they may share a limit, until there is reason to think they fit.
 * One route without limits is no such reason: it may be a health check.
 */
function waitForNewRoute(route: Route, nowMs: number): Wait {
  const { limits, inFlight, freeRoutes } = route.credential
  const hasRoom =
    limits.length > 0
      ? possibleLimitsOf(route).every((limit) => surelyFits(limit, inFlight, nowMs))
      : freeRoutes > 1
  return hasRoom ? NO_WAIT : waitForResponses(inFlight.filter((attempt) => !attempt.limits))
}
