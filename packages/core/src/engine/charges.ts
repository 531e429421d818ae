// How a visit becomes its charges.

import { digest } from '../../../internal/src/digest.js'
import { Charge, type Charges } from '../charge/charge.js'
import type { DeciderSetup } from '../charge/decider.js'
import type { Key } from '../rules/by.js'
import { type Caller, readAllowance, toLimit } from '../rules/caller.js'
import { costFor } from '../rules/costs.js'
import type { CompiledRule } from '../rules/rule.js'
import { UNKNOWN } from './address.js'
import type { Controls } from './controls/controls.js'
import type { RuleValues, Visit } from './visit.js'

/** Whose bucket the visit uses under the rule, before any hashing. */
export function subjectUnder(rule: CompiledRule, visit: Visit, key: Key = visit.key): string {
  return rule.subjectOf(visit.address?.group ?? UNKNOWN, visit.caller, key)
}

/**
 * Which limit wins: an override, then the caller's own, then its plan's, then the rule's. Where the rule's is a
 * function, `computed` is its result. Undefined if that is needed, and is not given.
 */
export function limitOf(
  { quota, plans, limit }: CompiledRule,
  caller: Caller | undefined,
  override?: number,
  computed?: number,
): number | undefined {
  if (override !== undefined) return override
  const limits = caller?.limits
  const own = limits && Object.hasOwn(limits, quota.name) ? readAllowance(limits[quota.name]) : undefined
  const plan = caller ? caller.plan : 'anonymous'
  const allowance = own ?? (plan ? plans?.get(plan) : undefined)
  if (allowance !== undefined) return toLimit(allowance)
  return typeof limit === 'number' ? limit : computed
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
    const limit = limitOf(rule, caller, controls?.overrideFor(rule, subject), values?.limit)
    const cost = costs === undefined ? values?.cost : costFor(costs, rule.quota)
    const billingDay = caller?.billingDay && followsBillingDay(rule) ? Number(caller.billingDay) : 1
    const term = rule.terms?.at(clock.toUnix(now), billingDay)
    return new Charge(
      rule,
      term?.quota ?? (isShared ? rule.sharedQuota : rule.quota),
      // A key may be a secret. Neither a shared store, nor a decision that the app keeps, gets it.
      isShared ? digest(subject) : subject,
      limit ?? Number.POSITIVE_INFINITY,
      cost ?? (typeof rule.cost === 'number' ? rule.cost : 1),
      term,
    )
  }

  /** One for each rule that limits the visit, or with `all`, for each that applies to it. */
  function chargesOf(visit: Visit, now: number, all = false): Charges {
    const { rules, values } = visit
    const charges = new Array<Charge>(rules.length)
    let count = 0
    for (let i = 0; i < rules.length; i++) {
      const charge = !values?.[i]?.skip && chargeOf(rules[i] as CompiledRule, visit, now, values?.[i])
      if (charge && (all || charge.limit !== Number.POSITIVE_INFINITY)) charges[count++] = charge
    }
    return count < rules.length ? charges.slice(0, count) : charges
  }

  return { chargeOf, chargesOf }
}
