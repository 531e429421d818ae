import type { Awaitable } from '../../internal/src/awaitable.js'
import { type Decision, tighter } from './decision.js'
import type { Bucket, Defer } from './store.js'

/** What one bucket made of a request: a decision and, if the request was admitted, something to give back. */
export interface Charge {
  /** As the store saw it. */
  readonly bucket: Bucket
  readonly decision: Decision
  /** Unix ms. */
  readonly decidedAt: number
  /** False if nobody counted the request, as in an outage under `'allow'`: the decision's numbers mean nothing. */
  readonly counted: boolean
  /** Refunds the hit or frees the slot. It does nothing the second time, or if nothing was taken. */
  giveBack(defer?: Defer): Awaitable<void>
}

/** The decision that speaks for a request: a refusal if there is one, or else the tightest. Never a shadow rule's. */
export function bindingDecision(charges: readonly Charge[]): Decision | undefined {
  let binding: Decision | undefined
  for (const { bucket, decision } of charges) if (!bucket.quota.shadow) binding = tighter(binding, decision)
  return binding
}
