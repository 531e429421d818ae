// Calls the functions of a request's rules: `skip`, `limit`, `cost` and `by`, in that order.

import { type Awaitable, andThen, isPending, run, type Steps } from '../../../internal/src/awaitable.js'
import { readCount } from '../../../internal/src/check.js'
import { countsSlots } from '../../../internal/src/counting.js'
import { invalidResult } from '../../../internal/src/invalid.js'
import { limitOf, subjectUnder } from '../engine/charges.js'
import type { Controls } from '../engine/controls/controls.js'
import type { RuleValues, Visit } from '../engine/visit.js'
import type { Key } from '../rules/by.js'
import { ALLOWANCES, readAllowance, toLimit } from '../rules/caller.js'
import { isNothing } from '../rules/id.js'
import { asError, type RateLimitRequest, withIp } from '../rules/request.js'
import type { CompiledRule } from '../rules/rule.js'
import type { Quota } from '../seam/store.js'
import { ask, type Failures } from './who/visit.js'

export const hasFunctions = (rule: CompiledRule): boolean => rule.key !== undefined || isMeasured(rule)

const isMeasured = ({ skip, limit, cost }: CompiledRule) =>
  skip !== undefined || typeof limit === 'function' || typeof cost === 'function'

/**
 * The values of each of the visit's rules. A `by` function that fails is noted on the visit. Throws if any other
 * function fails, since nobody can then tell what to charge.
 */
export function valuesFor(
  visit: Visit & Failures,
  request: RateLimitRequest,
  controls: Controls | undefined,
  found: RuleValues[] = [],
): Awaitable<RuleValues[]> {
  const { rules, caller } = visit

  /** A rule that cannot limit this caller is skipped, and its further functions are not called. */
  function applies(rule: CompiledRule, values: RuleValues): boolean {
    values.skip ||=
      limitOf(rule, caller, undefined, values.limit) === Infinity && !controls?.hasOverrides(rule)
    return !values.skip
  }

  function findKey(rule: CompiledRule, values: RuleValues): Awaitable<void> {
    const { key } = rule
    if (!key || visit.identifyError || !applies(rule, values)) return
    const take = (given: Key) => {
      values.key = given
    }
    return ask(visit, () => key(grouped(visit, request), caller), take)
  }

  function* callAll(rule: CompiledRule, values: RuleValues): Steps<void> {
    const { quota, skip, limit, cost } = rule
    try {
      values.skip = skip !== undefined && checkFlag('skip', quota, yield skip(request, caller))
      let failure: { thrown: unknown } | undefined
      try {
        if (!values.skip && typeof limit === 'function' && limitOf(rule, caller) === undefined)
          values.limit = checkLimit(quota, yield limit(request, caller))
      } catch (thrown) {
        if (!controls?.hasOverrides(rule)) throw thrown
        failure = { thrown }
      }
      if (typeof cost === 'function' && applies(rule, values))
        values.cost = checkCost(quota, yield cost(request, caller))
      yield findKey(rule, values)
      if (!failure) return
      // An override wins over the limit, so it stands in for one that could not be found.
      values.limit = controls?.overrideFor(rule, subjectUnder(rule, visit, values.key))
      if (values.limit === undefined) throw failure.thrown
    } catch (thrown) {
      throw visit.error ?? asError(thrown)
    }
  }

  while (found.length < rules.length) {
    const rule = rules[found.length] as CompiledRule
    const values = { skip: false, limit: undefined, cost: undefined, key: undefined }
    found.push(values)
    const work = isMeasured(rule) ? run(callAll(rule, values)) : findKey(rule, values)
    if (isPending(work)) return andThen(work, () => valuesFor(visit, request, controls, found))
  }
  return found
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
  throw invalidResult(`cost of rule '${quota.name}'`, result, 'Return a whole number, 0 or more')
}

export function checkFlag(field: 'skip' | 'refundWhen', quota: Quota, result: unknown): boolean {
  if (result === true || isNothing(result)) return result === true
  throw invalidResult(`${field} of rule '${quota.name}'`, result, 'Return true or false')
}
