// Quotas on each real store: unlimited callers, additions, changed limits, and entries whose rule is gone.

import { createLimiter } from 'slidegate'
import { describe, expect, test, vi } from 'vitest'
import * as released from '../stores/released-0.3.0.min.mjs'
import { startSqlStores } from '../support/sql-stores.js'
import { startStores } from '../support/stores.js'
import { limiterWith } from './rig.js'

const stores = { ...(await startStores()), ...(await startSqlStores()).stores }

const plans = { pro: 100_000, enterprise: 'unlimited' }
const TOKENS = { name: 'tokens', by: 'pool', limit: 10_000, period: 'month', plans }
const on = (plan, more = {}) => ({ id: 'key1', pool: 'acme', billingDay: 15, plan, ...more })
const [JAN_10, JAN_15] = [10, 15].map((day) => Date.UTC(2027, 0, day))

describe.for(Object.entries(stores))('on %s', ([kind, newStore]) => {
  /** Only the limiter's clock is moved, as in a user's tests: a server keeps its own. */
  function start(rules = [TOKENS], store = newStore(), create = createLimiter) {
    const [time, events] = [{ now: JAN_10 }, []]
    const onEvent = (event) => events.push(event)
    const options = {
      store,
      controls: true,
      storeTimeout: '10s',
      clock: () => time.now,
      onEvent,
      logger: false,
    }
    const limiter = create({ ...options, rules })
    const limitOf = async (caller) => (await limiter.peek(caller)).limit
    const eventsOf = (type) => events.filter((event) => event.type === type)
    return { limiter, store, options, time, eventsOf, limitOf }
  }

  test('an unlimited customer is counted and settled, and a downgrade finds that count', async () => {
    const { limiter, eventsOf } = start()
    for (let i = 0; i < 5; i++)
      await limiter.settle(await limiter.consume(on('enterprise'), { cost: 4000 }), { cost: 50_000 })
    const standing = { allowed: true, used: 250_000, limit: Infinity, remaining: Infinity, resetAt: JAN_15 }
    expect(await limiter.peek(on('enterprise'))).toMatchObject(standing)
    expect((await limiter.explain(on('enterprise'))).decisions).toMatchObject([standing])
    expect(eventsOf('settled').map(({ cost }) => cost)).toEqual(Array(5).fill(50_000))
    expect(await limiter.consume(on('pro'))).toMatchObject({ allowed: false, used: 250_000 })
  })

  test('an unlimited request is in usage and in no header, and passes a lockout', async () => {
    const rule = { ...TOKENS, limit: 1, blockFor: '1h', cost: (_, { plan }) => (plan ? 7 : 1) }
    const app = limiterWith({ ...start().options, rules: [rule], ietfHeaders: 'draft-10' })
    expect(await app.admitted(2, { caller: on(undefined) })).toBe(1)
    const request = { caller: on('enterprise') }
    expect(await app.check(request)).toMatchObject({ refusal: undefined, decision: { used: 8 } })
    expect((await app.check({ ...request })).headers).toEqual({})
    expect(await app.usage(request)).toMatchObject([{ rule: 'tokens', limit: Infinity }])
    expect(await app.send({ caller: on(undefined) })).toBe('blocked')
  })

  test('an addition follows a change of plan, and ends with the billing month', async () => {
    const { limiter, limitOf, time, eventsOf } = start()
    await limiter.consume(on('free'), { cost: 10_000 })
    await limiter.override('tokens', { pool: 'acme' }, { limit: 1 })
    await limiter.override('tokens', { pool: 'acme' }, { add: '5000', note: 'goodwill' })
    const callers = [on('free'), on('pro'), on('enterprise'), on('pro', { limits: { tokens: 7 } })]
    expect(await Promise.all(callers.map(limitOf))).toEqual([15_000, 105_000, Infinity, 5007])
    const listed = {
      rule: 'tokens',
      subject: { pool: 'acme' },
      add: 5000,
      note: 'goodwill',
      expiresAt: JAN_15,
    }
    expect((await limiter.listControls()).overrides).toEqual([listed])
    expect((await limiter.explain(on('free'))).overrides).toEqual([listed])
    expect(eventsOf('control').at(-1)).toMatchObject({
      action: 'override',
      add: 5000,
      forMs: JAN_15 - JAN_10,
    })

    time.now = JAN_15 - 1
    expect(await limitOf(on('free'))).toBe(15_000)
    time.now = JAN_15
    expect(await limitOf(on('free'))).toBe(10_000)
    expect((await limiter.listControls()).overrides).toEqual([])
  })

  test('an addition is never spent twice, though its billing day could not be found', async () => {
    const { limiter, limitOf, time } = start()
    await limiter.override('tokens', { pool: 'acme' }, { add: 5 })
    expect(await limitOf(on('free'))).toBe(10_005)
    time.now = JAN_15
    expect(await limitOf(on('free'))).toBe(10_000)
  })

  test('an override is unused once its rule counts by something else', async () => {
    const before = start()
    for (const subject of [
      { pool: 'acme' },
      { caller: on('free', { pool: 'globex' }) },
      { caller: { id: 'solo' } },
    ])
      await before.limiter.override('tokens', subject, { limit: 5 })
    const { limiter } = start([{ ...TOKENS, by: 'caller' }], before.store)
    const unused = (await limiter.listControls()).overrides.filter(({ unused }) => unused)
    expect(unused).toHaveLength(2)
    for (const { subject } of unused) expect(await limiter.clearOverride('tokens', subject)).toBe(true)
    expect((await limiter.listControls()).overrides).toMatchObject([{ subject: { caller: 'solo' } }])
  })

  test('an addition with a length outlasts the month, and gives way to the next override', async () => {
    const { limiter, limitOf, time } = start()
    await limiter.override('tokens', on('free'), { add: 5, for: 'forever' })
    time.now = JAN_15
    expect(await limitOf(on('free'))).toBe(10_005)
    await limiter.override('tokens', on('free'), { limit: 9 })
    expect((await limiter.listControls()).overrides).toMatchObject([{ limit: 9 }])
    await limiter.override('tokens', on('free'), { add: 1 })
    expect([await limiter.clearOverride('tokens', on('free')), await limitOf(on('free'))]).toEqual([
      true,
      10_000,
    ])
  })

  test("a changed limit keeps the count, and ranks where the config's does", async () => {
    const { limiter, limitOf, eventsOf } = start()
    await limiter.consume(on('free'), { cost: 60 })
    await limiter.setLimit('tokens', { limit: 50, for: '1h', note: 'incident' })
    expect(await limiter.consume(on('free'))).toMatchObject({ allowed: false, limit: 50, used: 60 })
    expect(await limitOf(on('pro'))).toBe(100_000)
    await limiter.setLimit('tokens', { plan: 'enterprise', limit: 300 })
    const callers = [on('enterprise'), on('enterprise', { limits: { tokens: 7 } })]
    expect(await Promise.all(callers.map(limitOf))).toEqual([300, 7])
    await limiter.override('tokens', on('free'), { add: 1 })
    expect(await Promise.all([on('free'), ...callers].map(limitOf))).toEqual([51, 301, 8])

    const { limits } = await limiter.listControls()
    expect(limits).toEqual([
      { rule: 'tokens', plan: null, limit: 50, note: 'incident', expiresAt: expect.any(Number) },
      { rule: 'tokens', plan: 'enterprise', limit: 300, note: null, expiresAt: null },
    ])
    expect((await limiter.status()).limits).toEqual(limits)
    const clear = () => limiter.clearLimit('tokens', { plan: 'enterprise' })
    expect([await clear(), await clear(), await limitOf(callers[0])]).toEqual([true, false, Infinity])
    expect(eventsOf('control').filter(({ action }) => action !== 'override')).toMatchObject([
      { action: 'setLimit', rule: 'tokens', plan: null, limit: 50, forMs: 3_600_000, note: 'incident' },
      { action: 'setLimit', plan: 'enterprise', limit: 300, forMs: undefined },
      { action: 'clearLimit', plan: 'enterprise' },
    ])
  })

  test('a reset voids the settlement of an earlier charge, and raises no alert', async () => {
    const { limiter, eventsOf } = start([{ ...TOKENS, limit: 100, warnAt: 0.8 }])
    const earlier = [
      await limiter.consume(on('free'), { cost: 10 }),
      await limiter.consume(on('free'), { cost: 10 }),
    ]
    await limiter.reset(on('free'))
    const later = await limiter.consume(on('free'), { cost: 5 })
    await limiter.settle(earlier[0], { cost: 90 })
    await limiter.refund(earlier[1])
    await limiter.flush()
    expect([(await limiter.peek(on('free'))).used, eventsOf('threshold')]).toEqual([5, []])
    await limiter.settle(later, { cost: 6 })
    expect((await limiter.peek(on('free'))).used).toBe(6)
  })

  test('a threshold comes once for each limit: after an upgrade, and after a downgrade', async () => {
    const { limiter, eventsOf } = start([{ ...TOKENS, warnAt: 0.8, plans: { ...plans, tiny: 10 } }])
    for (const [plan, cost] of [
      ['free', 8000],
      ['pro', 90_000],
      ['tiny', 1],
      ['enterprise', 1],
    ])
      for (const each of [cost, 1]) await limiter.consume(on(plan), { cost: each }).then(limiter.flush)
    await limiter.consume(on('free')).then(limiter.flush)
    expect(eventsOf('threshold').map(({ decision }) => decision.limit)).toEqual([10_000, 100_000, 10])
  })

  test('entries whose rule or plan is gone are marked, do nothing, and can be cleared as they are listed', async () => {
    const rules = ['pool', 'caller', 'ip', 'key', 'all', ['ip', 'key']].map((by) => ({
      ...TOKENS,
      name: `${by}`,
      by,
    }))
    const before = start([TOKENS, ...rules])
    const subject = { caller: on('free'), ip: '2001:db8::1', key: 'secret' }
    for (const { name } of rules) await before.limiter.override(name, subject, { limit: 5 })
    await before.limiter.override('pool', { pool: 'globex' }, { add: 5 })
    await before.limiter.setLimit('ip', { limit: 5 })
    await before.limiter.setLimit('tokens', { plan: 'pro', limit: 5 })

    expect(JSON.stringify(await before.limiter.listControls())).not.toContain('unused')

    const { limiter, limitOf } = start([{ ...TOKENS, plans: {} }], before.store)
    const { overrides, limits } = await limiter.listControls()
    expect([...overrides, ...limits].map(({ unused }) => unused)).toEqual(Array(9).fill(true))
    expect(await limitOf(on('pro'))).toBe(10_000)
    expect(await limiter.clearOverride('caller', { caller: 'other' })).toBe(false)
    for (const { rule, subject } of overrides) expect(await limiter.clearOverride(rule, subject)).toBe(true)
    for (const { rule, plan } of limits) expect(await limiter.clearLimit(rule, { plan })).toBe(true)
    expect(await limiter.listControls()).toEqual({ bans: [], overrides: [], limits: [] })
  })

  // A memory store is never shared between releases.
  if (kind === 'memory') return

  test('0.3.0 passes over an addition and a changed limit, and keeps them', async () => {
    const { limiter, store, limitOf } = start()
    const old = start([TOKENS], store, released.createLimiter)
    await old.limiter.override('tokens', on('free'), { limit: 3 })
    await limiter.override('tokens', on('free'), { add: 5000 })
    await limiter.setLimit('tokens', { limit: 50 })
    await limiter.setLimit('tokens', { plan: 'pro', limit: 300 })

    expect(await old.limiter.listControls()).toEqual({ bans: [], overrides: [] })
    expect([await old.limitOf(on('free')), await old.limitOf(on('pro'))]).toEqual([10_000, 100_000])
    await old.limiter.ban({ caller: 'other' }, { for: '1h' })
    await old.limiter.unban({ caller: 'other' })
    expect(await limiter.listControls()).toMatchObject({ overrides: [{ add: 5000 }], limits: [{}, {}] })
    expect([await limitOf(on('free')), await limitOf(on('pro'))]).toEqual([5050, 5300])
  })

  test('neither this release nor 0.3.0 repeats a threshold that the other has raised', async () => {
    const rules = [{ ...TOKENS, warnAt: 0.8 }]
    const current = start(rules)
    const old = start(rules, current.store, released.createLimiter)
    const spend = ({ limiter }, caller, cost) => limiter.consume(caller, { cost }).then(limiter.flush)
    for (const [pool, first, second] of [
      ['a', old, current],
      ['b', current, old],
    ]) {
      await spend(first, on('free', { pool }), 8000)
      await spend(second, on('free', { pool }), 1)
    }
    await spend(current, on('pro', { pool: 'a' }), 80_000)
    const raised = ({ eventsOf }) => eventsOf('threshold').map(({ pool, plan }) => `${pool} ${plan}`)
    expect([raised(old), raised(current)]).toEqual([['a free'], ['b free', 'a pro']])
  })
})

test("a changed limit stands in for the rule's function, even one that fails, and an addition adds to either", async () => {
  const limit = vi.fn(() => 20)
  const app = limiterWith({ rules: [{ name: 'api', by: 'caller', limit, window: '1h' }] })
  const caller = { id: 'ann' }
  const limitNow = async () => (await app.check({ caller })).decision.limit
  await app.override('api', { caller }, { add: 3 })
  expect(await limitNow()).toBe(23)
  await app.setLimit('api', { limit: 5 })
  expect(await limitNow()).toBe(8)
  limit.mockImplementation(() => Promise.reject(new Error('no database')))
  expect([await limitNow(), (await app.peek('api', { caller })).limit]).toEqual([8, 8])
  await app.clearLimit('api')
  await expect(limitNow()).rejects.toThrow('no database')
})

test('a changed limit reaches a plan that is unlimited under a window, and callers who have none', async () => {
  const app = limiterWith({
    rules: [{ name: 'api', by: 'caller', limit: 9, window: '1h', plans, cost: () => 1 }],
  })
  await app.setLimit('api', { plan: 'enterprise', limit: 2 })
  await app.setLimit('api', { plan: 'anonymous', limit: 1 })
  expect([await app.admitted(5, { caller: on('enterprise') }), await app.admitted(5, {})]).toEqual([2, 1])
})

test.for([
  ['override', ['tokens', on('pro'), { add: 1, limit: 2 }], /either limit, .* or add/],
  ['override', ['tokens', on('pro'), {}], /either limit, .* or add/],
  ['override', ['tokens', on('pro'), { add: -5 }], /add is -5/],
  ['override', ['tokens', on('pro'), { add: 'unlimited' }], /add is 'unlimited'/],
  ['clearOverride', ['token', on('pro')], /known rules are 'tokens'/],
  ['setLimit', ['token', { limit: 5 }], /known rules are 'tokens'/],
  ['setLimit', ['tokens', { plan: 'Pro', limit: 5 }], /plan is 'Pro'.* 'pro', 'enterprise'/],
  ['setLimit', ['tokens', { plan: 'toString', limit: 5 }], /plan is 'toString'/],
  ['setLimit', ['tokens', { limit: -1 }], /limit is -1/],
  ['setLimit', ['tokens', { add: 5 }], /unknown option add/],
  ['setLimit', ['tokens', 50], /options of setLimit/],
  ['setLimit', ['tokens', { limit: 5, for: 'soon' }], /for is 'soon'/],
  ['clearLimit', ['token'], /known rules are 'tokens'/],
  ['clearLimit', ['tokens', { plan: 'gold' }], /plan is 'gold'/],
  ['clearLimit', ['tokens', 'pro'], /options of clearLimit/],
  ['ban', [{ key: 'secret' }, { for: '1h' }], /Override its limit to 0/],
])('%s(%j) is refused, and changes nothing', async ([method, args, message]) => {
  const limiter = createLimiter({ store: stores.memory(), controls: true, rules: [TOKENS] })
  await limiter.setLimit('tokens', { limit: 7 })
  await limiter.override('tokens', on('pro'), { add: 7 })
  const before = await limiter.listControls()
  await expect(limiter[method](...args)).rejects.toThrow(message)
  expect(await limiter.listControls()).toEqual(before)
})
