import type { Limit } from './limit.js'

/** One sending of a call. */
export interface Attempt {
  routeKey: string
  resource: string | undefined
  /** The limits it is known or presumed to spend. Absent if nothing is known of its route, and once it has ended. */
  limits: Limit[] | undefined
  sentAtMs: number
  endedAtMs: number
  /** A credential numbers its sendings and endings, to order those that share a millisecond. */
  sentOrder: number
  endedOrder: number
  wasRefused: boolean
}
