import { ignore } from '../../../internal/src/awaitable.js'
import type { Decision } from '../charge/decision.js'
import { compileCover, UNKNOWN } from '../engine/address.js'
import type { Controls } from '../engine/controls/controls.js'
import type { Engine } from '../engine/engine.js'
import type { SettleOptions } from '../engine/settlement.js'
import type { Setup } from '../engine/setup.js'
import { readSubject, type Subject } from '../engine/subject.js'
import type { RuleValues, Visit } from '../engine/visit.js'
import type { ChangeOptions } from '../operator/change-options.js'
import { MissingPartError } from '../operator/finder.js'
import { createOperator, type OperatorMethods } from '../operator/methods.js'
import type { Policy } from '../rules/policy.js'
import type { CompiledRule } from '../rules/rule.js'
import { checkRequest, type Framework } from './framework.js'
import { valuesFor } from './rule-values.js'
import { createUsage } from './usage.js'
import { listedProxies } from './who/client-address.js'
import type { WhoOptions } from './who/options.js'
import type { RequestSubject, Visits } from './who/visits.js'

/** The methods that a middleware has besides being one. */
export interface Admin extends OperatorMethods {
  /** Where a subject stands under a rule, and whether one more request would fit. Spends nothing. */
  peek(rule: string, subject?: Subject): Promise<Decision>
  /**
   * Forgets a subject's hits under a rule, and lifts its lockout. Resolves to whether there was any of either.
   * Rejects if the store could not be told.
   */
  reset(rule: string, subject?: Subject, options?: ChangeOptions): Promise<boolean>
  /**
   * Replaces the estimate that a request was charged with its true cost, at most once. It is never refused.
   * `request` is the framework's own: Express's `req`, Koa's `ctx`, Hono's `c`.
   */
  settle(request: object, options: SettleOptions): Promise<void>
  /** Where the caller of `request` stands under each rule that could bind it, on any route. Spends nothing. */
  usage(request: object): Promise<Decision[]>
  /** Who `request` is from, to pass to a `createLimiter`. It charges nothing, and identifies a request only once. */
  subjectOf(request: object): Promise<RequestSubject>
}

export function adminMethods<Native>(
  framework: Framework<Native>,
  options: WhoOptions,
  { rules, preflight }: Policy,
  engine: Engine,
  visits: Visits<Native>,
  setup: Setup,
): Admin {
  const exempts = compileCover('exemptIps', options.exemptIps ?? [])

  function visitOf(subject: Subject = {}, only: readonly CompiledRule[]): Visit {
    const visit = readSubject(subject, only, setup)
    return { ...visit, isExempt: exempts(subject.ip?.includes('/') ? subject.ip : visit.ip) }
  }

  async function settle(request: object, settleOptions: SettleOptions): Promise<void> {
    const native = request as Native
    const charges = native ? visits.noteOn(native).charges : undefined
    if (!charges) {
      checkRequest('the request to settle', framework, native)
      throw new TypeError(
        'slidegate: this limiter has not seen the request to settle, so the cost would be lost. Pass the very object that it was given, and not a copy.',
      )
    }
    const defer = visits.deferFor(native)
    const settling = engine.settle(charges, settleOptions, defer)
    if (!settling) return
    defer(settling.catch(ignore))
    await settling
  }

  const front = {
    visitOf,
    findValues: limitWithoutRequest,
    preflight,
    identifies: options.identify !== undefined,
    exempts,
    exemptIps: options.exemptIps,
    proxies: listedProxies(options),
  }
  const { methods, byRule } = createOperator(engine, rules, setup, front)
  const usage = createUsage(engine, rules, visits, setup.reporter)
  return { ...methods, ...byRule, settle, usage, subjectOf: visits.subjectOf }
}

/** `peek` has one rule and no request. So only a `limit` function is called, with a blank one. */
async function limitWithoutRequest(visit: Visit, controls: Controls | undefined): Promise<RuleValues[]> {
  const rule = { ...(visit.rules[0] as CompiledRule), skip: undefined, cost: 1, key: undefined }
  const request = {
    method: 'GET',
    path: '/',
    ip: visit.ip ?? UNKNOWN,
    header: () => undefined,
    native: undefined,
  }
  try {
    return await valuesFor({ visit: { ...visit, rules: [rule] }, request, controls })
  } catch (cause) {
    const remedy = `Pass the limit with the subject: { caller: { id, limits: { '${rule.quota.name}': 100 } } }`
    throw new MissingPartError(
      'limits',
      `the limit of rule '${rule.quota.name}' needs a request, and peek has none. ${remedy}.`,
      { cause },
    )
  }
}
