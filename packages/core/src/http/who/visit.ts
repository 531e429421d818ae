import type { Visit } from '../../engine/visit.js'
import { asError, type RateLimitRequest, RequestView } from '../../rules/request.js'
import type { Framework } from '../framework.js'
import type { Client } from './client-address.js'

/** If the app's functions cannot say who a request is from, it is counted by its address, and then fails. */
export interface Failures {
  /** The first failure of `clientIp`, `identify` or a `by` function. */
  error?: Error | undefined
  /** The same, if it was one of the first two. */
  identifyError?: Error | undefined
}

export interface RequestVisit<Native = unknown> extends Visit, Client, Failures {
  ip: string
  readonly framework: Framework<Native>
  readonly native: Native
  /** Read it with `requestOf`. */
  request: RateLimitRequest<Native> | undefined
}

/** The request that the app's functions get. It is made for the first of them. */
export function requestOf<Native>(visit: RequestVisit<Native>): RateLimitRequest<Native> {
  const { framework, native } = visit
  visit.request ??= new RequestView(
    framework.method(native),
    framework.path(native),
    visit.ip,
    (name) => framework.header(native, name.toLowerCase()),
    native,
  )
  return visit.request
}

export function noteFailure(visit: Failures, thrown: unknown): void {
  visit.error ??= asError(thrown)
}
