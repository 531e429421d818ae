import type { Credential } from './credential.js'
import type { Limit } from './limit.js'
import type { Registered } from './registry.js'
import type { Wait } from './wait.js'

/** What calls have in common if they are taken to be under the same limits. */
export interface RouteShape {
  method: string
  /** With its ids blanked out and a final slash, such as `/v2/payments/:id/`. */
  path: string
  /** The part of the path that may have limits of its own, such as `/channels/42`. */
  resource: string | undefined
}

/** What is known of one credential's calls of one shape. */
export interface Route extends RouteShape, Registered {
  credential: Credential
  /** The limits its responses have shown. Empty if they show none; absent until one could tell. */
  limits: Limit[] | undefined
  /** What its last refusal asked for. */
  pause: Wait
  /** Whether it has shown a reset far enough off to tell its limit from another of the same size. */
  isComparable: boolean
}

/** `42`, `pay_7` and a UUID are ids; `v2` and `oauth2` are not. An id that is missed makes a route of its own. */
const ID = /\/(?:(?:[^/]*[_-])?\d+|(?=[^/]*\d)[^/]{8,})(?=\/)/g

export function shapeOf(method: string, { pathname }: URL, resources: RegExp[]): RouteShape {
  const path = `${pathname}/`.replace(/\/{2,}/g, '/').replace(ID, '/:id')
  let resource: string | undefined
  for (const pattern of resources) resource ??= pathname.match(pattern)?.[0]
  return { method, path, resource }
}
