import { type Steps, settled } from '../awaitable.js'
import { invalidResult, isCount } from '../check.js'
import { subjectOf } from '../quota.js'
import type { Bucket } from '../store.js'
import type { MiddlewareOptions } from './options.js'
import {
  type Allowance,
  type Caller,
  checkCaller,
  isKey,
  isNothing,
  type RateLimitRequest,
  type RequestFunction,
} from './request.js'
import type { CompiledRule } from './rule.js'

/** A bucket, and the rule that it is for. */
export interface Item<Native> extends Bucket {
  readonly rule: CompiledRule<Native>
}

/** What a request is to be charged. */
export interface Bill<Native> {
  readonly request: RateLimitRequest<Native>
  /** What the request's address is counted under. */
  readonly ipGroup: string
  readonly items: Item<Native>[]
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

/** Fills in the bill's caller and items. Throws if it cannot tell what a rule asks of the request. */
export function* itemize<Native>(
  bill: Bill<Native>,
  rules: readonly CompiledRule<Native>[],
  identify: MiddlewareOptions<Native>['identify'],
): Steps<void> {
  const { request } = bill
  try {
    if (identify) bill.caller = checkCaller('identify', yield* settled(identify(request)))
  } catch (error) {
    bill.error ??= asError(error)
  }
  const { caller } = bill
  const identified = !bill.error

  for (const rule of rules) {
    if (rule.skip && isSkipped(rule, yield* settled(rule.skip(request, caller)))) continue
    const allowance = allowanceOf(rule, caller) ?? rule.limit
    if (allowance === 'unlimited') continue
    const limit = typeof allowance === 'number' ? allowance : yield* amount(bill, rule, 'limit', allowance)
    const cost = typeof rule.cost === 'number' ? rule.cost : yield* amount(bill, rule, 'cost', rule.cost)
    const key = rule.key && identified ? yield* keyOf(bill, rule, rule.key) : undefined
    bill.items.push({
      quota: rule.quota,
      subject: subjectFor(rule, bill.ipGroup, caller, key),
      limit,
      cost,
      rule,
    })
  }
}

/** The caller's own limit, or its plan's. Undefined if the rule's own number holds. */
export function allowanceOf<Native>(
  rule: CompiledRule<Native>,
  caller: Caller | undefined,
): Allowance | undefined {
  if (!caller) return rule.plans.get('anonymous')
  const { name } = rule.quota
  const own = caller.limits && Object.hasOwn(caller.limits, name) ? caller.limits[name] : undefined
  return own ?? (caller.plan ? rule.plans.get(caller.plan) : undefined)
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

export function* amount<Native>(
  { request, caller }: Pick<Bill<Native>, 'request' | 'caller'>,
  { quota }: CompiledRule<Native>,
  field: 'limit' | 'cost',
  compute: RequestFunction<Native, number>,
): Steps<number> {
  const result = yield* settled(compute(request, caller))
  if (isCount(result)) return result
  const option = quota.windowMs === 0 ? 'concurrency' : field
  throw invalidResult(`${option} of rule '${quota.name}'`, result, 'Return a whole number, 0 or more')
}

function isSkipped<Native>({ quota }: CompiledRule<Native>, result: unknown): boolean {
  if (result === true || isNothing(result)) return result === true
  throw invalidResult(`skip of rule '${quota.name}'`, result, 'Return true or false')
}

function* keyOf<Native>(
  bill: Bill<Native>,
  { quota }: CompiledRule<Native>,
  compute: RequestFunction<Native, unknown>,
): Steps<string | number | undefined> {
  try {
    const key = yield* settled(compute(bill.request, bill.caller))
    if (isKey(key)) return key
    if (!isNothing(key))
      throw invalidResult(`by of rule '${quota.name}'`, key, 'Return a string, or undefined')
  } catch (error) {
    bill.error ??= asError(error)
  }
  return undefined
}
