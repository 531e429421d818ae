// The middleware and createLimiter, behind one interface. `ask` resolves to the decision, if any rule counts the
// person, and to what can be done with an admitted call afterwards. It resolves to `{ left: true }` if the caller left.

import { createGate, createLimiter, RateLimitError } from 'slidegate'
import { resettable, subjectOf } from './policy.js'

const REFUNDED = 500
const COMMON = { clock: () => Date.now(), logger: false, controls: true, activity: true }

const framework = {
  method: () => 'GET',
  path: () => '/',
  header: () => undefined,
  peer: ({ person }) => person.ip,
  proxy: () => undefined,
  hasLeft: ({ signal }) => signal?.aborted ?? false,
}

function requestRule(rule) {
  const by = [rule.by].flat().map((part) => (part === 'key' ? ({ native }) => native.person.key : part))
  if (rule.concurrency) return { ...rule, by }
  return {
    ...rule,
    by,
    cost: ({ native }) => native.costs[rule.name],
    refundWhen: (status) => status === REFUNDED,
  }
}

function changing(limiter, reset) {
  return ({ kind, person, rule, banned, limit, add, plan, forMs }) => {
    if (kind === 'reset') return reset(subjectOf(person))
    if (kind === 'ban' || kind === 'unban') return limiter[kind](banned, { for: forMs })
    if (kind === 'setLimit') return limiter.setLimit(rule.name, { plan, limit, for: forMs })
    if (kind === 'clearLimit') return limiter.clearLimit(rule.name, { plan })
    if (kind === 'add') return limiter.override(rule.name, subjectOf(person), { add, for: forMs })
    return limiter[kind](rule.name, subjectOf(person), { limit, for: forMs })
  }
}

function middleware(rules, options, maxWait = 0) {
  const identify = ({ native }) => native.person.caller
  const { check, admin } = createGate(framework, {
    ...COMMON,
    ...options,
    identify,
    maxWait,
    rules: rules.map(requestRule),
  })
  return {
    flush: admin.flush,
    activity: admin.activity,
    change: changing(admin, (subject) =>
      Promise.all(resettable(rules).map(({ name }) => admin.reset(name, subject))),
    ),
    async ask(person, costs, { signal } = {}) {
      const request = { person, costs, signal }
      const { decision, hold, left } = (await check(request)) ?? {}
      return {
        left,
        decision,
        settle: (cost) => admin.settle(request, { cost }),
        refund: () => hold?.complete(REFUNDED),
        end: () => hold?.release(),
      }
    },
  }
}

function calls(rules, options, maxWait = 0) {
  const limiter = createLimiter({ ...COMMON, ...options, rules })
  const hasSlots = rules.some(({ concurrency }) => concurrency)

  /** Resolves once the work has begun. The work lasts until `end` is called. */
  const run = (subject, runOptions) =>
    new Promise((resolve, reject) => {
      const work = (decision) => new Promise((end) => resolve({ decision, end }))
      limiter.run(subject, work, runOptions).catch(reject)
    })

  /** A call that `insists` goes through `wait`, where no rule forbids that. One that `isHasty` does not wait. */
  async function begin(subject, cost, { signal, insists, isHasty }) {
    if (insists && !hasSlots) return { decision: await limiter.wait(subject, { cost, signal, maxWait }) }
    if (hasSlots || maxWait > 0) return run(subject, { cost, signal, maxWait: isHasty ? 0 : maxWait })
    return { decision: await limiter.consume(subject, { cost }) }
  }

  return {
    flush: limiter.flush,
    activity: limiter.activity,
    change: changing(limiter, limiter.reset),
    async ask(person, costs, how = {}) {
      try {
        const { decision, end = () => {} } = await begin(subjectOf(person), costs, how)
        return {
          decision: decision.limit === Number.POSITIVE_INFINITY && !decision.period ? undefined : decision,
          settle: (cost) => limiter.settle(decision, { cost }),
          refund: () => limiter.refund(decision),
          end,
        }
      } catch (error) {
        if (error instanceof RateLimitError) return { decision: error.decision }
        if (error.name === 'AbortError') return { left: true }
        if (error.name === 'TimeoutError' || error.message.includes('can never fit'))
          return { decision: { allowed: false }, gaveUp: true }
        throw error
      }
    },
  }
}

export const FRONTS = { middleware, createLimiter: calls }
