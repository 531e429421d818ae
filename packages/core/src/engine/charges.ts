// How a visit becomes its charges.

import { NO_LIMIT } from '../../../internal/src/counting.js'
import { digest } from '../../../internal/src/digest.js'
import { Charge, type Charges } from '../charge/charge.js'
import type { DeciderSetup } from '../charge/decider.js'
import type { Key } from '../rules/by.js'
import { type Caller, readAllowance } from '../rules/caller.js'
import { costFor } from '../rules/costs.js'
import type { CompiledRule } from '../rules/rule.js'
import { UNKNOWN } from './address.js'
import type { Effect } from './controls/arranged.js'
import type { Controls, Limits } from './controls/controls.js'
import type { RuleValues, Visit } from './visit.js'

/** Whose bucket the visit uses under the rule, before any hashing. */
export function subjectUnder(rule: CompiledRule, visit: Visit, key: Key = visit.key): string {
  return rule.subjectOf(visit.address?.group ?? UNKNOWN, visit.caller, key)
}

/**
 * Which limit wins: an override, then the caller's own, then its plan's, then the rule's. The last two are as
 * `setLimit` has changed them, and an override may add to any. Where the rule's is a function, `computed` is its
 * result. Undefined if that is needed, and is not given.
 */
export function limitOf(
  rule: CompiledRule,
  caller: Caller | undefined,
  controls?: Limits,
  computed?: number,
  override?: Effect,
): number | undefined {
  if (override?.limit !== undefined) return override.limit
  const { quota, plans } = rule
  const limits = caller?.limits
  const plan = caller ? caller.plan : 'anonymous'
  const allowance =
    (limits && Object.hasOwn(limits, quota.name) ? readAllowance(limits[quota.name]) : undefined) ??
    (plan ? (controls?.changedLimit(rule, plan) ?? plans?.get(plan)) : undefined) ??
    controls?.changedLimit(rule, null) ??
    (typeof rule.limit === 'number' ? rule.limit : computed)
  if (allowance === 'unlimited' || allowance === NO_LIMIT) return NO_LIMIT
  if (allowance === undefined || !override?.add) return allowance
  return Math.min(allowance + override.add, Number.MAX_SAFE_INTEGER)
}

/** A bucket that strangers share, such as an address's, must have one month for them all. */
export const followsBillingDay = ({ calendar, by }: CompiledRule): boolean =>
  calendar?.period === 'month' && (by.includes('caller') || by.includes('pool'))

export function createCharges({ store, clock }: DeciderSetup, controls: Controls | undefined) {
  const isShared = !store.inProcess

  /** The visit's charge under a rule at `now`: under any override, in the current period, and as the store sees it. */
  function chargeOf(rule: CompiledRule, visit: Visit, now: number, values?: RuleValues): Charge {
    const { caller, costs } = visit
    const subject = subjectUnder(rule, visit, values?.key)
    const cost = costs === undefined ? values?.cost : costFor(costs, rule.quota)
    const billingDay = caller?.billingDay && followsBillingDay(rule) ? Number(caller.billingDay) : 1
    const term = rule.terms?.at(clock.toUnix(now), billingDay)
    const limits = controls?.affects(rule) ? controls : undefined
    const limit = limitOf(rule, caller, limits, values?.limit, limits?.overrideFor(rule, subject, term))
    return new Charge(
      rule,
      term?.quota ?? (isShared ? rule.sharedQuota : rule.quota),
      // A key may be a secret. Neither a shared store, nor a decision that the app keeps, gets it.
      isShared ? digest(subject) : subject,
      limit ?? NO_LIMIT,
      cost ?? (typeof rule.cost === 'number' ? rule.cost : 1),
      term,
    )
  }

  /**
   * One for each rule that counts the visit, or with `all`, for each that applies to it. A period counts even a caller
   * who has no limit, and a window does not.
   */
  function chargesOf(visit: Visit, now: number, all = false): Charges {
    const { rules, values } = visit
    const charges = new Array<Charge>(rules.length)
    let count = 0
    for (let i = 0; i < rules.length; i++) {
      const charge = !values?.[i]?.skip && chargeOf(rules[i] as CompiledRule, visit, now, values?.[i])
      if (charge && (all || charge.limit !== NO_LIMIT || charge.term)) charges[count++] = charge
    }
    return count < rules.length ? charges.slice(0, count) : charges
  }

  return { chargeOf, chargesOf }
}
