import { Cluster } from 'ioredis'
import { createLimiter } from 'slidegate'
import { redisStore } from 'slidegate/redis'
import { afterAll, describe, expect, test, vi } from 'vitest'
import { fromIoRedis } from '../../packages/redis/src/clients/ioredis.js'
import { withClock } from '../support/fake-redis-clock.js'
import { FRAMEWORKS } from '../support/frameworks.js'
import { startCluster } from '../support/redis-cluster.js'
import { startSqlStores } from '../support/sql-stores.js'
import { startStores } from '../support/stores.js'

const cluster = await startCluster()
const client = new Cluster(cluster.nodes)
afterAll(() => {
  client.disconnect()
  return cluster.stop()
})

const stores = {
  ...(await startStores()),
  ...(await startSqlStores()).stores,
  Cluster: (now) =>
    redisStore({
      client: now ? withClock(fromIoRedis(client), now) : client,
      prefix: `${crypto.randomUUID()}:`,
    }),
}
const END_OF_JANUARY = Date.parse('2031-02-01T00:00Z')

describe.each(Object.entries(stores))('on %s', (_, createStore) => {
  function build(more = {}) {
    const clock = { now: END_OF_JANUARY - 3_600_000 }
    const now = () => clock.now
    const rules = [
      { name: 'calls', limit: 3, window: '1m', plans: { pro: 30, free: 'unlimited' } },
      { name: 'tokens', limit: 1000, window: '1m', plans: { free: 'unlimited' } },
      { name: 'monthly', by: 'pool', limit: 2000, period: 'month', plans: { free: 'unlimited' } },
    ]
    const store = createStore(now)
    const limiter = createLimiter({ rules, store, clock: now, storeTimeout: '10s', ...more })
    /** What each rule has left, as a limiter with that rule alone sees it. */
    const left = (key) =>
      Promise.all(
        rules.map(
          async (rule) =>
            (await createLimiter({ rules: [rule], store, clock: now, storeTimeout: '10s' }).peek(key))
              .remaining,
        ),
      )
    return { limiter, clock, left }
  }

  test('four limiters that race raise each threshold once a month, and see what is used beyond the limit', async () => {
    let now = END_OF_JANUARY - 3_600_000
    const clock = () => now
    const shares = []
    const options = {
      rules: [{ name: 'monthly', limit: 1000, period: 'month', warnAt: [0.5, 1] }],
      onEvent: (event) => event.type === 'threshold' && shares.push(event.share),
    }
    const store = createStore(clock)
    const limiters = [1, 2, 3, 4].map(() => createLimiter({ ...options, store, clock, storeTimeout: '10s' }))
    const tenEach = limiters.flatMap((limiter) => Array(10).fill(limiter))
    for (const _month of ['January', 'February']) {
      const decisions = await Promise.all(tenEach.map((limiter) => limiter.consume('a', { cost: 20 })))
      await Promise.all(tenEach.map((limiter, i) => limiter.settle(decisions[i], { cost: 30 })))
      for (const limiter of limiters) expect(await limiter.flush()).toBe(true)
      expect(await limiters[0].peek('a')).toMatchObject({ used: 1200, remaining: 0 })
      expect(shares.splice(0).sort()).toEqual([0.5, 1])
      now += 86_400_000
    }
  })

  test('charges each rule its own cost, or none of them', async () => {
    const { limiter, left } = build()
    await limiter.consume('ann', { cost: { tokens: 600, monthly: '600' } })
    expect(await limiter.consume('ann', { cost: { tokens: 600 } })).toMatchObject({
      allowed: false,
      rule: 'tokens',
    })
    expect(await limiter.peek('ann', { cost: { tokens: 400 } })).toMatchObject({ allowed: true })
    expect(await left('ann')).toEqual([2, 400, 1400])
  })

  test('settles down and up, once, and leaves the rules that are not named', async () => {
    const { limiter, left, clock } = build()
    const first = await limiter.consume('ann', { cost: { tokens: 600, monthly: 600 } })
    await limiter.settle(first, { cost: { tokens: 100, monthly: 100 } })
    await limiter.settle(first, { cost: { tokens: 900 } })
    expect(await left('ann')).toEqual([2, 900, 1900])

    const second = await limiter.consume('ann')
    clock.now += 10_000
    await limiter.settle(second, { cost: { tokens: 1500, monthly: 1500 } })
    expect(await left('ann')).toEqual([1, 0, 400])
    expect(await limiter.consume('ann')).toMatchObject({ rule: 'tokens', retryAfterMs: 60_000 })
  })

  test.each([{ window: '1d' }, { period: 'month' }])(
    'a settlement wakes a call that waits, by %j',
    async (measure) => {
      const { limiter } = build({ rules: [{ name: 'tokens', limit: 10, ...measure }] })
      const decision = await limiter.consume('ann', { cost: 10 })
      const waiting = limiter.wait({ id: 'ann' }, { cost: 5 })
      await limiter.peek('ann')
      await limiter.settle(decision, { cost: 4 })
      expect(await waiting).toMatchObject({ allowed: true, remaining: 1 })
    },
  )

  test('a pool shares its month, which returns whole at its end', async () => {
    const { limiter, clock } = build()
    await limiter.consume({ id: 'ann', pool: 'acme' }, { cost: { monthly: 2000 } })
    const bob = { id: 'bob', pool: 'acme', plan: 'pro' }
    expect(await limiter.consume(bob)).toMatchObject({ rule: 'monthly', resetAt: END_OF_JANUARY })
    clock.now = END_OF_JANUARY - 1
    expect(await limiter.consume(bob)).toMatchObject({ retryAfterMs: 1 })
    clock.now++
    expect(await limiter.consume(bob, { cost: { monthly: 2000 } })).toMatchObject({ allowed: true })
    await limiter.reset(bob)
    expect(await limiter.peek(bob)).toMatchObject({ rule: 'calls', remaining: 30 })
  })

  test('an unlimited caller is allowed, and only a period counts it', async () => {
    const { limiter, left } = build()
    const decision = await limiter.wait({ id: 'ann', plan: 'free' }, { cost: 5000 })
    expect(decision).toMatchObject({ allowed: true, remaining: Number.POSITIVE_INFINITY })
    await limiter.settle(decision, { cost: 9 })
    expect(await left('ann')).toEqual([3, 1000, 1991])
  })

  test('a shadow rule only reports, and a reset of one key spares what all share', async () => {
    const onEvent = vi.fn()
    const rules = [
      { name: 'trial', limit: 0, window: '1m', shadow: true },
      { name: 'everyone', by: 'all', limit: 1, window: '1m' },
    ]
    const { limiter } = build({ rules, onEvent })
    expect(await limiter.wait('ann')).toMatchObject({ allowed: true, rule: 'everyone' })
    await limiter.reset('ann')
    expect(await limiter.peek('bob')).toMatchObject({ allowed: false })
    expect(onEvent.mock.calls.map(([{ type }]) => type)).toEqual(['shadow-refused', 'allowed'])
  })

  test('a burst that is held is served at the pace of the limit, and charged once', async () => {
    const rules = [
      { name: 'pace', limit: 3, window: '100ms' },
      { name: 'total', by: 'all', limit: 100, window: '1h' },
    ]
    const app = await FRAMEWORKS[0].serve({
      rules,
      store: createStore(),
      maxWait: '20s',
      storeTimeout: '10s',
      clock: undefined,
    })
    const startedAt = performance.now()
    await Promise.all(Array.from({ length: 12 }, () => app.http.get('/').expect(200)))
    expect(performance.now() - startedAt).toBeGreaterThan(295)
    expect(await app.limiter.peek('total')).toMatchObject({ remaining: 88 })
  })

  test('a bad cost rejects, and changes no count', async () => {
    const { limiter, left } = build()
    const decision = await limiter.consume('ann')
    for (const cost of [
      -1,
      Number.NaN,
      null,
      { calls: 2, tokens: -1 },
      { calls: 2, Tokens: 1 },
      { tokens: undefined },
      new Map(),
    ]) {
      for (const method of ['consume', 'peek', 'wait'])
        await expect(limiter[method]('ann', { cost })).rejects.toThrow('cost')
      await expect(limiter.settle(decision, { cost })).rejects.toThrow('cost')
    }
    await expect(limiter.settle(decision, { tokens: 5 })).rejects.toThrow('unknown option tokens')
    await expect(limiter.settle(decision, {})).rejects.toThrow('Pass the true cost')
    expect(await left('ann')).toEqual([2, 999, 1999])
    await limiter.refund(decision)
    expect(await left('ann')).toEqual([3, 1000, 2000])
  })
})

test.each([
  [{ by: () => 'key' }, 'rules[0].by is a function'],
  [{ match: '/a' }, 'unknown option match'],
  [{ limit: () => 1 }, 'rules[0].limit is a function'],
])('createLimiter refuses %o, which needs a request', (fields, message) => {
  expect(() => createLimiter({ rules: [{ name: 'a', limit: 1, window: '1m', ...fields }] })).toThrow(message)
})
