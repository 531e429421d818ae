import type { WholeNumber } from '../../../internal/src/check.js'
import type { Duration } from '../../../internal/src/duration.js'
import type { LIMITER_RULE_FIELDS } from '../../../internal/src/option-names.js'
import type { EngineOptions, SubjectOptions } from '../engine/setup.js'
import type { Cost } from '../rules/costs.js'
import type { Measure, RuleFields } from '../rules/options.js'

type SharedField = Exclude<(typeof LIMITER_RULE_FIELDS)[number], 'limit' | 'concurrency' | 'by'>

interface LimiterRuleFields extends Pick<RuleFields, SharedField> {
  /** The most that one bucket may spend in any one window or period. A whole number; 0 refuses all. */
  limit?: WholeNumber | undefined
  /** Instead of `limit` and `window`: the most calls of `run` whose work may be going on at once. */
  concurrency?: WholeNumber | undefined
  /**
   * What a bucket belongs to: the address, the caller, its pool (the caller, if it has none), the key, or everyone
   * together. A list has a bucket for each combination. The address stands in for a missing caller or key.
   * @default 'caller' in `rules` and with a `period`; otherwise the key, or else the caller
   */
  by?: Part | 'all' | readonly Part[] | undefined
}

type Part = 'ip' | 'caller' | 'pool' | 'key'

/** The fields of a rule that need no request. */
export type LimiterRule = LimiterRuleFields & Measure

/** Either `rules`, or the fields of one rule inline. */
export type LimiterOptions = LimiterFields & (Measure | { rules: NonNullable<unknown> })

interface LimiterFields extends EngineOptions, SubjectOptions, Omit<LimiterRuleFields, 'name'> {
  /** A call is charged to every rule, or to none. */
  rules?: readonly LimiterRule[] | undefined
  /**
   * The inline rule's name, which appears in decisions, events and store keys. Required with a `store`.
   * @default 'default'
   */
  name?: string | undefined
  /**
   * The most calls that may be waiting at once, over all keys.
   * @default 100_000
   */
  maxQueue?: WholeNumber | undefined
}

export interface ConsumeOptions {
  /**
   * How much of the limit this takes: a number for every rule, or numbers by rule name.
   * @default 1, also for a rule that is not named
   */
  cost?: Cost | undefined
}

export interface WaitOptions extends ConsumeOptions {
  /**
   * Ends the wait with the signal's reason. Nothing is spent.
   * @default none
   */
  signal?: AbortSignal | undefined
  /**
   * Rejects with a `TimeoutError` as soon as the wait is known to be longer than this.
   * @default no bound
   */
  maxWait?: Duration | undefined
}

export interface RunOptions extends Omit<WaitOptions, 'maxWait'> {
  /**
   * How long to wait for quota or a slot. A longer wait is a refusal.
   * @default 0
   */
  maxWait?: Duration | undefined
}
