import { type Flight, type Limit, limitReadyAtMs, quietAtMs, surelyFits } from './limit.js'
import { covers, type Route } from './route.js'
import { createServerClock, type ServerClock } from './server-clock.js'

/** What is known of one credential at one origin. */
export interface Account {
  clock: ServerClock
  /** The most recently shown comes first. */
  limits: Limit[]
  routes: Map<Route, RouteFacts>
  flights: Flight[]
  tick: number
}

export interface RouteFacts {
  /** The limits its responses have shown. Empty if they show none; absent until one could tell. */
  limits?: Limit[]
  refusedUntilMs: number
  /** Whether it has shown a reset far enough off to tell its limit from another of the same size. */
  comparable: boolean
}

export function createAccount(): Account {
  return { clock: createServerClock(), limits: [], routes: new Map(), flights: [], tick: 0 }
}

/** When the next call on this route may go, unless a response changes things first. */
export function readyAtMs(account: Account, route: Route, nowMs: number): number {
  const { flights } = account
  const facts = account.routes.get(route)
  const limits = limitsOf(account, route)
  const isGuess = facts?.limits !== undefined && !facts.comparable
  return Math.max(
    facts?.refusedUntilMs ?? 0,
    // A route's first response may show a limit of 1, so its first call goes alone.
    facts?.limits ? 0 : quietAtMs(flights.filter((flight) => flight.route === route)),
    ...(limits?.map((limit) => limitReadyAtMs(limit, flights, nowMs, isGuess)) ?? [
      probeReadyAtMs(account, nowMs),
    ]),
  )
}

export function depart(account: Account, route: Route, nowMs: number): Flight {
  const flight = { route, sentAtMs: nowMs, sentTick: ++account.tick, limits: limitsOf(account, route) }
  account.flights.push(flight)
  return flight
}

function limitsOf(account: Account, route: Route): Limit[] | undefined {
  const known = account.routes.get(route)?.limits
  if (known) return known
  const presumed = account.limits.filter(({ reach }) => covers(reach, route))
  return presumed.length > 0 ? presumed : undefined
}

/**
 * New routes are tried one at a time, as they may share a limit, until there is reason to think they fit.
 * One route without limits is no such reason: it may be a health check.
 */
function probeReadyAtMs({ limits, routes, flights }: Account, nowMs: number): number {
  const hasRoom =
    limits.length > 0
      ? limits.every((limit) => surelyFits(limit, flights, nowMs))
      : [...routes.values()].filter((facts) => facts.limits).length > 1
  return hasRoom ? nowMs : quietAtMs(flights.filter((flight) => !flight.limits))
}
