import type { Steps } from '../../../internal/src/awaitable.js'
import { invalidResult, isCount } from '../../../internal/src/check.js'
import { countsSlots } from '../../../internal/src/counting.js'
import type { Bucket, Quota } from '../store.js'
import { subjectOf } from './quota.js'
import { type Allowance, asError, type Caller, isKey, isNothing, type RateLimitRequest } from './request.js'
import type { CompiledRule } from './rule.js'

/** A bucket, and the rule that it is for. */
export interface RuleBucket<Native> extends Bucket {
  readonly rule: CompiledRule<Native>
}

/**
 * A bucket for each rule that binds the request. A `by` function that fails adds to `errors`, and a request with
 * errors counts by its address. Throws if any other function fails, since nobody can then tell what to charge.
 */
export function* bucketsFor<Native>(
  rules: readonly CompiledRule<Native>[],
  request: RateLimitRequest<Native>,
  caller: Caller | undefined,
  ipGroup: string,
  errors: Error[],
): Steps<RuleBucket<Native>[]> {
  const identified = errors.length === 0
  const buckets: RuleBucket<Native>[] = []
  try {
    for (const rule of rules) {
      if (rule.skip && checkFlag('skip', rule.quota, yield rule.skip(request, caller))) continue
      let limit = allowanceOf(rule, caller) ?? rule.limit
      if (limit === 'unlimited') continue
      if (typeof limit === 'function') limit = checkAmount(rule, 'limit', yield limit(request, caller))
      let { cost } = rule
      if (typeof cost === 'function') cost = checkAmount(rule, 'cost', yield cost(request, caller))

      let key: string | number | undefined
      try {
        if (rule.key && identified) key = checkKey(rule, yield rule.key(request, caller))
      } catch (thrown) {
        errors.push(asError(thrown))
      }
      buckets.push({ quota: rule.quota, subject: subjectFor(rule, ipGroup, caller, key), limit, cost, rule })
    }
  } catch (thrown) {
    throw errors[0] ?? asError(thrown)
  }
  return buckets
}

/** The caller's own limit, or its plan's. Undefined if the rule's own number holds. */
export function allowanceOf<Native>(
  rule: CompiledRule<Native>,
  caller: Caller | undefined,
): Allowance | undefined {
  if (!caller) return rule.plans?.get('anonymous')
  const { name } = rule.quota
  const own = caller.limits && Object.hasOwn(caller.limits, name) ? caller.limits[name] : undefined
  return own ?? (caller.plan ? rule.plans?.get(caller.plan) : undefined)
}

/** Leaving a header out never escapes a rule: with no caller or key, the address is counted. */
export function subjectFor<Native>(
  { by, quota }: CompiledRule<Native>,
  ipGroup: string,
  caller: Caller | undefined,
  key: string | number | undefined,
): string {
  if (by === 'all') return subjectOf(by, 'all', quota.name)
  if (by === 'key' && key !== undefined) return subjectOf(by, 'key', String(key))
  if (by === 'pool' && isKey(caller?.pool)) return subjectOf('caller', 'pool', String(caller.pool))
  if ((by === 'pool' || by === 'caller') && caller) return subjectOf('caller', 'caller', String(caller.id))
  return subjectOf(by, 'ip', ipGroup)
}

export function checkAmount<Native>(
  { quota }: CompiledRule<Native>,
  field: 'limit' | 'cost',
  result: unknown,
): number {
  if (isCount(result)) return result
  const option = countsSlots(quota) ? 'concurrency' : field
  throw invalidResult(`${option} of rule '${quota.name}'`, result, 'Return a whole number, 0 or more')
}

export function checkFlag(field: 'skip' | 'refundWhen', quota: Quota, result: unknown): boolean {
  if (result === true || isNothing(result)) return result === true
  throw invalidResult(`${field} of rule '${quota.name}'`, result, 'Return true or false')
}

function checkKey<Native>({ quota }: CompiledRule<Native>, result: unknown): string | number | undefined {
  if (isKey(result)) return result
  if (isNothing(result)) return undefined
  throw invalidResult(`by of rule '${quota.name}'`, result, 'Return a string, or undefined')
}
