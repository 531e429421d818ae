import {
  checkCount,
  checkKeys,
  type Duration,
  invalid,
  isRecord,
  type WholeNumber,
} from '../../../internal/src/check.js'
import { MIDDLEWARE_OPTIONS, RULE_FIELDS } from '../../../internal/src/option-names.js'
import type { Reporter } from '../seam/reporter.js'
import type { FailureMode } from '../seam/store.js'
import { createQuota } from './quota.js'
import { type CompiledRule, compileRule } from './rule.js'
import { compileRules, type RuleListOptions } from './rule-list.js'

export const OPTIONS = ['rules', ...MIDDLEWARE_OPTIONS, ...RULE_FIELDS]

interface PolicyOptions extends RuleListOptions {
  identify?: unknown
  preflight?: { limit: WholeNumber; window: Duration } | 'skip' | undefined
}

/** A middleware's rules. */
export interface Policy {
  readonly rules: readonly CompiledRule[]
  /** What CORS preflights are charged to instead. */
  readonly preflight: CompiledRule | undefined
}

export function compilePolicy(
  options: PolicyOptions,
  onStoreFailure: FailureMode,
  reporter?: Reporter,
): Policy {
  const context = { identifies: options.identify !== undefined, onStoreFailure, reporter }
  const rules = compileRules(options, RULE_FIELDS, (rule, label) => compileRule(rule, label, context))
  return { rules, preflight: preflightRule(options.preflight, rules, onStoreFailure) }
}

function preflightRule(
  preflight: PolicyOptions['preflight'] = { limit: 600, window: '1m' },
  rules: readonly CompiledRule[],
  onStoreFailure: FailureMode,
): CompiledRule | undefined {
  if (preflight === 'skip') return undefined
  if (!isRecord(preflight)) throw invalid('preflight', preflight, "Use { limit, window } or 'skip'")
  checkKeys('preflight', preflight, ['limit', 'window'])
  checkCount('preflight.limit', preflight.limit)
  const headers = rules.some((rule) => rule.headers)
  const context = { identifies: false, onStoreFailure }
  const rule = compileRule({ ...preflight, name: 'preflight', headers }, 'preflight.', context)
  // Named in the store after this middleware's first rule, so that stacked ones do not charge one bucket twice.
  const { id } = createQuota(['preflight'], { ...rule.quota, name: rules[0]?.quota.name ?? '' })
  const quota = { ...rule.quota, id }
  return { ...rule, quota, sharedQuota: quota }
}
