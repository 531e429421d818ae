import { Redis } from 'ioredis'
import { digest } from 'slidegate'
import { type RedisStoreOptions, redisStore } from 'slidegate/redis'
import { afterAll, beforeEach, describe, expect, vi } from 'vitest'
import { fromIoRedis } from '../../packages/redis/src/clients/ioredis.js'
import { withClock } from '../support/fake-redis-clock.js'
import { startRedis } from '../support/redis-server.js'
import { until } from '../support/until.js'
import { byKey, serve, slowHandler, statuses } from './app.js'
import { limiterOn, test, times } from './rig.js'

const server = await startRedis()
const redis = new Redis(server.url)
beforeEach(() => redis.flushall())
afterAll(async () => {
  redis.disconnect()
  await server.stop()
})

const keyOf = async (key: string, rule = 'api') =>
  (await redis.keys(`*:${rule}:*${digest(key)}`))[0] as string

describe('batching', () => {
  test('decisions that wait together share calls of 32 keys, and each gets its own answer', async ({
    rig,
  }) => {
    const client = rig.client(new Redis(server.url))
    const store = redisStore({ client })
    const [small, large] = [limiterOn(store, { name: 'small', limit: 10 }), limiterOn(store, { limit: 500 })]
    await small.peek('warm')
    const { mock } = vi.spyOn(client, 'evalsha')

    const decisions = await Promise.all(
      times(100, (i) => (i % 2 ? small.consume('a') : large.consume(i, { cost: i }))),
    )
    expect(decisions.map(({ remaining }) => remaining)).toEqual(
      times(100, (i) => (i % 2 ? Math.max(0, 10 - (i + 1) / 2) : 500 - i)),
    )
    // Each call also names the key that guards it against being run twice.
    expect(mock.calls.map(([, keyCount]) => Number(keyCount) - 1)).toEqual([32, 32, 32, 4])
  })

  test('a lighter load is split in two, so that Redis and the process work side by side', async ({ rig }) => {
    const client = rig.client(new Redis(server.url))
    const limiter = limiterOn(redisStore({ client }), { limit: 1000 })
    const decideTen = () => Promise.all(times(10, (i) => limiter.consume(i)))
    for (let round = 0; round < 250; round++) await decideTen()
    const { mock } = vi.spyOn(client, 'evalsha')

    expect((await decideTen()).map(({ remaining }) => remaining)).toEqual(times(10, () => 749))
    expect(mock.calls.map(([, keyCount]) => Number(keyCount) - 1)).toEqual([5, 5])
  })

  test('calls in turn reuse one guard key', async ({ rig }) => {
    await limiterOn(rig.store(server), { limit: 100 }).admitted('a', 50)
    expect(await redis.keys('*:lane:*')).toHaveLength(1)
  })
})

describe('a damaged key', () => {
  test.for<[string, (key: string) => Promise<unknown>]>([
    ['of another type', (key) => redis.multi().del(key).lpush(key, 'x').exec()],
    ['that is too short', (key) => redis.set(key, '7')],
    ['that is junk', (key) => redis.set(key, Buffer.alloc(200, 0xff))],
    ['with junk appended', (key) => redis.append(key, 'junk')],
  ])('%s fails only its own decision, until it is reset', async ([, damage], { rig }) => {
    const limiter = limiterOn(rig.store(server))
    await limiter.consume('bad')
    await damage(await keyOf('bad'))

    const batch = await Promise.all(['a', 'bad', 'b', 'bad', 'bad', 'a'].map((key) => limiter.consume(key)))
    expect(batch.map(({ degraded }) => degraded)).toEqual([false, true, false, true, true, false])
    expect(batch.map(({ allowed }) => allowed)).toEqual([true, true, true, true, false, true])
    expect(limiter.witness.outages()).toEqual([])
    expect(limiter.witness.warnings).toEqual([expect.stringContaining('unreadable')])

    await limiter.reset('bad')
    expect(await limiter.consume('bad')).toMatchObject({ remaining: 2, degraded: false })
  })

  test.for(['first', 'second'])("as the %s of a request's buckets fails no like request", async (damaged) => {
    const store = redisStore({ client: redis })
    const quotas = ['first', 'second'].map((id) => ({ id, windowMs: 60_000, blockMs: 0, shadow: false }))
    const decide = (key) =>
      store.decide(
        quotas.map((quota) => ({ quota, subject: digest(key), limit: 5, cost: 1 })),
        'charge',
      )
    await decide('bad')
    await redis.set(await keyOf('bad', damaged), 'text')

    const batch = await Promise.allSettled(['a', 'bad', 'a', 'bad', 'bad', 'a', 'bad'].map(decide))
    const left = batch.map(({ value, reason }) => value?.map(({ available }) => available) ?? reason.name)
    const failed = 'DamagedBucketError'
    expect(left).toEqual([[5, 5], failed, [4, 4], failed, failed, [3, 3], failed])
  })

  test("leaves no charge on its request's other buckets when that is refused", async ({ rig }) => {
    const slow = slowHandler()
    const rules = [
      { name: 'api', by: byKey, limit: 5, window: '10m' },
      { name: 'slots', by: byKey, concurrency: 5 },
    ] as const
    const app = await serve(rig, { store: rig.store(server), rules, onStoreFailure: 'refuse' }, slow)
    const running = app.get('bad', '/slow')
    await until('it runs', slow.running)
    await redis.set(await keyOf('bad', 'slots'), 'text')
    expect([(await app.get('bad')).status, (await app.get('good')).status]).toEqual([503, 200])
    expect(await app.peek('api', { key: 'bad' })).toMatchObject({ remaining: 4, degraded: false })
    slow.finish()
    await running
  })
})

describe('what is stored', () => {
  test('only digests reach Redis, events and logs', async ({ rig }) => {
    const own = await rig.server()
    const client = rig.client(new Redis(own.url))
    const { mock } = vi.spyOn(client, 'evalsha')
    const rules = [
      { name: 'api', by: byKey, limit: 1, window: '10m', blockFor: '1h' },
      { name: 'slots', by: byKey, concurrency: 5 },
    ] as const
    const app = await serve(rig, { store: redisStore({ client }), rules })
    const secrets = ['kp_live_SECRET', 'SECRET!!'.repeat(1024)]
    for (const secret of secrets) expect(await statuses(app, 2, secret)).toEqual([200, 429])

    const keys = await client.keys('*:api:*')
    const shape = expect.stringMatching(/^slidegate:v1:\{[\da-f]{2}\}:api:600000:key:[\da-f]{24}$/)
    expect(keys).toEqual([shape, shape])
    for (const key of keys) await client.set(key, 'damaged')
    for (const key of secrets) await app.peek('api', { key })
    await client.config('SET', 'maxmemory', 1)
    for (const key of secrets) await app.peek('api', { key })

    expect(app.witness.warnings).toHaveLength(2)
    expect(JSON.stringify([mock.calls, app.witness.events, app.witness.warnings])).not.toContain('SECRET')
  })

  test('keys that UTF-8 would spell alike stay apart', async ({ rig }) => {
    const limiter = limiterOn(rig.store(await rig.server()), { limit: 1 })
    for (const key of ['a\ud800', 'a\ud801', 'a\ufffd', '"a\\ud800"'])
      expect(await limiter.admitted(key, 2)).toBe(1)
  })

  test('every key expires, after every kind of write', async ({ rig }) => {
    const store = rig.store(server)
    const limiter = limiterOn(store, { limit: 5, window: '1m', blockFor: '1h' })
    const slow = slowHandler()
    const app = await serve(rig, { store, name: 'slots', by: byKey, concurrency: 1 }, slow)
    const running = app.get('held', '/slow')
    await until('it runs', slow.running)
    await limiter.admitted('appended', 3)
    for (const cost of [1, 3]) await limiter.consume('weighted', { cost })
    await limiter.refund(await limiter.consume('refunded'))
    await limiter.reset('reset')
    await limiter.admitted('blocked', 6)
    await limiter.peek('peeked')
    await limiter.consume('free', { cost: 0 })
    await limiter.consume('never', { cost: 6 })

    const longestMs = new Map([
      [await keyOf('held', 'slots'), 20_000],
      [await keyOf('blocked'), 3_605_000],
      [await keyOf('reset'), 3_601_000],
      ...(await redis.keys('*:lane:*')).map((key) => [key, 120_000] as const),
    ])
    for (const key of ['appended', 'weighted', 'refunded']) longestMs.set(await keyOf(key), 61_060)
    expect((await redis.keys('*')).sort()).toEqual([...longestMs.keys()].sort())
    for (const [key, mostMs] of longestMs) {
      const ttlMs = await redis.pttl(key)
      expect(ttlMs, key).toBeGreaterThan(mostMs - 15_000)
      expect(ttlMs, key).toBeLessThanOrEqual(mostMs)
    }
    slow.finish()
    await running
  })

  test('a busy key outlasts its hits by a second for each, and by half a window at most', async () => {
    let now = Date.now()
    const store = redisStore({ client: withClock(fromIoRedis(redis), () => now) })
    const limiter = limiterOn(store, { limit: 100, window: '1m', clock: () => now })
    for (const [hits, mostMs] of [
      [9, 70_000],
      [99, 90_000],
    ] as const) {
      await limiter.admitted(`${hits}`, hits)
      now += 1001
      await limiter.consume(hits)
      expect(await redis.pttl(await keyOf(`${hits}`))).toSatisfy((ms) => ms <= mostMs && ms > mostMs - 5000)
    }
  })

  test("prefixes keep stores apart, and the client's own goes in front", async ({ rig }) => {
    const client = rig.client(new Redis(server.url, { keyPrefix: 'app:' }))
    for (const prefix of ['one:', 'two:']) {
      expect(await limiterOn(redisStore({ client, prefix })).admitted('a', 4)).toBe(3)
      expect(await redis.keys(`app:${prefix}v1:*`)).toHaveLength(2)
    }
  })

  test('the client is neither reconfigured nor burdened with listeners', ({ rig }) => {
    const client = rig.client(new Redis(server.url))
    const [options, listeners] = [{ ...client.options }, client.listenerCount('close')]
    times(20, () => redisStore({ client }))
    expect(client.options).toEqual(options)
    expect(client.listenerCount('close')).toBe(listeners + 1)
  })
})

describe('bad options', () => {
  test.for<[string, unknown, RegExp]>([
    ['none', undefined, /redisStore/],
    ['no client', {}, /client.*ioredis/],
    ['a client of another library', { client: { evalSha() {} } }, /fromNodeRedis/],
    ['the client itself', redis, /redisStore/],
    ['a prefix that is no text', { client: redis, prefix: 7 }, /prefix.*7/],
    ['a prefix with a hash tag', { client: redis, prefix: '{app}:' }, /prefix.*hash tag/],
    ['an unknown option', { client: redis, keyPrefix: 'app:' }, /keyPrefix/],
  ])('%s throws at construction', ([, options, message]) => {
    expect(() => redisStore(options as RedisStoreOptions)).toThrow(message)
  })

  test.for([
    { client: 'redis://user:SECRET@db' },
    { client: { host: 'db', password: 'SECRET' } },
    { client: new URL('redis://user:SECRET@db') },
    'redis://user:SECRET@db',
  ])('the error does not repeat a password: %#', (options) => {
    const build = () => redisStore(options as unknown as RedisStoreOptions)
    expect(build).toThrow(/client/)
    expect(build).not.toThrow(/SECRET/)
  })
})
