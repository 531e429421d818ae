import type { Steps } from '../awaitable.js'
import { invalidResult, isCount } from '../check.js'
import { subjectOf } from '../quota.js'
import type { Bucket, Quota } from '../store.js'
import type { MiddlewareOptions } from './options.js'
import {
  type Allowance,
  type Caller,
  checkCaller,
  isKey,
  isNothing,
  type RateLimitRequest,
} from './request.js'
import type { CompiledRule } from './rule.js'

/** A bucket, and the rule that it is for. */
export interface Item<Native> extends Bucket {
  readonly rule: CompiledRule<Native>
}

/** A request whose client is known. */
export interface Visit<Native> {
  readonly request: RateLimitRequest<Native>
  readonly rules: readonly CompiledRule<Native>[]
  /** What the client's address is counted under. */
  readonly ipGroup: string
  readonly error: Error | undefined
}

/** What a request is to be charged. */
export interface Bill<Native> {
  readonly request: RateLimitRequest<Native>
  readonly items: readonly Item<Native>[]
  readonly caller: Caller | undefined
  /** Why the request could not be identified. It counts by IP, and then fails if it is admitted. */
  readonly error: Error | undefined
}

/** Frameworks take some thrown values, such as `undefined` and `'route'`, as leave to carry on. */
export function asError(thrown: unknown): Error {
  return thrown instanceof Error
    ? thrown
    : new Error('slidegate: a function threw what is no Error.', { cause: thrown })
}

/** Throws if it cannot tell what a rule asks of the request. */
export function* itemize<Native>(
  visit: Visit<Native>,
  identify: MiddlewareOptions<Native>['identify'],
): Steps<Bill<Native>> {
  const { request, rules, ipGroup } = visit
  let { error } = visit
  let caller: Caller | undefined
  try {
    if (identify) caller = checkCaller('identify', yield identify(request))
  } catch (thrown) {
    error ??= asError(thrown)
  }
  const identified = !error

  const items: Item<Native>[] = []
  try {
    for (let i = 0; i < rules.length; i++) {
      const rule = rules[i] as CompiledRule<Native>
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
        error ??= asError(thrown)
      }
      items.push({ quota: rule.quota, subject: subjectFor(rule, ipGroup, caller, key), limit, cost, rule })
    }
  } catch (thrown) {
    throw error ?? asError(thrown)
  }
  return { request, items, caller, error }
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
  const option = quota.windowMs === 0 ? 'concurrency' : field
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
