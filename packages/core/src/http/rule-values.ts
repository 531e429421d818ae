// Calls the functions of a request's rules: `skip`, `limit`, `cost` and `by`, in that order.

import { type Awaitable, isPending, run, type Steps } from '../../../internal/src/awaitable.js'
import { readCount } from '../../../internal/src/check.js'
import { countsSlots, NO_LIMIT } from '../../../internal/src/counting.js'
import { invalidResult } from '../../../internal/src/invalid.js'
import { limitOf, subjectUnder } from '../engine/charges.js'
import type { Controls } from '../engine/controls/controls.js'
import type { RuleValues, Visit } from '../engine/visit.js'
import { ALLOWANCES, readAllowance, toLimit } from '../rules/caller.js'
import { costRemedy } from '../rules/costs.js'
import { isNothing } from '../rules/id.js'
import { asError, type RateLimitRequest, withIp } from '../rules/request.js'
import type { CompiledRule } from '../rules/rule.js'
import type { Quota } from '../seam/store.js'
import { type Failures, noteFailure } from './who/visit.js'

export const hasFunctions = (rule: CompiledRule): boolean => rule.key !== undefined || isMeasured(rule)

const isMeasured = ({ skip, limit, cost }: CompiledRule) =>
  skip !== undefined || typeof limit === 'function' || typeof cost === 'function'

/** What the functions are called for. */
interface Asking {
  readonly visit: Visit & Failures
  readonly request: RateLimitRequest
  readonly controls: Controls | undefined
}

/**
 * The values of each of the visit's rules. A `by` function that fails is noted on the visit. Throws if any other
 * function fails, since nobody can then tell what to charge.
 */
export function valuesFor(
  asking: Asking,
  found = new Array<RuleValues>(asking.visit.rules.length),
  first = 0,
): Awaitable<RuleValues[]> {
  for (let i = first; i < found.length; i++) {
    const rule = asking.visit.rules[i] as CompiledRule
    const values = { skip: false, limit: undefined, cost: undefined, key: undefined }
    found[i] = values
    const work = isMeasured(rule) ? run(callAll(asking, rule, values)) : findKey(asking, rule, values)
    if (work) return work.then(valuesFor.bind(undefined, asking, found, i + 1))
  }
  return found
}

function* callAll(asking: Asking, rule: CompiledRule, values: RuleValues): Steps<void> {
  const { visit, request, controls } = asking
  const { quota, skip, limit, cost } = rule
  const { caller } = visit
  let failure: Error | undefined
  try {
    values.skip = skip !== undefined && checkFlag('skip', quota, yield skip(request, caller))
    if (values.skip) return
    try {
      // It is called even while a control wins over it, as that may end before the request is decided.
      if (typeof limit === 'function' && limitOf(rule, caller) === undefined)
        values.limit = checkLimit(quota, yield limit(request, caller))
    } catch (thrown) {
      failure = asError(thrown)
      if (!controls?.affects(rule)) throw failure
    }
    if (typeof cost === 'function' && !skipIfUnlimited(asking, rule, values))
      values.cost = checkCost(quota, yield cost(request, caller))
    yield findKey(asking, rule, values)
    if (!failure) return
    // A control that wins over the limit stands in for one that could not be found.
    const override = controls?.overrideFor(rule, subjectUnder(rule, visit, values.key))
    values.limit = override?.limit ?? limitOf(rule, caller, controls)
    if (values.limit === undefined) throw failure
  } catch (thrown) {
    throw visit.error ?? asError(thrown)
  }
}

function findKey(asking: Asking, rule: CompiledRule, values: RuleValues): Promise<void> | undefined {
  const { visit, request } = asking
  if (!rule.key || visit.identifyError || skipIfUnlimited(asking, rule, values)) return
  try {
    const key = rule.key(grouped(visit, request), visit.caller)
    if (isPending(key))
      return Promise.resolve(key).then(
        (found) => void Object.assign(values, { key: found }),
        (thrown) => noteFailure(visit, thrown),
      )
    values.key = key
  } catch (thrown) {
    noteFailure(visit, thrown)
  }
}

/** A window that cannot limit this caller needs none of its further functions. Returns whether it is skipped. */
function skipIfUnlimited({ visit, controls }: Asking, rule: CompiledRule, values: RuleValues): boolean {
  const isUnlimited = limitOf(rule, visit.caller, undefined, values.limit) === NO_LIMIT
  values.skip = isUnlimited && !rule.terms && !controls?.affects(rule)
  return values.skip
}

/** The request as a `by` function sees it. With the whole of an IPv6 address, a client could change its key at will. */
function grouped({ address }: Visit, request: RateLimitRequest): RateLimitRequest {
  return !address || request.ip === address.group
    ? request
    : withIp(request, address.group.replace(/\/\d+$/, ''))
}

function checkLimit(quota: Quota, result: unknown): number {
  const limit = readAllowance(result)
  if (limit !== undefined) return toLimit(limit)
  const option = countsSlots(quota) ? 'concurrency' : 'limit'
  throw invalidResult(`${option} of rule '${quota.name}'`, result, `Return ${ALLOWANCES}`)
}

function checkCost(quota: Quota, result: unknown): number {
  const cost = readCount(result)
  if (cost !== undefined) return cost
  throw invalidResult(`cost of rule '${quota.name}'`, result, `Return ${costRemedy(result)}`)
}

export function checkFlag(field: 'skip' | 'refundWhen', quota: Quota, result: unknown): boolean {
  if (result === true || isNothing(result)) return result === true
  throw invalidResult(`${field} of rule '${quota.name}'`, result, 'Return true or false')
}
