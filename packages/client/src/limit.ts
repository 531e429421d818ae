import type { Attempt } from './attempt.js'
import { callsLeftAt, type Label, type Quota, type SeenQuota } from './quota.js'
import type { Route, RouteShape } from './route.js'
import { exceeds, NO_WAIT, type Wait, waitForResponses } from './wait.js'

/** One of a server's limits, as far as its responses have revealed it. */
export interface Limit extends Label {
  id: number
  /** Set if it counts the calls to this resource alone. */
  resource: string | undefined
  /** The first few routes that showed it, and the method and start of the path that all of them share. */
  routeKeys: string[]
  method: string | undefined
  pathPrefix: string
  /** Every quota that may be the server's latest word. Responses arrive out of order, so there are several. */
  quotas: SeenQuota[]
  /** The `endedOrder` of attempts that spent this limit without showing it, and of those that may have. */
  spentBy: number[]
  maybeSpentBy: number[]
  /** For a weighted limit: what the last response left, and how far it fell the last time that it fell. */
  lastRemaining?: number
  lastFall?: number
}

/** A pair often shares a tight limit of its own. Presuming wrongly costs a window; not presuming, one 429. */
const ENOUGH_ROUTES = 3
const MAX_NOTED = 1000
/** A fall understates what a call takes, by whatever quota returned meanwhile. */
const COST_MARGIN = 1.25

export function createLimit(
  id: number,
  { name, size }: Label,
  resource: string | undefined,
  route: RouteShape,
): Limit {
  const { method, path } = route
  return {
    id,
    name,
    size,
    resource,
    routeKeys: [],
    method,
    pathPrefix: path,
    quotas: [],
    spentBy: [],
    maybeSpentBy: [],
  }
}

export function looksLike(limit: Limit, { name, size }: Label): boolean {
  return limit.name === name && Object.is(limit.size, size)
}

/** A quota takes in every attempt that had ended before its own was sent. */
export function record(limit: Limit, route: Route, quota: SeenQuota): void {
  const overlaps = (endedOrder: number) => endedOrder > quota.attempt.sentOrder
  limit.quotas = limit.quotas.filter(({ attempt }) => overlaps(attempt.endedOrder))
  limit.quotas.push(quota)
  limit.spentBy = limit.spentBy.filter(overlaps)
  limit.maybeSpentBy = limit.maybeSpentBy.filter(overlaps)

  const { routeKeys } = limit
  if (routeKeys.length < ENOUGH_ROUTES && !routeKeys.includes(route.key)) routeKeys.push(route.key)
  if (limit.method !== route.method) limit.method = undefined
  while (!route.path.startsWith(limit.pathPrefix)) {
    limit.pathPrefix = limit.pathPrefix.slice(
      0,
      limit.pathPrefix.lastIndexOf('/', limit.pathPrefix.length - 2) + 1,
    )
  }
}

export function note(orders: number[], { endedOrder }: Attempt): void {
  if (orders.push(endedOrder) > MAX_NOTED) orders.shift()
}

/** How many calls a weighted quota has room for, if each takes what the last one seems to have taken. */
export function estimateCalls(limit: Limit, { size, remaining }: Quota): number {
  const fall = (limit.lastRemaining ?? 0) - remaining
  if (fall > 0) limit.lastFall = fall
  limit.lastRemaining = remaining
  if (limit.lastFall) return Math.floor(remaining / (limit.lastFall * COST_MARGIN))
  // All that is used may be this call's or others', so it bounds how many go at once, but stops none.
  const used = size >= remaining ? Math.max(1, size - remaining) : Number.POSITIVE_INFINITY
  return remaining === 0 ? 0 : Math.max(1, Math.floor(remaining / used))
}

/** Whether a route not yet called is presumed to be under the limit. */
export function covers(limit: Limit, { method, path, resource }: RouteShape): boolean {
  return (
    limit.routeKeys.length === ENOUGH_ROUTES &&
    (limit.method ?? method) === method &&
    (limit.resource ?? resource) === resource &&
    path.startsWith(limit.pathPrefix)
  )
}

export function lowestQuota(limit: Limit, nowMs: number): SeenQuota {
  return limit.quotas.reduce((lowest, next) =>
    callsLeftAt(next, nowMs) <= callsLeftAt(lowest, nowMs) ? next : lowest,
  )
}

/** Whether one more call fits even if every attempt that the quotas may not include has spent this limit. */
export function surelyFits(limit: Limit, inFlight: Attempt[], nowMs: number): boolean {
  const uncounted = inFlight.length + limit.spentBy.length + limit.maybeSpentBy.length
  return callsLeftAt(lowestQuota(limit, nowMs), nowMs) > uncounted
}

/** `isGuess` says that the call's route may be under a shorter limit of the same size, and not this one. */
export function waitForLimit(
  limit: Limit,
  allInFlight: Attempt[],
  { nowMs, maxWaitMs, isGuess }: { nowMs: number; maxWaitMs: number; isGuess: boolean },
): Wait {
  const inFlight = limit.resource
    ? allInFlight.filter(({ resource }) => resource === limit.resource)
    : allInFlight
  if (surelyFits(limit, inFlight, nowMs)) return NO_WAIT

  const lowest = lowestQuota(limit, nowMs)
  const { attempt, freedAtMs, isSpent } = lowest
  const spending = inFlight.filter(({ limits }) => limits?.includes(limit)).length
  const seemsSpent = nowMs < freedAtMs && lowest.calls <= spending + limit.spentBy.length
  // A call is given up only on the server's word.
  const isWorthTrying =
    (isGuess && nowMs < lowest.steadyUntilMs) || (!isSpent && exceeds(freedAtMs, nowMs, maxWaitMs))
  if (seemsSpent && !isWorthTrying) {
    return { untilMs: freedAtMs, statedAtMs: attempt.endedAtMs, awaitsResponse: spending > 0 }
  }

  // There may be room, and only a response can tell: go one at a time.
  const maySpend = inFlight.filter(({ limits }) => limits?.includes(limit) ?? true)
  return waitForResponses(maySpend, attempt.endedAtMs - attempt.sentAtMs)
}
