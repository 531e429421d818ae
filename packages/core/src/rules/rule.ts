import {
  checkChoice,
  checkCount,
  checkDuration,
  checkFunction,
  checkKeys,
  checkName,
  invalid,
  isRecord,
} from '../../../internal/src/check.js'
import { LONGEST_TIMER_MS } from '../../../internal/src/timers.js'
import { checkFailureMode } from '../setup.js'
import type { FailureMode, Quota } from '../store.js'
import type { Rule } from './options.js'
import { compileRoutes, type RouteTest } from './patterns.js'
import { createQuota, type Kind } from './quota.js'
import { type Allowance, isAllowance, type RequestFunction } from './request.js'

const WINDOW_FIELDS = ['limit', 'window', 'cost', 'refundWhen', 'blockFor'] as const

export const RULE_FIELDS = [
  ...['name', 'concurrency', 'maxHold', 'by', 'match', 'except', 'skip', 'plans', 'shadow', 'headers'],
  ...WINDOW_FIELDS,
] as (keyof Rule)[]

/** A rule that has been checked, with its defaults filled in. */
export interface CompiledRule<Native> {
  readonly quota: Quota
  readonly matches: RouteTest | undefined
  readonly by: Kind
  readonly key: RequestFunction<Native, unknown> | undefined
  readonly skip: RequestFunction<Native, unknown> | undefined
  /** For a concurrency rule too. */
  readonly limit: number | RequestFunction<Native, number>
  readonly cost: number | RequestFunction<Native, number>
  readonly plans: ReadonlyMap<string, Allowance> | undefined
  readonly refundWhen: Rule<Native>['refundWhen']
  readonly maxHoldMs: number
  readonly headers: boolean
}

export interface RuleContext {
  identifies: boolean
  onStoreFailure: FailureMode
}

/** `label` begins the name of each field in errors: `rules[0].`, or nothing for an inline rule. */
export function compileRule<Native>(
  rule: Rule<Native>,
  label: string,
  context: RuleContext,
): CompiledRule<Native> {
  checkKeys(label.slice(0, -1), rule, [...RULE_FIELDS, 'onStoreFailure'])
  const { concurrency, cost = 1, blockFor, maxHold = '30s', shadow = false, headers = true } = rule
  const { onStoreFailure = context.onStoreFailure } = rule
  const isConcurrency = concurrency !== undefined
  const name = checkName(`${label}name`, rule.name)

  const stray = (isConcurrency ? WINDOW_FIELDS : (['maxHold'] as const)).find(
    (field) => rule[field] !== undefined,
  )
  if (stray) {
    const remedy = isConcurrency
      ? 'It does not go with concurrency: use two rules'
      : 'It goes only with concurrency'
    throw invalid(label + stray, rule[stray], remedy)
  }
  const limit = isConcurrency
    ? checkCountOrFunction(`${label}concurrency`, concurrency)
    : checkCountOrFunction(`${label}limit`, rule.limit)
  const by = checkBy(`${label}by`, rule.by, context.identifies)

  return {
    quota: createQuota(by, {
      name,
      windowMs: isConcurrency ? 0 : checkDuration(`${label}window`, rule.window),
      blockMs: blockFor === undefined ? 0 : checkDuration(`${label}blockFor`, blockFor),
      shadow: checkChoice(`${label}shadow`, shadow, [true, false]),
      onStoreFailure: checkFailureMode(`${label}onStoreFailure`, onStoreFailure),
    }),
    matches: compileRoutes(label, rule.match, rule.except),
    by,
    key: typeof rule.by === 'function' ? rule.by : undefined,
    skip: checkFunction(`${label}skip`, rule.skip),
    limit,
    cost: checkCountOrFunction(`${label}cost`, cost),
    plans: checkPlans(`${label}plans`, rule.plans, context.identifies),
    refundWhen: checkFunction(`${label}refundWhen`, rule.refundWhen),
    maxHoldMs: checkDuration(`${label}maxHold`, maxHold, LONGEST_TIMER_MS),
    headers: checkChoice(`${label}headers`, headers, [true, false]) && !shadow,
  }
}

function checkCountOrFunction<Native>(
  option: string,
  value: number | RequestFunction<Native, number> | undefined,
) {
  return typeof value === 'function' ? value : checkCount(option, value)
}

function checkBy(option: string, by: unknown, identifies: boolean): Kind {
  if (typeof by === 'function') return 'key'
  if (by === undefined && identifies) {
    throw invalid(
      option,
      by,
      "With identify, say what the rule counts by: 'caller', 'pool', 'ip', 'all' or a function",
    )
  }
  const kind = checkChoice(option, by === undefined ? 'ip' : by, ['ip', 'caller', 'pool', 'all'] as const)
  if ((kind === 'caller' || kind === 'pool') && !identifies) {
    throw invalid(option, by, 'Add the option identify, which says who the caller is')
  }
  return kind
}

function checkPlans(option: string, plans: unknown, identifies: boolean): Map<string, Allowance> | undefined {
  if (plans === undefined) return undefined
  if (!isRecord(plans) || plans instanceof Map)
    throw invalid(option, plans, 'Use a plain object, such as { pro: 600 }')
  if (!identifies) throw invalid(option, plans, "Add the option identify, which gives the caller's plan")
  return new Map(
    Object.entries(plans).map(([plan, limit]) => {
      if (isAllowance(limit)) return [plan, limit]
      throw invalid(`${option}.${plan}`, limit, "Use a whole number, 0 or more, or 'unlimited'")
    }),
  )
}
