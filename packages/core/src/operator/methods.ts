import { type Decision, unlimited } from '../charge/decision.js'
import type { Engine } from '../engine/engine.js'
import type { Setup } from '../engine/setup.js'
import { checkComplete, isComplete, type Subject } from '../engine/subject.js'
import type { Visit } from '../engine/visit.js'
import type { CompiledRule } from '../rules/rule.js'
import { ruleNamed } from '../rules/rule-list.js'
import { type Activity, type ActivityOptions, createReader } from './activity.js'
import { type ChangeOptions, noteIn } from './change-options.js'
import { createControlList } from './control-list.js'
import { type ControlMethods, controlMethods } from './control-methods.js'
import { createExplain, type Explanation } from './explain.js'
import { createFinder } from './finder.js'
import type { Front } from './front.js'
import { toEventSubject, toShow } from './shown-controls.js'
import { type StatusMethods, statusMethods } from './status.js'

/** What an operator can ask of either front. */
export interface OperatorMethods<Who = Subject> extends StatusMethods, ControlMethods<Who> {
  /** The traffic of all processes on this store, and who sent most of it. It needs `activity: true`. */
  activity(options?: ActivityOptions): Promise<Activity>
  /** Where a subject stands under every rule, its ban and overrides, and why it was refused. Spends nothing. */
  explain(subject: Who): Promise<Explanation>
  /** Forgets every count in the memory store, for tests. On a shared store it rejects. */
  resetAll(): Promise<void>
  /**
   * Sends what this process still owes the store: write-backs, refunds, prefetched units and activity. Resolves to
   * whether nothing is left, within `storeTimeout` if the store is down. Call it before closing the store's client.
   */
  flush(): Promise<boolean>
}

/** The `methods` that both fronts share, `peek` and `reset` under one named rule, and parts for a front's own methods. */
export function createOperator<Who>(
  engine: Engine,
  rules: readonly CompiledRule[],
  setup: Setup,
  front: Front<Who>,
) {
  const { store, clock, reporter } = setup
  const list = engine.controls && createControlList(engine.controls, setup)
  const finder = createFinder(engine, rules, setup)
  const reader = engine.recording && createReader(engine.recording, rules, front.preflight, setup)
  const parts = { engine, rules, setup, front, finder }

  async function decisionUnder(rule: CompiledRule, visit: Visit): Promise<Decision> {
    const [charge] = await finder.peek({ ...visit, rules: [rule] }, front.findValues)
    return charge?.decision ?? unlimited(rule.quota, clock)
  }

  const methods: OperatorMethods<Who> = {
    ...statusMethods(engine, list, rules, setup, front),
    ...controlMethods(list, parts),
    explain: createExplain(parts, list, reader, decisionUnder),
    flush: engine.flush,

    async activity(options) {
      if (reader) return reader.activity(options)
      throw new TypeError('slidegate: activity is off. Add activity: true to the options.')
    },

    async resetAll() {
      if (!store.inProcess)
        throw new Error(
          'slidegate: resetAll is for the memory store, as a shared one holds the counts of other processes too. In tests, use memoryStore() or give each test its own prefix.',
        )
      if (!store.clear)
        throw new TypeError('slidegate: resetAll needs a store with a clear method, such as memoryStore().')
      store.clear()
      engine.wake()
    },
  }

  /** Resets the subject's bucket under each of these rules that it names one of. It must name one at least. */
  async function reset(
    only: readonly CompiledRule[],
    who: Who | undefined,
    options: ChangeOptions,
  ): Promise<boolean> {
    const given = front.visitOf(who, only)
    const named = only.filter((rule) => isComplete(rule, given))
    const found = await finder.lookUpOrThrow(
      named.length > 0 ? { ...given, rules: named } : checkComplete(given),
    )
    const note = noteIn(options)
    const visit = await finder.locate(found)
    return (await Promise.all(named.map((rule) => resetBucket(rule, visit, note)))).includes(true)
  }

  async function resetBucket(rule: CompiledRule, visit: Visit, note: string | null): Promise<boolean> {
    const charge = engine.chargeOf(rule, visit, clock.now())
    try {
      const found = await engine.decider.reset(charge)
      const subject = toEventSubject(toShow(rule, visit), visit)
      if (found) reporter.emit({ type: 'control', action: 'reset', subject, note, rule: rule.quota.name })
      return found
    } finally {
      engine.wake(charge)
    }
  }

  const byRule = {
    async peek(name: string, who?: Who) {
      const rule = ruleNamed(rules, name)
      return decisionUnder(rule, await finder.lookUpOrThrow(checkComplete(front.visitOf(who, [rule]))))
    },
    reset: async (name: string, who?: Who, options: ChangeOptions = {}) =>
      reset([ruleNamed(rules, name)], who, options),
  }

  return { methods, byRule, finder, reset }
}
