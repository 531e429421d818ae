import type { Decision } from '../charge/decision.js'
import type { Allowance } from '../rules/caller.js'
import type { StoreEvent } from '../seam/reporter.js'
import type { BanSubject, OverrideSubject } from './controls/control.js'

/** Who an event is about. */
export interface Sender {
  /** The caller's `id`, if there is a caller. */
  callerId?: string | undefined
  /** The caller's own, where it has them. With `callerId`, they make its subject. */
  plan?: string | undefined
  pool?: string | undefined
  billingDay?: number | undefined
  /** The client's address, for a request or a subject that has one. */
  ip?: string | undefined
}

/** A request was admitted or refused; or a shadow rule would have refused it. */
export interface DecisionEvent extends Sender {
  type: 'allowed' | 'refused' | 'shadow-refused'
  /** The rule that refused, or the one that will stop the caller first. */
  rule: string
  decision: Decision
  /** What the request asked of that rule. */
  cost: number
  /** One for each rule that applied. Under `'allowed'`, each that is `allowed` was charged its `cost`. */
  decisions: (Decision & { cost: number })[]
}

/** A charge was replaced by its true cost. A refund is a settlement at 0. */
export interface SettledEvent extends Sender {
  type: 'settled'
  rule: string
  /** What the request had been charged. */
  estimate: number
  cost: number
}

/** A bucket has reached a share of its limit that its rule's `warnAt` names. */
export interface ThresholdEvent extends Sender {
  type: 'threshold'
  rule: string
  share: number
  /** Where the bucket stands under that rule. */
  decision: Decision
}

/** A ban, an override or a reset was made, or lifted, through this limiter. */
export interface ControlEvent {
  type: 'control'
  action: 'ban' | 'unban' | 'override' | 'clearOverride' | 'reset'
  /** As `listControls` shows it, except that a bare key is always a digest. */
  subject: OverrideSubject | BanSubject
  note: string | null
  rule?: string
  limit?: Allowance
  /** Undefined if it has no end. */
  forMs?: number | undefined
}

/** Every event is safe to log whole: none carries a request, a header or a custom key. */
export type RateLimitEvent = DecisionEvent | SettledEvent | ThresholdEvent | ControlEvent | StoreEvent

export type Listener = (event: RateLimitEvent) => unknown
