import {
  checkCount,
  checkFor,
  checkKeys,
  type Duration,
  type WholeNumber,
} from '../../../internal/src/check.js'
import { subjectUnder } from '../engine/charges.js'
import {
  isOverride,
  type OverrideSubject,
  type OverrideTarget,
  type OwnPeriod,
  type Target,
  targetOf,
} from '../engine/controls/control.js'
import { bucketName } from '../engine/controls/controls.js'
import { checkComplete, isComplete } from '../engine/subject.js'
import type { Visit } from '../engine/visit.js'
import { type Allowance, checkAllowance } from '../rules/caller.js'
import type { Given } from '../rules/options.js'
import type { CompiledRule } from '../rules/rule.js'
import { findRule, ruleNamed } from '../rules/rule-list.js'
import { type ChangeOptions, noteIn } from './change-options.js'
import type { ControlParts } from './control-parts.js'
import { toEventSubject, toListedSubject, toShow, toStore } from './shown-controls.js'
import { isNamedBy, isUsed } from './unused.js'

interface OverrideFields extends ChangeOptions {
  /** The limit, or concurrency, to use instead. */
  limit?: Allowance | WholeNumber | undefined
  /** In place of `limit`: how much to add to whichever limit the subject would have, also after a change of plan. */
  add?: WholeNumber | undefined
  /**
   * How long it lasts.
   * @default 'forever': until it is cleared. With `add` under a `period`, until the subject's current period ends
   */
  for?: Duration | undefined
}

/** Either `limit` or `add`. */
export type OverrideOptions = OverrideFields &
  ({ limit: Given; add?: undefined } | { add: Given; limit?: undefined })

export interface OverrideMethods<Who> {
  /** Gives a subject another limit under one rule, or adds to its limit. It replaces any earlier override, and keeps the count. */
  override(rule: string, subject: Who, options: OverrideOptions): Promise<void>
  /** Resolves to whether there was an override. One that is unused is cleared by its rule and subject as listed. */
  clearOverride(rule: string, subject?: Who, options?: ChangeOptions): Promise<boolean>
}

export function overrideMethods<Who>(parts: ControlParts<Who>): OverrideMethods<Who> {
  const { controls, rules, setup, front, finder, engine } = parts
  const { clock, reporter } = setup

  function periodOf(rule: CompiledRule, visit: Visit): OwnPeriod {
    const now = clock.now()
    return { madeAt: clock.toUnix(now), end: engine.chargeOf(rule, visit, now).term?.end as number }
  }

  async function clear(rule: string, target: Target, subject: OverrideSubject, note: string | null) {
    const found = await controls().change(target)
    if (found) reporter.emit({ type: 'control', action: 'clearOverride', subject, note, rule })
    return found
  }

  /** An unused override is no longer about any bucket, so it is found by the subject that the list shows. */
  async function clearUnused(name: string, given: Visit, note: string | null): Promise<boolean> {
    const listed = (await controls().entries()).filter(isOverride).filter(({ rule }) => rule === name)
    const entry = listed.find((each) => isNamedBy(given, each.subject) && !isUsed(each, rules, setup))
    if (entry)
      return clear(name, targetOf(entry), toEventSubject(toListedSubject(entry.subject), given), note)
    if (listed.length === 0) ruleNamed(rules, name)
    checkComplete(given)
    return false
  }

  return {
    async override(name, who, options) {
      const { change } = controls()
      const rule = ruleNamed(rules, name)
      const given = checkComplete(front.visitOf(who, [rule]))
      checkKeys('the options of override', options, ['limit', 'add', 'for', 'note'])
      const note = noteIn(options)
      const effect = effectIn(options)
      const length = checkFor(options.for ?? 'forever', reporter)
      const visit = await finder.lookUpOrThrow(given)

      const endsWithPeriod = 'add' in effect && rule.terms && (options.for ?? undefined) === undefined
      if (!endsWithPeriod) await finder.checkPool(visit)
      const period = endsWithPeriod ? periodOf(rule, await finder.locate(visit)) : undefined
      const forMs = period ? period.end - period.madeAt : length

      const target = overrideTarget(rule, visit)
      const shown = toShow(rule, visit)
      const stored = 'add' in effect ? ({ kind: 'addition', ...effect, period } as const) : effect
      await change(target, { ...target, subject: toStore(shown), ...stored, note }, forMs)
      const subject = toEventSubject(shown, visit)
      reporter.emit({ type: 'control', action: 'override', subject, note, rule: name, ...effect, forMs })
    },

    async clearOverride(name, who, options = {}) {
      controls()
      const note = noteIn(options)
      const rule = findRule(rules, name)
      const given = front.visitOf(who, rule ? [rule] : [])
      if (!rule || !isComplete(rule, given)) return clearUnused(name, given, note)
      const clearFor = (visit: Visit) =>
        clear(name, overrideTarget(rule, visit), toEventSubject(toShow(rule, visit), visit), note)
      // Try the subject as given before `lookup`: the caller may have been deleted, or joined a pool, since the override.
      if (await clearFor(given)) return true
      const found = await finder.lookUp(given)
      return (found !== given && (await clearFor(found))) || clearUnused(name, given, note)
    },
  }
}

function effectIn({ limit, add }: OverrideFields): { limit: Allowance } | { add: number } {
  if ((limit === undefined) === (add === undefined))
    throw new TypeError(
      'slidegate: an override takes either limit, which replaces the limit, or add, which adds to it. Pass one of them.',
    )
  return add === undefined ? { limit: checkAllowance('limit', limit) } : { add: checkCount('add', add) }
}

function overrideTarget(rule: CompiledRule, visit: Visit): OverrideTarget {
  return { kind: 'override', rule: rule.quota.name, bucket: bucketName(rule, subjectUnder(rule, visit)) }
}
