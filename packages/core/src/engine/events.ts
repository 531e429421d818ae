import type { Decision } from '../charge/decision.js'
import type { Allowance } from '../rules/caller.js'
import type { StoreEvent, Timed } from '../seam/reporter.js'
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
  /** For an IPv6 address: the length of the prefix that it is counted by. */
  ipv6Prefix?: number | undefined
}

/** A request was admitted or refused; or a shadow rule would have refused it. */
export interface DecisionEvent extends Sender, Timed {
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
export interface SettledEvent extends Sender, Timed {
  type: 'settled'
  rule: string
  /** What the request had been charged. */
  estimate: number
  cost: number
  /** That rule's decision on the request, as it was made. Under a period, its `resetAt` says which one was charged. */
  decision: Decision
}

/** A bucket has reached a share of its limit that its rule's `warnAt` names. */
export interface ThresholdEvent extends Sender, Timed {
  type: 'threshold'
  rule: string
  share: number
  /** Where the bucket stands under that rule. */
  decision: Decision
}

/** A ban, an override, a changed limit or a reset was made, or lifted, through this limiter. */
export interface ControlEvent extends Timed {
  type: 'control'
  action: 'ban' | 'unban' | 'override' | 'clearOverride' | 'setLimit' | 'clearLimit' | 'reset'
  /** As `listControls` shows it, except that a bare key is always a digest. It is empty for a rule's or a plan's limit. */
  subject: OverrideSubject | BanSubject
  note: string | null
  rule?: string
  /** Null for the rule's own limit. */
  plan?: string | null
  limit?: Allowance
  add?: number
  /** Undefined if it has no end. */
  forMs?: number | undefined
}

/** Every event is safe to log whole: none carries a request, a header or a custom key. */
export type RateLimitEvent = DecisionEvent | SettledEvent | ThresholdEvent | ControlEvent | StoreEvent

export type Listener = (event: RateLimitEvent) => unknown
