import { Redis } from 'ioredis'
import { redisStore } from 'slidegate/redis'
import { afterAll, beforeEach, describe, expect } from 'vitest'
import { fromIoRedis } from '../../packages/redis/src/clients/ioredis.js'
import { withClock } from '../support/fake-redis-clock.js'
import { startRedis } from '../support/redis-server.js'
import { until } from '../support/until.js'
import { serve, slowHandler } from './app.js'
import { limiterOn, test, times } from './rig.js'

// Old and new releases share one Redis during a deploy. So the keys and bytes here never change:
// a release that cannot open them, or that writes others, needs a new version in its keys.

const server = await startRedis()
const redis = new Redis(server.url)
const START = 1_800_000_000_000
let now = START
beforeEach(async () => {
  now = START
  await redis.flushall()
})
afterAll(async () => {
  redis.disconnect()
  await server.stop()
})

const newStore = () => redisStore({ client: withClock(fromIoRedis(redis), () => now) })
const open = (options: Parameters<typeof limiterOn>[1]) =>
  limiterOn(newStore(), { window: '1m', clock: () => now, ...options })
const storedKeys = async () => (await redis.keys('*')).filter((key) => !key.includes(':lane:')).sort()

/** SHA-256 of 'alice' begins with these digits. */
const ALICE = 'slidegate:v1:{2b}:api:60000:key:2bd806c97f0e00af1a1fc332'

/** A hit of each cost, ten seconds apart. Each log is then read at 30 s. */
const LOGS = [
  {
    name: 'plain hits',
    options: { limit: 3 },
    costs: [1, 1, 1],
    hex: '00501077209e53670003000000000000c585317a420000e2c985317a4200000000000000000000000000000840008043d985317a42',
    reads: { reason: 'limit', remaining: 0, retryAfterMs: 30_000 },
    at70s: { allowed: true, remaining: 1 },
  },
  {
    name: 'weighted hits',
    options: { limit: 900 },
    costs: [1, 299, 600],
    hex: '0050000010770100209e2c0153670203000000000000c585317a420000e2c985317a4200000000000000000000000000208c40008043d985317a42',
    reads: { reason: 'limit', remaining: 0, retryAfterMs: 30_000 },
    at70s: { allowed: true, remaining: 299 },
  },
  {
    name: 'a lockout after a reset',
    options: { limit: 2, blockFor: '1h' },
    resets: true,
    costs: [1, 1, 1],
    hex: '005010770000ca3889317a42000000c585317a42536d0002000000000000c585317a42000071c785317a42000000000000000000000000000000400000473989317a42',
    reads: { reason: 'blocked', retryAfterMs: 3_590_000 },
    at70s: { reason: 'blocked', retryAfterMs: 3_550_000 },
  },
] as const

describe.for(LOGS)('format v1: $name', (log) => {
  test('is written as it always was', async () => {
    const limiter = open(log.options)
    if ('resets' in log) await limiter.reset('alice')
    for (const cost of log.costs) {
      await limiter.consume('alice', { cost })
      now += 10_000
    }
    expect(await storedKeys()).toEqual([ALICE])
    expect((await redis.getBuffer(ALICE))?.toString('hex')).toBe(log.hex)
  })

  test('still opens', async () => {
    await redis.set(ALICE, Buffer.from(log.hex, 'hex'), 'PX', 60_000)
    now = START + 30_000
    expect(await open(log.options).peek('alice')).toMatchObject({ ...log.reads, degraded: false })
    now = START + 70_000
    expect(await open(log.options).consume('alice')).toMatchObject({ ...log.at70s, degraded: false })
  })
})

describe('format v1', () => {
  const identify = () => ({ id: 'alice', pool: 'acme' })
  const WINDOW = { limit: 5, window: '1m' } as const

  test('names a key for each kind of subject', async ({ rig }) => {
    const rules = [
      { ...WINDOW, name: 'a', by: 'ip' },
      { ...WINDOW, name: 'b', by: 'caller' },
      { ...WINDOW, name: 'c', by: 'pool' },
      { ...WINDOW, name: 'd', by: 'all' },
      { ...WINDOW, name: 'e', by: () => undefined },
      { ...WINDOW, name: 'f', by: () => 'x'.repeat(200) },
      { ...WINDOW, name: 'g', by: 'caller', shadow: true },
    ] as const
    await (await serve(rig, { store: newStore(), identify, rules })).get('')
    expect(await storedKeys()).toEqual([
      'slidegate:v1:{0b}:e:60000:key:0b762773fbf2cd3f8c767814',
      'slidegate:v1:{12}:a:60000:ip:12ca17b49af2289436f303e0',
      'slidegate:v1:{18}:d:60000:all:18ac3e7343f016890c510e93',
      'slidegate:v1:{2b}:b:60000:caller:2bd806c97f0e00af1a1fc332',
      'slidegate:v1:{2b}:g:60000:caller-shadow:2bd806c97f0e00af1a1fc332',
      'slidegate:v1:{bb}:f:60000:key:bb7a969621d74be390d7dd4d',
      'slidegate:v1:{e3}:c:60000:pool:e3f9d3ca360f41863302577e',
    ])
  })

  test('keeps slots as a sorted set, scored by when each lease lapses', async ({ rig }) => {
    const key = 'slidegate:v1:{2b}:busy:slots:caller:2bd806c97f0e00af1a1fc332'
    await redis.zadd(key, START, '41', START + 1, '42')
    const slow = slowHandler()
    const app = await serve(
      rig,
      { store: newStore(), identify, name: 'busy', by: 'caller', concurrency: 2 },
      slow,
    )
    const running = app.get('', '/slow')
    await until('it runs', slow.running)
    expect((await app.get('')).status).toBe(429)
    expect(await redis.zrange(key, '0', '-1', 'WITHSCORES')).toEqual([
      '42',
      '1800000000001',
      expect.stringMatching(/^\d+$/),
      '1800000020000',
    ])
    slow.finish()
    await running
  })
})

describe('the size of a log', () => {
  test.for([
    { window: '1m', limit: 600, cost: 1, bytes: 47 + 600 * 2 },
    { window: '1h', limit: 600, cost: 1, bytes: 47 + 600 * 3 },
    { window: '1d', limit: 600, cost: 1, bytes: 47 + 600 * 4 },
    { window: '1m', limit: 600, cost: 2, bytes: 47 + 300 * (2 + 2) },
  ] as const)(
    'is $bytes bytes for $limit in $window at a cost of $cost',
    async ({ bytes, cost, ...options }) => {
      const limiter = open(options)
      for (let spent = 0; spent < options.limit; spent += cost, now++)
        await limiter.consume('alice', { cost })
      expect(await redis.strlen((await storedKeys())[0] as string)).toBe(bytes)
    },
  )

  test('stays small at 70,000 a day, and a cost of 10,000 finds its wait without a scan', async () => {
    const limiter = open({ limit: 70_000, window: '1d', onEvent: undefined })
    for (let slice = 0; slice < 1000; slice++) {
      now = START + 57_600 + slice * 86_400
      await Promise.all(
        slice % 100 ? [limiter.consume('alice', { cost: 70 })] : times(70, () => limiter.consume('alice')),
      )
    }
    expect(await redis.strlen((await storedKeys())[0] as string)).toBeLessThanOrEqual(47 + 1000 * 7)

    await redis.config('RESETSTAT')
    const refusal = await limiter.consume('alice', { cost: 10_000 })
    // The first 143 slices of 70 must leave.
    expect(refusal).toMatchObject({ reason: 'limit', retryAfterMs: 143 * 86_400, degraded: false })
    expect(Number(/getrange:calls=(\d+)/.exec(await redis.info('commandstats'))?.[1])).toBeLessThan(25)

    now += refusal.retryAfterMs
    expect(await limiter.consume('alice', { cost: 10_000 })).toMatchObject({ allowed: true, remaining: 10 })
  })
})
