import { type Awaitable, andThen, attempt, isPending } from '../../../internal/src/awaitable.js'
import { BY_RULE } from '../../../internal/src/by-rule.js'
import { checkCount, checkKeys, invalid } from '../../../internal/src/check.js'
import { countsSlots } from '../../../internal/src/counting.js'
import { LIMITER_OPTIONS } from '../../../internal/src/option-names.js'
import { PACER, type Pacer } from '../../../internal/src/pacer.js'
import { Behind } from '../charge/behind.js'
import { bindingCharge } from '../charge/binding.js'
import type { Charges } from '../charge/charge.js'
import { type Decision, unlimited } from '../charge/decision.js'
import { createEngine } from '../engine/engine.js'
import { withHeartbeat } from '../engine/orphans.js'
import type { SettleOptions } from '../engine/settlement.js'
import { readSetup } from '../engine/setup.js'
import type { Stage } from '../engine/stages.js'
import { checkComplete } from '../engine/subject.js'
import type { Visit } from '../engine/visit.js'
import type { Patience } from '../engine/waiting/waiter.js'
import type { ChangeOptions } from '../operator/change-options.js'
import { createOperator, type OperatorMethods } from '../operator/methods.js'
import { checkCosts, costFor } from '../rules/costs.js'
import type { CompiledRule } from '../rules/rule.js'
import { checkAdds } from '../seam/store.js'
import type { ConsumeOptions, LimiterOptions, RunOptions, WaitOptions } from './options.js'
import { CallPatience, timedOut } from './patience.js'
import { RateLimitError } from './rate-limit-error.js'
import { compileLimiterRules } from './rules.js'
import { createVisits, type Who } from './visits.js'

/** Each method's `key` may also be a `Caller`, whose plan, pool and limits then apply, or a `Subject`. */
export interface Limiter extends OperatorMethods<Who> {
  /** Charges the key if it has room. */
  consume(key: Who, options?: ConsumeOptions): Promise<Decision>
  /** Whether one more would fit. Spends nothing. */
  peek(key: Who, options?: ConsumeOptions): Promise<Decision>
  /** Resolves once admitted. Calls that need the same bucket are admitted in order within a process. */
  wait(key: Who, options?: WaitOptions): Promise<Decision>
  /**
   * Does the work if the key has room, and resolves to its result. A refusal rejects with a `RateLimitError`.
   * Concurrency slots are held until the work ends. If the work throws, the charge stands.
   */
  run<T>(key: Who, work: (decision: Decision) => Awaitable<T>, options?: RunOptions): Promise<T>
  /** Gives back the charge behind a decision from `consume`, `wait` or `run`, at most once. */
  refund(decision: Decision): Promise<void>
  /** Replaces the estimate behind such a decision with its true cost, at most once. It is never refused. */
  settle(decision: Decision, options: SettleOptions): Promise<void>
  /**
   * Forgets the key's hits and lifts its lockouts, under each rule that it names a bucket of. A `by: 'all'` rule
   * keeps its count, unless there is no other rule. Resolves to whether there was anything to forget, and rejects
   * if the store could not be told. Given a `rule`, it resets only that one.
   */
  reset(key: Who, options?: ChangeOptions & { rule?: string | undefined }): Promise<boolean>
}

const WAIT_OPTIONS = ['cost', 'signal', 'maxWait']

/** A rate limiter for anything that is not an HTTP request. */
export function createLimiter(options: LimiterOptions): Limiter {
  checkKeys('the options of createLimiter', options, LIMITER_OPTIONS)
  const setup = readSetup(options)
  const rules = compileLimiterRules(options, setup)
  const engine = createEngine(setup, rules, checkCount('maxQueue', options.maxQueue ?? 100_000, 1))
  const readVisit = createVisits(setup, !options.rules && options.by === undefined)
  const slotRule = rules.find(({ quota }) => countsSlots(quota))
  const countsByIp = rules.some(({ by }) => by.includes('ip'))
  const { methods, finder, byRule, reset } = createOperator<Who>(engine, rules, setup, {
    visitOf: (who = {}, only) => readVisit(who, only),
    identifies: true,
  })

  function visitOf(key: Who, cost: unknown): Visit {
    const visit = readVisit(key, rules)
    // A bare key serves under every rule but one by address.
    if (countsByIp || typeof key !== 'string') checkComplete(visit)
    if (cost !== undefined) visit.costs = checkCosts(cost, rules)
    return visit
  }

  /** Has `lookup` asked first about a visit that is only an id. */
  function lookedUp<T>(next: Stage<Visit, T>): Stage<Visit, T> {
    if (!setup.lookup) return next
    return (visit) => (visit.known === 'id' ? finder.lookUp(visit).then(next) : next(visit))
  }
  const charge = lookedUp(engine.charge)
  const waitWith = (patience: Patience) => lookedUp((visit) => engine.wait(visit, patience))

  const slotsError = (method: string) =>
    new TypeError(
      `slidegate: rule '${slotRule?.quota.name}' limits concurrency, and ${method} cannot know when your work ends. Use run(key, work).`,
    )

  function decisionOf(charges: Charges): Decision {
    const decision =
      bindingCharge(charges)?.decision ?? unlimited((rules[0] as CompiledRule).quota, setup.clock)
    Behind.keep(decision, charges)
    return decision
  }

  function behind(decision: Decision): Charges {
    const charges = Behind.find(decision)
    if (Array.isArray(charges) && charges.every(({ rule }) => rules.includes(rule))) return charges
    throw invalid('decision', decision, "Pass the very object that this limiter's consume, wait or run gave")
  }

  function wait(key: Who, options: WaitOptions = {}): Awaitable<Decision> {
    checkKeys('the options of wait', options, WAIT_OPTIONS)
    if (slotRule) throw slotsError('wait')
    const { cost, signal, maxWait = Number.POSITIVE_INFINITY } = options
    const patience = new CallPatience(maxWait, signal, timedOut)
    return andThen(waitWith(patience)(visitOf(key, cost)), admission.bind(undefined, signal))
  }

  /** The end of a `wait`, which only a ban or a cost above the limit can refuse. */
  function admission(signal: AbortSignal | undefined, charges: Charges | undefined): Decision {
    if (!charges) throw signal?.reason
    const decision = decisionOf(charges)
    if (decision.allowed) return decision
    if (decision.reason !== 'never') throw new RateLimitError(decision)
    const cost = charges.find((each) => each.decision === decision)?.cost
    throw invalid('cost', cost, `It can never fit the limit of ${decision.limit}`)
  }

  function pacer(): Pacer {
    checkAdds(setup.store, 'createFetch({ limiter })')
    return {
      windows: rules.flatMap(({ limit, quota }) =>
        quota.shadow || countsSlots(quota) ? [] : { limit, windowMs: quota.windowMs },
      ),
      postpone: (decision, ageMs) =>
        Promise.all(behind(decision as Decision).map((each) => engine.postpone(each, ageMs))),
    }
  }

  // As async functions, `consume` and `wait` would each make a frame, and keep it for each waiter.
  return {
    ...{ [PACER]: pacer, [BY_RULE]: byRule },
    ...methods,

    consume(key, options) {
      try {
        if (options !== undefined) checkKeys('the options of consume', options, ['cost'])
        if (slotRule) throw slotsError('consume')
        const charges = charge(visitOf(key, options?.cost))
        return Promise.resolve(isPending(charges) ? charges.then(decisionOf) : decisionOf(charges))
      } catch (error) {
        return Promise.reject(error)
      }
    },

    async peek(key, options = {}) {
      checkKeys('the options of peek', options, ['cost'])
      return decisionOf(await lookedUp(finder.peek)(visitOf(key, options.cost)))
    },

    wait: (key, options) => attempt(() => wait(key, options)),

    async run(key, work, options = {}) {
      if (typeof work !== 'function') throw invalid('the work of run', work, 'Pass a function')
      checkKeys('the options of run', options, WAIT_OPTIONS)
      const { cost, signal, maxWait = 0 } = options
      const patience = new CallPatience(maxWait, signal)
      const charges = await (patience.maxWaitMs > 0 ? waitWith(patience) : charge)(visitOf(key, cost))
      if (!charges || patience.hasLeft()) {
        await engine.settleEach(charges ?? [], () => 0)
        throw signal?.reason
      }
      const decision = decisionOf(charges)
      if (!decision.allowed) throw new RateLimitError(decision)
      const release = withHeartbeat(() =>
        engine.settleEach(charges, ({ quota }) => (countsSlots(quota) ? 0 : undefined)),
      )
      try {
        return await work(decision)
      } finally {
        await release()
      }
    },

    async refund(decision) {
      await engine.settleEach(behind(decision), ({ quota }) => costFor(0, quota))
    },

    async settle(decision, options) {
      const settling = engine.settle(behind(decision), options)
      if (settling) await settling
    },

    async reset(key, options = {}) {
      checkKeys('the options of reset', { ...options }, ['rule', 'note'])
      const { rule, note } = options
      if (rule !== undefined) return byRule.reset(rule, key, { note })
      const own = rules.filter(({ by }) => by[0] !== 'all')
      return reset(own.length > 0 ? own : rules, key, { note })
    },
  }
}
