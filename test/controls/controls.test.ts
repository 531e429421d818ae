import { Cluster, Redis } from 'ioredis'
import { createLimiter, memoryStore } from 'slidegate'
import { redisStore } from 'slidegate/redis'
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { startCluster } from '../support/redis-cluster.js'
import { command } from '../support/redis-command.js'
import { startRedis } from '../support/redis-server.js'
import { startSqlStores } from '../support/sql-stores.js'
import { until } from '../support/until.js'
import { API, limiterWith } from './rig.js'

const [server, cluster] = await Promise.all([startRedis(), startCluster()])
const sqlStores = Object.entries((await startSqlStores()).stores)
const redis = new Redis(server.url)
const clustered = new Cluster(cluster.nodes)
afterAll(async () => {
  redis.disconnect()
  clustered.disconnect()
  await Promise.all([server.stop(), cluster.stop()])
})

const newPrefix = () => `${crypto.randomUUID()}:`
const on = (client, prefix = newPrefix()) => redisStore({ client, prefix })
const limiter = (options) => limiterWith({ storeTimeout: '10s', ...options })
const HOUR = { for: '1h' }
const acme = { id: 'acme' }

/** Ages every process's copy of the list. */
function ager() {
  const now = performance.now.bind(performance)
  let aheadMs = 0
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => now() + aheadMs)
  onTestFinished(() => spy.mockRestore())
  return (ms: number) => {
    aheadMs += ms
  }
}

describe.each([
  ['memory', () => memoryStore()],
  ['Redis', () => on(redis)],
  ['Cluster', () => on(clustered)],
  ...sqlStores,
])('on %s', (_, newStore) => {
  test('a ban refuses even an unlimited caller, charges nothing, and can be lifted', async () => {
    const app = limiter({ store: newStore() })
    await app.ban({ caller: 'acme' }, HOUR)
    const { refusal, headers } = await app.check({ caller: { id: 'acme', plan: 'top' } })
    expect([refusal.status, headers]).toEqual([429, { 'Retry-After': '3600' }])
    expect(await app.send({ caller: acme })).toBe('banned')
    expect(await app.peek('api', { caller: acme })).toMatchObject({ allowed: false, reason: 'banned' })
    expect(await app.send({ caller: { id: 'other' } })).toBe('ok')
    expect([await app.unban({ caller: acme }), await app.unban({ caller: acme })]).toEqual([true, false])
    expect(await app.admitted(3, { caller: acme })).toBe(2)
  })

  test("an override wins over limits and plans, keeps the history, and is the pool's", async () => {
    const app = limiter({ store: newStore() })
    const member = (id, more = {}) => ({ caller: { id, pool: 'org', ...more } })
    await app.admitted(2, member('a'))
    await app.override('api', member('a'), { limit: '5' })
    expect(await app.admitted(2, member('b', { plan: 'top' }))).toBe(2)
    expect(await app.admitted(2, member('c', { limits: { api: 99 } }))).toBe(1)
    expect(await app.admitted(3, { caller: { id: 'org' } })).toBe(2)
    await app.override('api', member('b'), { limit: 'unlimited' })
    expect(await app.admitted(9, member('a'))).toBe(9)
    expect(await app.clearOverride('api', member('c'))).toBe(true)
    expect(await app.send(member('a'))).toBe('limit')
  })

  test('the list shows each entry, with a custom key as its digest', async () => {
    const app = limiter({
      store: newStore(),
      rules: [API, { ...API, name: 'keyed', by: (r) => r.native.key }],
    })
    const note = '"]\\ \u0000 é %s'
    await app.ban({ ip: '203.0.113.9/24' }, { ...HOUR, note })
    await app.override('keyed', { key: 'secret' }, { limit: 0 })
    const list = await app.listControls()
    expect(list).toEqual({
      limits: [],
      bans: [
        { subject: { ip: '203.0.113.0/24' }, note, expiresAt: expect.closeTo(Date.now() + 3_600_000, -5) },
      ],
      overrides: [
        {
          rule: 'keyed',
          subject: { key: expect.stringMatching(/^\w{24}$/) },
          limit: 0,
          note: null,
          expiresAt: null,
        },
      ],
    })
    expect(await app.send({ key: 'secret' })).toBe('never')
  })

  test('entries lapse', async () => {
    const app = limiter({ store: newStore() })
    await app.ban({ caller: acme }, { for: '50ms' })
    await app.override('api', { caller: acme }, { limit: 0, for: '50ms' })
    await until('both have lapsed', async () => Object.values(await app.listControls()).flat().length === 0)
    await until('a request is admitted', async () => (await app.send({ caller: acme })) === 'ok')
    expect(await app.unban({ caller: acme })).toBe(false)
  })

  test('reset says whether there was anything to forget', async () => {
    const app = limiter({ store: newStore(), rules: [API, { name: 'slots', by: 'caller', concurrency: 1 }] })
    const resetBoth = () => Promise.all(['api', 'slots'].map((rule) => app.reset(rule, { caller: acme })))
    expect(await resetBoth()).toEqual([false, false])
    await app.send({ caller: acme })
    expect([await resetBoth(), await resetBoth()]).toEqual([
      [true, true],
      [false, false],
    ])
  })
})

test.each([['memory', () => memoryStore()], ['Redis', () => on(redis)], ...sqlStores])(
  '%s holds 10,000 entries and no more',
  async (_, newStore) => {
    const app = limiter({ store: newStore() })
    await Promise.all(Array.from({ length: 10_000 }, (_, caller) => app.ban({ caller }, HOUR)))
    await expect(app.ban({ caller: 'more' }, HOUR)).rejects.toThrow('10000')
    await app.ban({ caller: 7 }, { for: '2h' })
    await app.unban({ caller: 8 })
    await app.ban({ caller: 'more' }, HOUR)
    expect((await app.listControls()).bans).toHaveLength(10_000)
  },
)

test.each([
  ['203.0.113.7', '::ffff:203.0.113.7', '203.0.113.8'],
  ['203.0.113.0/25', '203.0.113.127', '203.0.113.128'],
  ['::ffff:203.0.113.0/120', '203.0.113.1', '203.0.114.1'],
  ['0.0.0.0/0', '255.1.1.1', '2001:db8::1'],
  ['2001:db8::1', '2001:db8:0:ff::2', '2001:db8:0:100::1'],
  ['2001:db8::1/128', '2001:DB8::1', '2001:db8::2'],
  ['2001:db8::/31', '2001:db9::1', '2001:dba::1'],
])('a ban on %s covers %s and not %s', async (ip, inside, outside) => {
  const app = limiter({})
  await app.ban({ ip }, HOUR)
  expect([await app.send({ ip: inside }), await app.send({ ip: outside })]).toEqual(['banned', 'ok'])
  await app.unban({ ip })
  expect(await app.send({ ip: inside })).toBe('ok')
})

test('the longest of several bans gives the wait, to the millisecond', async () => {
  let now = 0
  const app = limiter({ clock: () => now, rules: [{ ...API, match: '/' }] })
  await app.ban({ ip: '192.0.2.1' }, { for: '1m' })
  await app.ban({ ip: '192.0.0.0/8' }, { for: '2m' })
  now = 119_999
  expect((await app.check({})).decision).toMatchObject({ retryAfterMs: 1, resetAt: 120_000 })
  expect(await app.send({ path: '/free' })).toBe('ok')
  now++
  expect(await app.send()).toBe('ok')
})

test('an override holds though the limit function fails, for a request as for peek', async () => {
  const limit = () => Promise.reject(new Error('the database is down'))
  const limiter = limiterWith({ rules: [{ name: 'api', by: 'caller', limit, window: '1h' }] })
  await limiter.override('api', { caller: 'ann' }, { limit: 3 })
  expect(await limiter.admitted(5, { caller: { id: 'ann' } })).toBe(3)
  expect(await limiter.peek('api', { caller: 'ann' })).toMatchObject({ limit: 3, used: 3 })
  await expect(limiter.send({ caller: { id: 'bob' } })).rejects.toThrow('the database is down')
})

test('bad calls say what is wrong', async () => {
  const app = limiter({})
  await expect(limiter({ controls: false }).listControls()).rejects.toThrow('controls: true')
  await expect(app.ban({ ip: '1.2.3.4/33' }, HOUR)).rejects.toThrow('CIDR')
  await expect(app.ban({ ip: '1.2.3.4', caller: 1 }, HOUR)).rejects.toThrow('either')
  await expect(app.ban({ caller: 1 }, {})).rejects.toThrow('for is undefined')
  await expect(app.override('nope', {}, { limit: 1 })).rejects.toThrow("'api'")
  await expect(app.override('api', { caller: 1 }, { limit: -1 })).rejects.toThrow('unlimited')
  expect(() => limiter({ store: { ...memoryStore(), controls: undefined } })).toThrow('controls needs')
})

describe('processes that share a Redis', () => {
  function processes() {
    const prefix = newPrefix()
    const store = on(redis, prefix)
    const read = vi.spyOn(store.controls, 'read')
    return { one: limiter({ store: on(redis, prefix) }), other: limiter({ store }), read, prefix }
  }

  test('lose nothing when they change the list at once', async () => {
    const { one, other } = processes()
    const both = (method) =>
      Promise.all(Array.from({ length: 40 }, (_, i) => (i % 2 ? one : other)[method]({ caller: i }, HOUR)))
    await both('ban')
    expect((await one.listControls()).bans).toHaveLength(40)
    await both('unban')
    expect((await one.listControls()).bans).toEqual([])
  })

  test('see a change at their first request, if new or idle', async () => {
    const age = ager()
    const { one, other } = processes()
    await one.ban({ caller: acme }, HOUR)
    expect(await other.send({ caller: acme })).toBe('banned')
    await one.unban({ caller: acme })
    age(2000)
    expect(await other.send({ caller: acme })).toBe('ok')
  })

  test('ask once a second, and read the whole list only when another has changed it', async () => {
    const age = ager()
    const { one, other, read } = processes()
    await one.ban({ caller: 1 }, HOUR)
    await Promise.all([other.send(), other.send(), other.send()])
    await other.ban({ caller: 2 }, HOUR)
    age(1000)
    await other.admitted(3)
    await one.ban({ caller: 3 }, HOUR)
    age(2000)
    await other.send()
    expect(read.mock.settledResults.map(({ value }) => value.entries?.length)).toEqual([1, undefined, 3])
  })

  test("keep their own change though an older read's answer comes after it", async () => {
    const store = on(redis)
    const { read } = store.controls
    let answer = () => {}
    store.controls.read = async (...args) => {
      const list = await read(...args)
      await new Promise<void>((resolve) => {
        answer = resolve
      })
      return list
    }
    const app = limiter({ store })
    const first = app.send({ caller: acme })
    await app.ban({ caller: acme }, HOUR)
    await redis.ping()
    answer()
    expect(await first).toBe('banned')
  })

  test('store the documented format', async () => {
    const { one, prefix } = processes()
    await one.override('api', { caller: acme }, { limit: 5 })
    const { version, ...entries } = await redis.hgetall(`${prefix}v1:{controls}:entries`)
    expect(Object.values(entries)).toEqual([
      '[null,{"kind":"override","rule":"api","bucket":"acme","subject":{"caller":"acme"},"limit":5,"note":null}]',
    ])
    expect(version).toHaveLength(36)
  })

  test('send none of its commands with controls off', async () => {
    await command(server, 'CONFIG', 'RESETSTAT')
    await limiter({ store: on(redis), controls: false }).send()
    expect(await command(server, 'INFO', 'commandstats')).not.toMatch(/cmdstat_(hget|zrangebyscore)/)
  })

  test('keep the last copy in an outage, and refuse changes', async () => {
    const age = ager()
    const app = limiter({ store: on(redis), storeTimeout: '500ms' })
    await app.ban({ caller: acme }, HOUR)
    server.freeze()
    onTestFinished(server.thaw)
    age(60_000)
    expect([await app.send({ caller: acme }), await app.send()]).toEqual(['banned', 'ok'])
    await expect(app.unban({ caller: acme })).rejects.toThrow('the store is down')
    expect(await app.send({ caller: acme })).toBe('banned')
  })
})

describe('events', () => {
  test('go to each listener, and are enough to reset their subject', async () => {
    const events = []
    const fails = () => Promise.reject(new Error())
    const rules = [{ name: 'api', by: 'pool', limit: 9, period: 'month', cost: 3 }]
    const app = limiter({ store: memoryStore(), rules, onEvent: [fails, (event) => events.push(event)] })
    await app.send({ caller: { id: 1, plan: 'pro', pool: 7n, billingDay: 15 } })
    expect(events).toMatchObject([{ type: 'allowed', cost: 3, callerId: '1', plan: 'pro', pool: '7' }])
    const [{ rule, callerId: id, pool, billingDay }] = events
    expect(await app.reset(rule, { caller: { id, pool, billingDay } })).toBe(true)
  })

  test('of createLimiter have the cost and the plan, but never a key', async () => {
    const onEvent = vi.fn()
    await createLimiter({ limit: 9, window: '1m', onEvent }).consume(
      { caller: { id: 'ann', plan: 'pro' }, key: 'secret' },
      { cost: 2 },
    )
    expect(onEvent.mock.calls).toMatchObject([[{ cost: 2, plan: 'pro' }]])
    expect(JSON.stringify(onEvent.mock.calls)).not.toContain('secret')
  })
})
