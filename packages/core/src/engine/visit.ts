import type { Key } from '../rules/by.js'
import type { Caller } from '../rules/caller.js'
import type { Costs } from '../rules/costs.js'
import type { CompiledRule } from '../rules/rule.js'
import type { Defer } from '../seam/store.js'
import type { Address } from './address.js'

/** A request or a call, as a front hands it to the engine: the rules that it is under, and who it is from. */
export interface Visit {
  rules: readonly CompiledRule[]
  /** The address as events show it, or `'unknown'`. Undefined if a call gave none. */
  ip: string | undefined
  address: Address | undefined
  caller: Caller | undefined
  /** The subject's key, or its keys. A request has none here, as each rule's `by` function finds its own. */
  key?: string | readonly string[] | undefined
  /** Whether the caller only stands for a bare key, which may be a secret and so stays out of events. */
  isBareKey?: boolean
  /** Whether the caller only stands for its pool. */
  isPool?: boolean
  /** How much is known of the caller or pool: only its id, or all its fields. Undefined if a subject gave some of them. */
  known?: 'id' | 'all' | undefined
  /** What the app's `lookup` gave for the subject, if it has been asked. */
  found?: Caller
  /** Whether a subject's address is in `exemptIps`. A request from there never becomes a visit. */
  isExempt?: boolean
  /** What a call says that it costs. */
  costs?: Costs
  /** For each of `rules`, once the app's functions have been called. */
  values?: readonly RuleValues[] | undefined
  defer: Defer
}

/** What one rule's functions gave for a request. */
export interface RuleValues {
  /** The rule does not apply. */
  skip: boolean
  /** `NO_LIMIT` for `'unlimited'`. */
  limit: number | undefined
  cost: number | undefined
  key: Key
}
