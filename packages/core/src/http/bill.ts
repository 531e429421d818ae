import type { Steps } from '../../../internal/src/awaitable.js'
import { invalidResult, isCount } from '../../../internal/src/check.js'
import type { Decision } from '../decision.js'
import { plus } from '../list.js'
import { subjectOf } from '../quota.js'
import type { Bucket, Quota } from '../store.js'
import { type Client, UNKNOWN } from './client-address.js'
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

/** What a request is to be charged. It is filled in as the request is looked into. */
export interface Bill<Native> {
  readonly request: RateLimitRequest<Native> & { ip: string }
  readonly rules: readonly CompiledRule<Native>[]
  client: Client
  /** The decision that an earlier middleware left on the request. */
  readonly earlier: Decision | undefined
  items: readonly Item<Native>[]
  caller: Caller | undefined
  /** Why the request could not be identified. It counts by IP, and then fails if it is admitted. */
  error: Error | undefined
}

/** Frameworks take some thrown values, such as `undefined` and `'route'`, as leave to carry on. */
export function asError(thrown: unknown): Error {
  return thrown instanceof Error
    ? thrown
    : new Error('slidegate: a function threw what is no Error.', { cause: thrown })
}

/** Fills in the caller and the items. Throws if it cannot tell what a rule asks of the request. */
export function* itemize<Native>(
  bill: Bill<Native>,
  identify: MiddlewareOptions<Native>['identify'],
): Steps<Bill<Native>> {
  const { request, rules, client } = bill
  try {
    if (identify) bill.caller = checkCaller('identify', yield identify(request))
  } catch (thrown) {
    bill.error ??= asError(thrown)
  }
  const { caller } = bill
  const identified = !bill.error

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
        bill.error ??= asError(thrown)
      }
      const subject = subjectFor(rule, client.address?.group ?? UNKNOWN, caller, key)
      bill.items = plus(bill.items, { quota: rule.quota, subject, limit, cost, rule })
    }
  } catch (thrown) {
    throw bill.error ?? asError(thrown)
  }
  return bill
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
