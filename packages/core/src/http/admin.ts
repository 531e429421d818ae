import { checkKeys, invalid, isRecord, listOf } from '../../../internal/src/check.js'
import type { Clock } from '../clock.js'
import { type Decider, peek } from '../decider.js'
import { type Decision, unlimited } from '../decision.js'
import { allowanceOf, bucketOf, checkLimit } from '../rules/buckets.js'
import type { Key } from '../rules/by.js'
import { type Allowance, asCaller, type Caller, checkCaller } from '../rules/caller.js'
import { type Id, isId } from '../rules/id.js'
import { type Policy, ruleNamed } from '../rules/policy.js'
import type { RequestFunction } from '../rules/request.js'
import type { CompiledRule } from '../rules/rule.js'
import type { SettleOptions } from '../settle.js'
import type { Address } from './address.js'
import { UNKNOWN } from './client-address.js'

/** Whose bucket is meant. A `by: 'all'` rule needs none. */
export interface Subject {
  /** An address: under a `by: 'ip'` rule, or for the requests that had no caller or key. */
  ip?: string | undefined
  /** A caller as `identify` gives it. Its id alone stands for one with no plan, pool or limits. */
  caller?: Caller | Id | undefined
  /** What the rule's `by` function returns. If `by` lists several functions, a list of what they return. */
  key?: Id | readonly Id[] | undefined
}

/** The methods that a middleware has besides being one. */
export interface Admin {
  /** Where a subject stands under a rule, and whether one more request would fit. Spends nothing. */
  peek(rule: string, subject?: Subject): Promise<Decision>
  /** Forgets a subject's hits under a rule, and lifts its lockout. Rejects if the store could not be told. */
  reset(rule: string, subject?: Subject): Promise<void>
  /** Forgets every count in the memory store, for tests. On a shared store it rejects. */
  resetAll(): Promise<void>
  /**
   * Replaces the estimate that a request was charged with its true cost, at most once. It is never refused.
   * `request` is the framework's own: Express's `req`, Koa's `ctx`, Hono's `c`.
   */
  settle(request: object, options: SettleOptions): Promise<void>
}

export function createAdmin<Native>(
  policy: Policy<Native>,
  decider: Decider,
  clock: Clock,
  parse: (text: string) => Address | undefined,
): Omit<Admin, 'settle'> {
  function resolve(rule: CompiledRule<Native>, subject: Subject) {
    checkKeys('the subject', subject, ['ip', 'caller', 'key'])
    const { ip, key } = subject
    const address = typeof ip === 'string' ? parse(ip) : undefined
    if (ip !== undefined && ip !== UNKNOWN && !address) throw invalid('subject.ip', ip, 'Pass an IP address')
    const given = asCaller(subject.caller)
    if (given !== undefined && !(isRecord(given) && isId(given.id))) {
      throw invalid('subject.caller', given, 'Pass an id, or { id, plan?, pool?, limits? }')
    }
    checkComplete(rule, subject)
    const caller = checkCaller('the subject', given)
    const cost = typeof rule.cost === 'number' ? rule.cost : 1
    const bucket = bucketOf(rule, address?.group ?? UNKNOWN, caller, keyOf(rule, key), 0, cost)
    return { caller, ip: address?.text ?? UNKNOWN, bucket }
  }

  return {
    async peek(name, subject = {}) {
      const rule = ruleNamed(policy, name)
      const { caller, ip, bucket } = resolve(rule, subject)
      let limit = allowanceOf(rule, caller) ?? rule.limit
      if (typeof limit === 'function') limit = await limitWithoutRequest(rule, limit, ip, caller)
      if (limit === 'unlimited') return unlimited(rule.quota, clock)
      return (await peek(decider, { ...bucket, limit })).decision
    },

    async reset(name, subject = {}) {
      await decider.reset(resolve(ruleNamed(policy, name), subject).bucket)
    },

    resetAll: async () => decider.resetAll(),
  }
}

/** An address stands in for a missing caller or key, as it does in a request. */
function checkComplete<Native>({ by, quota }: CompiledRule<Native>, subject: Subject): void {
  if (by === 'all' || subject.ip !== undefined) return
  const wanted = new Set(listOf(by).map((kind) => (kind === 'pool' ? 'caller' : kind) as keyof Subject))
  if ([...wanted].every((field) => subject[field] !== undefined)) return
  throw new TypeError(
    `slidegate: rule '${quota.name}' counts by ${listOf(by).join(' and ')}. Pass { ${[...wanted].join(', ')} } as the subject.`,
  )
}

function keyOf<Native>({ by }: CompiledRule<Native>, key: Subject['key']): Key {
  if (key === undefined) return undefined
  const keys = listOf<unknown>(key)
  const wanted = listOf(by).filter((kind) => kind === 'key').length
  if (!keys.every(isId) || keys.length !== Math.max(wanted, 1)) {
    const remedy = wanted > 1 ? `Pass a list of ${wanted} keys` : 'Pass a string that is not empty'
    throw invalid('subject.key', key, remedy)
  }
  const texts = keys.map(String)
  return typeof by === 'string' ? texts[0] : by.map((kind) => (kind === 'key' ? texts.shift() : undefined))
}

/** `peek` has no request, so a limit that is a function gets a blank one. */
async function limitWithoutRequest<Native>(
  rule: CompiledRule<Native>,
  compute: RequestFunction<Native, unknown>,
  ip: string,
  caller: Caller | undefined,
): Promise<Allowance> {
  const request = { method: 'GET', path: '/', ip, header: () => undefined, native: undefined as Native }
  try {
    return checkLimit(rule.quota, await compute(request, caller))
  } catch (cause) {
    const remedy = `Pass the limit with the subject: { caller: { id, limits: { '${rule.quota.name}': 100 } } }`
    throw new TypeError(
      `slidegate: the limit of rule '${rule.quota.name}' needs a request, and peek has none. ${remedy}.`,
      { cause },
    )
  }
}
