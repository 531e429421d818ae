import type { Awaitable } from '../../../../internal/src/awaitable.js'
import { digest } from '../../../../internal/src/digest.js'
import { misplaced } from '../../../../internal/src/invalid.js'
import { onePer } from '../../../../internal/src/one-per.js'
import type { Charges } from '../../charge/charge.js'
import { Charge } from '../../charge/charge.js'
import type { DeciderSetup } from '../../charge/decider.js'
import type { CompiledRule } from '../../rules/rule.js'
import type { Term } from '../../rules/terms.js'
import type { ControlStore } from '../../seam/control-store.js'
import { type Defer, windowless } from '../../seam/store.js'
import type { Visit } from '../visit.js'
import type { Effect } from './arranged.js'
import { Keeper } from './keeper.js'

const keeperOf = onePer((store: ControlStore, onChange: () => void) => new Keeper(store, onChange))

export type Controls = ReturnType<typeof createControls>

/** What the list says of limits, at one time. */
export interface Limits {
  overrideFor(rule: CompiledRule, subject: string, term?: Term): Effect | undefined
  /** What `setLimit` has made a plan's limit, or with null, the rule's own. */
  changedLimit(rule: CompiledRule, plan: string | null): number | undefined
}

/** How an override names a bucket. A custom key may be a secret. */
export function bucketName({ by }: CompiledRule, subject: string): string {
  return by.includes('key') ? digest(subject) : subject
}

/** Whether the rule has a limit for the plan that can be changed. Null stands for its own. */
export function hasPlan({ plans }: CompiledRule, plan: string | null): boolean {
  return plan === null || plan === 'anonymous' || plans?.has(plan) === true
}

/** A request's questions to this process's copy of the list. `onChange` is called whenever that changes. */
export function createControls(setup: DeciderSetup, onChange: () => void) {
  const { clock } = setup
  const { controls: store, inProcess } = setup.store
  if (!store)
    throw misplaced(
      'store',
      setup.store,
      'controls needs a store that keeps them, as all the built-in ones do',
    )
  const keeper = keeperOf(store, onChange)
  const { copy } = keeper
  const storeNow = () => (inProcess ? clock.now() : Math.floor(performance.now() + copy.offsetMs))

  function isInForce({ endsAt, period }: Effect, inMs = 0): boolean {
    return endsAt > storeNow() + inMs && (!period || period.end > clock.toUnix(clock.now()))
  }

  const overrideOn = (rule: CompiledRule, subject: string) =>
    copy.arranged.overrides.get(rule.quota.name)?.get(bucketName(rule, subject))

  const after = (inMs: number): Limits => ({
    overrideFor(rule, subject, term) {
      const override = overrideOn(rule, subject)
      // Whoever made it may not have known the subject's billing day.
      const isOver = term && override?.period && override.period.madeAt < term.start
      return override && !isOver && isInForce(override, inMs) ? override : undefined
    },
    changedLimit(rule, plan) {
      const changed = copy.arranged.limits.get(rule.quota.name)?.get(plan)
      return changed && isInForce(changed, inMs) && hasPlan(rule, plan) ? changed.limit : undefined
    },
  })

  return {
    store,
    keeper,
    storeNow,
    isInForce,

    refresh: (defer: Defer): Awaitable<void> => keeper.refresh(setup, defer),

    /** The refusal of a visit that is under a ban, in the name of its first rule. Nothing is counted. */
    banOn(visit: Visit): Charges | undefined {
      const endsAt = visit.isExempt ? 0 : copy.arranged.bans.endFor(visit)
      const waitMs = endsAt && endsAt - storeNow()
      if (waitMs <= 0) return undefined
      const rule = (visit.rules.find(({ quota }) => !quota.shadow) ?? visit.rules[0]) as CompiledRule
      const charge = new Charge(rule, { ...rule.quota, shadow: false }, '', 0, 0)
      charge.isCounted = false
      return [
        charge.tell({ ...windowless('banned', 0), waitMs }, false, false, clock.toUnix(clock.now()), false),
      ]
    },

    /** Whether the list has an override or a changed limit under the rule. */
    affects: ({ quota }: CompiledRule): boolean =>
      copy.arranged.overrides.has(quota.name) || copy.arranged.limits.has(quota.name),

    ...after(0),
    after,

    /** In how long each control that may set the bucket's limit will lapse, the soonest first. */
    lapsesOf(rule: CompiledRule, subject: string): number[] {
      const effects = [
        overrideOn(rule, subject) ?? [],
        ...(copy.arranged.limits.get(rule.quota.name)?.values() ?? []),
      ].flat()
      const now = storeNow()
      return effects.flatMap(({ endsAt }) => (endsAt > now ? endsAt - now : [])).sort((a, b) => a - b)
    },
  }
}
