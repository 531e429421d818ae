import { checkKeys, listOf } from '../../internal/src/check.js'
import { frontOf } from '../../internal/src/front.js'
import { readSetup } from './engine/setup.js'
import type { RateLimitOptions } from './http/options.js'
import type { LimiterOptions } from './limiter/options.js'
import { compileLimiterRules } from './limiter/rules.js'
import { memoryStore } from './memory/memory-store.js'
import type { Caller } from './rules/caller.js'
import type { RuleFields } from './rules/options.js'
import { compilePolicy, OPTIONS } from './rules/policy.js'
import type { CompiledRule } from './rules/rule.js'
import { type RuleSummary, summaryOf } from './rules/summary.js'
import type { FailureMode } from './seam/store.js'

/** A rule as plain data. `'variable'` stands for what a function decides, and `null` for what is not set. */
export interface RuleDescription extends Omit<RuleSummary, 'by'> {
  timeZone: string | null
  by: ('ip' | 'caller' | 'pool' | 'all' | 'variable')[]
  /** As written. Empty for every request. */
  match: string[]
  except: string[]
  skip: 'variable' | null
  cost: number | 'variable'
  refundWhen: 'variable' | null
  blockForMs: number | null
  warnAt: number[]
  headers: boolean
  onStoreFailure: FailureMode
}

export interface PolicyDescription {
  rules: RuleDescription[]
  /** The limit on CORS preflights, by IP. */
  preflight: { limit: number; windowMs: number } | null
  exemptIps: string[]
}

/**
 * The policy as plain JSON. It calls none of its functions, and throws on a bad rule as `rateLimit` does.
 * Options that only `createLimiter` accepts, such as `by: 'caller'` with no `identify`, are read as it reads them.
 */
export function describePolicy<Native, Who extends Caller = Caller>(
  given: RateLimitOptions<Native, Who> | LimiterOptions,
): PolicyDescription {
  const options = given as RateLimitOptions
  checkKeys('the options of rateLimit', options, OPTIONS)
  const setup = readSetup({ store: memoryStore(), onStoreFailure: options.onStoreFailure, logger: false })
  const { rules, preflight } =
    frontOf(options) === 'limiter'
      ? { rules: compileLimiterRules(given as LimiterOptions, setup), preflight: undefined }
      : compilePolicy(options, setup.onStoreFailure)
  return {
    rules: rules.map((rule, i) => describeRule(rule, options.rules?.[i] ?? options)),
    preflight: preflight ? { limit: preflight.limit as number, windowMs: preflight.quota.windowMs } : null,
    exemptIps: texts(options.exemptIps),
  }
}

function describeRule(
  rule: CompiledRule,
  { match, except, by }: Pick<RuleFields, 'match' | 'except' | 'by'>,
): RuleDescription {
  const { quota, calendar } = rule
  // With no function written, a key is the one that `createLimiter` is called with.
  const keyed = by === undefined ? 'caller' : 'variable'
  return {
    ...summaryOf(rule),
    timeZone: calendar?.timeZone ?? null,
    by: rule.by.map((kind) => (kind === 'key' || kind === 'preflight' ? keyed : kind)),
    match: texts(match),
    except: texts(except),
    skip: rule.skip ? 'variable' : null,
    cost: typeof rule.cost === 'number' ? rule.cost : 'variable',
    refundWhen: rule.refundWhen ? 'variable' : null,
    blockForMs: quota.blockMs || null,
    warnAt: [...rule.warnAt],
    headers: rule.headers,
    onStoreFailure: quota.onStoreFailure,
  }
}

function texts(written: string | readonly string[] = []): string[] {
  return listOf(written).map((text) => text.trim())
}
