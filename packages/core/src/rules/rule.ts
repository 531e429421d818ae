import {
  checkChoice,
  checkCount,
  checkFunction,
  checkKeys,
  checkName,
  isRecord,
  listOf,
} from '../../../internal/src/check.js'
import { checkDuration, warnIfSeconds } from '../../../internal/src/duration.js'
import { invalid } from '../../../internal/src/invalid.js'
import { RULE_FIELDS, WINDOW_FIELDS } from '../../../internal/src/option-names.js'
import { LONGEST_TIMER_MS } from '../../../internal/src/timers.js'
import type { Reporter } from '../seam/reporter.js'
import type { FailureMode, Quota } from '../seam/store.js'
import { type CountedBy, compileBy, type Identities } from './by.js'
import { type Calendar, createCalendar } from './calendar.js'
import { type Allowance, checkAllowance } from './caller.js'
import { checkCost } from './costs.js'
import type { RuleFields } from './options.js'
import { compileRoutes, type Routes } from './patterns.js'
import { createQuota, prefetched } from './quota.js'
import type { RequestFunction } from './request.js'
import { Terms } from './terms.js'

const WINDOW_FOR_EACH_PLAN =
  "For other lengths of time, write a rule for each plan, and make its other plans 'unlimited'"

/** A rule that has been checked, with its defaults filled in. */
export interface CompiledRule extends CountedBy, Routes {
  readonly quota: Quota
  /** The quota as a shared store keeps it. It differs under `prefetch`. */
  readonly sharedQuota: Quota
  readonly title: string | undefined
  readonly unit: string | undefined
  /** These two are for a rule with a `period`. */
  readonly calendar: Calendar | undefined
  readonly terms: Terms | undefined
  readonly skip: RequestFunction<unknown, unknown> | undefined
  /** For a concurrency rule too. */
  readonly limit: number | RequestFunction<unknown, unknown>
  readonly cost: number | RequestFunction<unknown, unknown>
  readonly plans: ReadonlyMap<string, Allowance> | undefined
  readonly refundWhen: RuleFields['refundWhen']
  /** Lowest first. */
  readonly warnAt: readonly number[]
  readonly maxHoldMs: number
  readonly headers: boolean
}

export interface RuleContext extends Identities {
  onStoreFailure: FailureMode
  reporter?: Reporter | undefined
}

/** `label` begins the name of each field in errors: `rules[0].`, or nothing for an inline rule. */
export function compileRule(rule: RuleFields, label: string, context: RuleContext): CompiledRule {
  checkKeys(label.slice(0, -1), rule, [...RULE_FIELDS, 'onStoreFailure'])
  const { concurrency, cost = 1, blockFor, maxHold = '30s', shadow = false, headers = true } = rule
  const { onStoreFailure = context.onStoreFailure, prefetch = false } = rule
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
  const { by, key, subjectOf } = compileBy(`${label}by`, rule.by, name, context)
  const calendar = checkCalendar(label, rule)
  if (calendar && prefetch) throw invalid(`${label}prefetch`, prefetch, 'It goes only with a window')

  const quota = createQuota(
    by,
    {
      name,
      windowMs: isConcurrency
        ? 0
        : (calendar?.windowMs ?? checkLength(`${label}window`, rule.window, context.reporter)),
      blockMs: blockFor === undefined ? 0 : checkLength(`${label}blockFor`, blockFor, context.reporter),
      shadow: checkChoice(`${label}shadow`, shadow, [true, false]),
      onStoreFailure: checkFailureMode(`${label}onStoreFailure`, onStoreFailure),
      prefetch: checkChoice(`${label}prefetch`, prefetch, [true, false]),
    },
    calendar?.period,
  )

  const compiled: CompiledRule = {
    quota,
    sharedQuota: quota.prefetch ? prefetched(quota) : quota,
    title: checkText(`${label}title`, rule.title),
    unit: checkText(`${label}unit`, rule.unit),
    calendar,
    terms: calendar && new Terms(calendar, quota),
    ...compileRoutes(label, rule.match, rule.except),
    by,
    key,
    subjectOf,
    skip: checkFunction(`${label}skip`, rule.skip),
    limit,
    cost: typeof cost === 'function' ? cost : checkCost(`${label}cost`, cost),
    plans: checkPlans(`${label}plans`, rule.plans, context.identifies),
    refundWhen: checkFunction(`${label}refundWhen`, rule.refundWhen),
    warnAt: checkShares(`${label}warnAt`, rule.warnAt),
    maxHoldMs: checkDuration(`${label}maxHold`, maxHold, LONGEST_TIMER_MS),
    headers: checkChoice(`${label}headers`, headers, [true, false]) && !shadow,
  }
  warnIfCostNeverFits(compiled, context.reporter)
  return compiled
}

/** A limit of 0 is meant to refuse everyone. Any other that is below the cost is probably a slip. */
function warnIfCostNeverFits(
  { quota, cost, limit, plans = new Map() }: CompiledRule,
  reporter?: Reporter,
): void {
  if (typeof cost !== 'number') return
  const tooLow = [['', limit], ...plans]
    .filter(([, most]) => typeof most === 'number' && most > 0 && most < cost)
    .map(([plan, most]) => `${plan ? `plan '${plan}'` : 'its own limit'} (${most})`)
  if (tooLow.length === 0) return
  reporter?.warnOnce(
    `cost ${quota.name}`,
    `rule '${quota.name}' has a cost of ${cost}, so it refuses every request under ${tooLow.join(' and ')}. Lower the cost or raise the limit.`,
  )
}

function checkShares(option: string, value: unknown = []): number[] {
  const shares = listOf(value).map((share) => (typeof share === 'string' ? Number(share) : share))
  if (shares.every((share): share is number => typeof share === 'number' && share > 0 && share <= 1))
    return [...new Set(shares)].sort((a, b) => a - b)
  throw invalid(
    option,
    value,
    'Use a share of the limit above 0 and up to 1, such as 0.8 for 80%, or a list of them',
  )
}

function checkText(option: string, value: unknown): string | undefined {
  if (value === undefined || (typeof value === 'string' && value.trim())) return value?.trim()
  throw invalid(option, value, 'Use a few words of text')
}

export function checkFailureMode(option: string, value: unknown): FailureMode {
  return checkChoice(option, value, ['local', 'allow', 'refuse'] as const)
}

function checkCountOrFunction(option: string, value: RuleFields['limit']) {
  return typeof value === 'function' ? value : checkCount(option, value)
}

function checkCalendar(label: string, { period, timeZone, window }: RuleFields): Calendar | undefined {
  if (period === undefined && timeZone === undefined) return undefined
  if (period === undefined) throw invalid(`${label}timeZone`, timeZone, 'It goes only with period')
  if (window !== undefined)
    throw invalid(`${label}window`, window, 'It does not go with period: use one, or two rules')
  return createCalendar(label, period, timeZone)
}

/** A window or a lockout. */
function checkLength(option: string, value: unknown, reporter: Reporter | undefined): number {
  if (typeof value === 'function')
    throw invalid(option, value, `It is the same for all callers. ${WINDOW_FOR_EACH_PLAN}`)
  const ms = checkDuration(option, value)
  warnIfSeconds(option, value, reporter)
  return ms
}

function checkPlans(option: string, plans: unknown, identifies: boolean): Map<string, Allowance> | undefined {
  if (plans === undefined) return undefined
  if (!isRecord(plans) || plans instanceof Map)
    throw invalid(option, plans, 'Use a plain object, such as { pro: 600 }')
  if (!identifies) throw invalid(option, plans, "Add the option identify, which gives the caller's plan")
  return new Map(
    Object.entries(plans).map(([plan, limit]) => {
      if (isRecord(limit))
        throw invalid(`${option}.${plan}`, limit, `A plan has only a limit. ${WINDOW_FOR_EACH_PLAN}`)
      return [plan, checkAllowance(`${option}.${plan}`, limit)]
    }),
  )
}
