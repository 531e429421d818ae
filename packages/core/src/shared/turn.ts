import type { Link } from '../../../internal/src/queue.js'

/**
 * What a call is for, which settles its fate in an overload. A `'decision'` is shed if it would wait long, and
 * `'background'` work always is. The `'upkeep'` of a charge, such as a refund, takes its turn.
 */
export type Purpose = 'decision' | 'background' | 'upkeep'

/** A call in a lane. However it ends, its owner has the lane `finish` it. */
export interface Turn {
  /** How many buckets it asks about. */
  readonly size: number
  readonly purpose: Purpose
  /** Sends the call, or ends it if the node has gone down while it waited. */
  start(hasWaited: boolean): void
  /** Ends it, as the node has been silent for too long. */
  fail(error: Error): void
  /** Ends it, sent or not, though the node answers. */
  shed(): void

  // The lane's notes. The first two are on the lane's clock, and `sentAt` is `performance.now()`.
  joinedMs: number
  sentMs: number
  sentAt: number
  /** How many buckets were unanswered once it was sent. */
  out: number
  /** Its place among the calls that have been sent. */
  link: Link<Turn> | undefined
}
