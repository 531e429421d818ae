import { checkFor, checkKeys, type Duration, invalid, type WholeNumber } from '../../../internal/src/check.js'
import type { LimitTarget } from '../engine/controls/control.js'
import { hasPlan } from '../engine/controls/controls.js'
import { type Allowance, checkAllowance } from '../rules/caller.js'
import type { CompiledRule } from '../rules/rule.js'
import { findRule, ruleNamed } from '../rules/rule-list.js'
import { type ChangeOptions, noteIn } from './change-options.js'
import type { ControlParts } from './control-parts.js'

export interface ClearLimitOptions extends ChangeOptions {
  /**
   * One of the rule's `plans`, or `'anonymous'`.
   * @default none: the rule's own limit
   */
  plan?: string | null | undefined
}

export interface SetLimitOptions extends ClearLimitOptions {
  /** The limit, or concurrency, to use instead. Required. */
  limit: Allowance | WholeNumber
  /**
   * How long it lasts.
   * @default 'forever': until it is cleared
   */
  for?: Duration | undefined
}

export interface LimitMethods {
  /** Changes a rule's own limit, or one plan's, as if the config said so. It keeps the counts. */
  setLimit(rule: string, options: SetLimitOptions): Promise<void>
  /** Resolves to whether that limit had been changed. The rule or the plan may be one that only the list still has. */
  clearLimit(rule: string, options?: ClearLimitOptions): Promise<boolean>
}

export function limitMethods<Who>({ controls, rules, setup: { reporter } }: ControlParts<Who>): LimitMethods {
  return {
    async setLimit(rule, options) {
      const { change } = controls()
      checkKeys('the options of setLimit', options, ['plan', 'limit', 'for', 'note'])
      const plan = options.plan ?? null
      checkPlan(ruleNamed(rules, rule), plan)
      const note = noteIn(options)
      const limit = checkAllowance('limit', options.limit)
      const forMs = checkFor(options.for ?? 'forever', reporter)
      const target: LimitTarget = { kind: 'limit', rule, plan }
      await change(target, { ...target, limit, note }, forMs)
      reporter.emit({ type: 'control', action: 'setLimit', subject: {}, note, rule, plan, limit, forMs })
    },

    async clearLimit(rule, options = {}) {
      const { change, entries } = controls()
      checkKeys('the options of clearLimit', options, ['plan', 'note'])
      const note = noteIn(options)
      const plan = options.plan ?? null
      const known = findRule(rules, rule)
      const isListed = async () =>
        (await entries()).some(
          (entry) => entry.kind === 'limit' && entry.rule === rule && entry.plan === plan,
        )
      if (!(known && hasPlan(known, plan)) && !(await isListed())) checkPlan(ruleNamed(rules, rule), plan)
      if (!(await change({ kind: 'limit', rule, plan }))) return false
      reporter.emit({ type: 'control', action: 'clearLimit', subject: {}, note, rule, plan })
      return true
    },
  }
}

function checkPlan(rule: CompiledRule, plan: string | null): void {
  if (hasPlan(rule, plan)) return
  const plans = [...new Set([...(rule.plans?.keys() ?? []), 'anonymous'])]
  throw invalid(
    'plan',
    plan,
    `The plans of rule '${rule.quota.name}' are '${plans.join("', '")}'. Any other has the rule's own limit: leave plan out to change that`,
  )
}
