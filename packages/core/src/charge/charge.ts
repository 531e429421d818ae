import type { Awaitable } from '../../../internal/src/awaitable.js'
import type { CompiledRule } from '../rules/rule.js'
import type { Term } from '../rules/terms.js'
import type { Bucket, Defer, Quota, Reason, Receipt, Verdict } from '../seam/store.js'
import { type Decision, toDecision } from './decision.js'

/** Refunds part of a charge that has no plain receipt. `isUndo` if its visit was refused, so that it never counted. */
export type GiveBack = (cost: number, defer: Defer, isUndo: boolean) => Awaitable<void>

/** A visit's charges: one for each rule that limits it. */
export type Charges = readonly Charge[]

/**
 * The one record of a visit under a rule: what it asked, what it was told, and what can be settled. The app may
 * keep it for long, behind a decision, so it has nothing of the request.
 */
export class Charge implements Bucket {
  // What was asked.
  readonly rule: CompiledRule
  readonly quota: Quota
  readonly subject: string
  /** `NO_LIMIT` if the rule does not limit the caller. */
  readonly limit: number
  readonly cost: number
  /** For a rule with a period: the one that this counts in. */
  readonly term: Term | undefined

  // What it was told, by a decider.
  verdict!: Verdict
  decision!: Decision
  /** Unix ms. */
  decidedAt!: number
  /** Whether the visit has room under all its rules. */
  isAdmitted = false
  /** False if nobody counted the visit, as in an outage under `'allow'`: the decision's numbers mean nothing. */
  isCounted = true
  /** A shared store's own verdict, if it gave one. */
  stored: Verdict | undefined

  // What can be settled.
  /** Whether the cost was taken, and has not been settled yet. */
  isOpen = false
  /** A visit is counted in a shared store and in the outage record too, and has a receipt from each. */
  receipt: Receipt | GiveBack | undefined
  recordReceipt: Receipt | undefined
  /** Told the true cost, once the charge is settled. */
  onSettled: ((cost: number, defer: Defer) => void) | undefined

  constructor(rule: CompiledRule, quota: Quota, subject: string, limit: number, cost: number, term?: Term) {
    this.rule = rule
    this.quota = quota
    this.subject = subject
    this.limit = limit
    this.cost = cost
    this.term = term
  }

  /** Takes the answer, and builds the decision. `spends` is false for a peek. */
  tell(verdict: Verdict, isAdmitted: boolean, spends: boolean, decidedAt: number, degraded: boolean): this {
    this.verdict = verdict
    // The period may have ended while the store was answering, and the charge belongs to it all the same.
    this.decidedAt = this.term ? Math.min(decidedAt, this.term.end - 1) : decidedAt
    this.isAdmitted = isAdmitted
    this.isOpen = spends && isAdmitted && !verdict.refusal
    this.decision = toDecision(this, degraded)
    return this
  }

  /** Another question about the same bucket. */
  again(cost = this.cost, limit = this.limit): Charge {
    return new Charge(this.rule, this.quota, this.subject, limit, cost, this.term)
  }
}

export const areAdmitted = (charges: Charges): boolean => charges[0]?.isAdmitted ?? true

/**
 * For charges that took nothing: the same standing, but refused for a reason that the store does not know.
 * `reasonFor` gives that for each charge that is to refuse, and its wait is then `leastWaitMs` or more.
 */
export function refusedFor(
  charges: Charges,
  reasonFor: (charge: Charge) => Reason | undefined,
  leastWaitMs: number,
): Charges {
  if (!charges.some(reasonFor)) return charges
  return charges.map((charge) => {
    const { verdict, decision, limit } = charge
    const refusal = reasonFor(charge)
    const available = verdict.refusal === refusal ? verdict.available : 0
    const waitMs = Math.max(leastWaitMs, verdict.waitMs && decision.retryAfterMs)
    const told = refusal
      ? { ...verdict, refusal, available, waitMs, over: decision.used - limit + available }
      : verdict
    const copy = charge.again().tell(told, false, false, charge.decidedAt, decision.degraded)
    copy.isCounted = charge.isCounted
    return copy
  })
}
