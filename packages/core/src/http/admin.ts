import { checkKeys, invalid, isRecord } from '../../../internal/src/check.js'
import type { Clock } from '../clock.js'
import { type Decider, peek } from '../decider.js'
import { type Decision, toDecision } from '../decision.js'
import { allowanceOf, checkAmount, subjectFor } from '../rules/buckets.js'
import { type Policy, ruleNamed } from '../rules/policy.js'
import { type Caller, checkCaller, isKey, type RequestFunction } from '../rules/request.js'
import type { CompiledRule } from '../rules/rule.js'
import { windowless } from '../store.js'
import type { Address } from './address.js'
import { UNKNOWN } from './client-address.js'

/** Whose bucket is meant. A `by: 'all'` rule needs none. */
export interface Subject {
  /** An address: under a `by: 'ip'` rule, or for the requests that had no caller or key. */
  ip?: string | undefined
  /** A caller as `identify` gives it. Its id alone stands for one with no plan, pool or limits. */
  caller?: Caller | Caller['id'] | undefined
  /** What the rule's `by` function returns. */
  key?: string | number | undefined
}

/** The methods that a middleware has besides being one. */
export interface Admin {
  /** Where a subject stands under a rule, and whether one more request would fit. Spends nothing. */
  peek(rule: string, subject?: Subject): Promise<Decision>
  /** Forgets a subject's hits under a rule, and lifts its lockout. Rejects if the store could not be told. */
  reset(rule: string, subject?: Subject): Promise<void>
}

export function createAdmin<Native>(
  policy: Policy<Native>,
  decider: Decider,
  clock: Clock,
  parse: (text: string) => Address | undefined,
): Admin {
  function resolve(rule: CompiledRule<Native>, subject: Subject) {
    checkKeys('the subject', subject, ['ip', 'caller', 'key'])
    const { ip, key } = subject
    const address = typeof ip === 'string' ? parse(ip) : undefined
    if (ip !== undefined && ip !== UNKNOWN && !address) throw invalid('subject.ip', ip, 'Pass an IP address')
    const caller = isKey(subject.caller) ? { id: subject.caller } : subject.caller
    if (caller !== undefined && !(isRecord(caller) && isKey(caller.id))) {
      throw invalid('subject.caller', caller, 'Pass an id, or { id, plan?, pool?, limits? }')
    }
    if (key !== undefined && !isKey(key)) throw invalid('subject.key', key, 'Pass a string that is not empty')

    const wanted = rule.by === 'pool' ? 'caller' : rule.by
    if (wanted !== 'all' && ip === undefined && subject[wanted as keyof Subject] === undefined) {
      throw new TypeError(
        `slidegate: rule '${rule.quota.name}' counts by ${rule.by}. Pass { ${wanted} } as the subject.`,
      )
    }
    return {
      caller: checkCaller('the subject', caller),
      ip: address?.text ?? UNKNOWN,
      bucket: {
        quota: rule.quota,
        subject: subjectFor(rule, address?.group ?? UNKNOWN, caller, key),
        limit: 0,
        cost: typeof rule.cost === 'number' ? rule.cost : 1,
      },
    }
  }

  return {
    async peek(name, subject = {}) {
      const rule = ruleNamed(policy, name)
      const { caller, ip, bucket } = resolve(rule, subject)
      const allowance = allowanceOf(rule, caller) ?? rule.limit
      if (allowance === 'unlimited') {
        const limit = Number.POSITIVE_INFINITY
        return toDecision(
          { ...bucket, limit },
          windowless(undefined, limit),
          false,
          clock.toUnix(clock.now()),
          false,
        )
      }
      const limit =
        typeof allowance === 'number' ? allowance : await limitWithoutRequest(rule, allowance, ip, caller)
      return (await peek(decider, { ...bucket, limit })).decision
    },

    async reset(name, subject = {}) {
      await decider.reset(resolve(ruleNamed(policy, name), subject).bucket)
    },
  }
}

/** `peek` has no request, so a limit that is a function gets a blank one. */
async function limitWithoutRequest<Native>(
  rule: CompiledRule<Native>,
  compute: RequestFunction<Native, number>,
  ip: string,
  caller: Caller | undefined,
): Promise<number> {
  const request = { method: 'GET', path: '/', ip, header: () => undefined, native: undefined as Native }
  try {
    return checkAmount(rule, 'limit', await compute(request, caller))
  } catch (cause) {
    const remedy = `Pass the limit with the subject: { caller: { id, limits: { '${rule.quota.name}': 100 } } }`
    throw new TypeError(
      `slidegate: the limit of rule '${rule.quota.name}' needs a request, and peek has none. ${remedy}.`,
      { cause },
    )
  }
}
