import { setTimeout as sleep } from 'node:timers/promises'
import { Cluster, Redis } from 'ioredis'
import { createClient } from 'redis'
import { fromNodeRedis, redisStore } from 'slidegate/redis'
import { describe, expect, vi } from 'vitest'
import { startProxy } from '../support/proxy.js'
import { startCluster } from '../support/redis-cluster.js'
import { command } from '../support/redis-command.js'
import { until } from '../support/until.js'
import { byKey, serve, slowHandler } from './app.js'
import { limiterOn, test, times } from './rig.js'

const leftFor = async (limiter, key) => (await limiter.peek(key)).remaining
const isBack = (limiter) => until('store-up', () => limiter.witness.outages().at(-1) === 'store-up')

/** Two processes, of which only `here` can be cut off from Redis. */
async function partitioned(rig, options = {}, wrap = (store) => store) {
  const server = await rig.server()
  const client = rig.client(new Redis(server.url))
  const link = { cut: true }
  const run = async (name, script, keys, args) => {
    if (link.cut) throw new Error('cut off')
    return client[name](script, keys.length, ...keys, ...args)
  }
  const here = limiterOn(wrap(redisStore({ client: { run } })), { limit: 5, ...options })
  const there = limiterOn(rig.store(server), { limit: 5, ...options })
  async function heal() {
    link.cut = false
    await isBack(here)
    // The write-back went first, on the same connection.
    await here.peek('any')
  }
  return { server, client, link, here, there, heal }
}

describe('after an outage', { concurrent: true }, () => {
  test('what one process admitted in it binds the others', async ({ rig }) => {
    const { here, there, heal } = await partitioned(rig)
    expect(await here.admitted('a', 6)).toBe(5)
    await heal()
    expect(await there.consume('a')).toMatchObject({ reason: 'limit', degraded: false })
  })

  test('those hits leave the window when they would have', async ({ rig }) => {
    let skippedMs = 0
    const { here, there, heal } = await partitioned(rig, { clock: () => Date.now() + skippedMs })
    await here.admitted('a', 5)
    skippedMs = 400_000
    await heal()
    expect((await there.peek('a')).retryAfterMs).toSatisfy((ms) => ms <= 200_000 && ms > 180_000)
  })

  test('a lockout that began in it holds in every process, long after its window', async ({ rig }) => {
    const { here, there, heal } = await partitioned(rig, { window: '500ms', blockFor: '1h' })
    await Promise.all(times(6, () => here.consume('a')))
    await sleep(600)
    await heal()
    await sleep(1100)
    for (const limiter of [here, there])
      expect((await limiter.consume('a')).retryAfterMs).toSatisfy((ms) => ms < 3_598_400 && ms > 3_570_000)
  })

  test('on a store that cannot be written back to, it still holds in its own', async ({ rig }) => {
    const { here, heal } = await partitioned(
      rig,
      { window: '500ms', blockFor: '1h' },
      ({ add: _, ...store }) => store,
    )
    await Promise.all(times(6, () => here.consume('a')))
    await heal()
    await sleep(1100)
    expect(await here.consume('a')).toMatchObject({ reason: 'blocked', degraded: false })
  })

  test('nothing is written back over a later reset', async ({ rig }) => {
    const { here, there, heal } = await partitioned(rig, { blockFor: '1h' })
    await here.admitted('a', 6)
    await here.admitted('b', 2)
    await sleep(300)
    await Promise.all([there.reset('a'), there.reset('b')])
    await sleep(20)
    await here.admitted('b', 1)
    await heal()
    expect([await leftFor(there, 'a'), await leftFor(there, 'b')]).toEqual([5, 4])
    expect(await here.consume('a')).toMatchObject({ allowed: true })
  })

  test('refunds hold, whether of hits from before it or in it, and made in it or after', async ({ rig }) => {
    const { here, there, heal, link } = await partitioned(rig)
    link.cut = false
    const before = await here.consume('a')
    link.cut = true
    const [first, second] = [await here.consume('a'), await here.consume('a'), await here.consume('a')]
    await Promise.all([here.refund(before), here.refund(first)])
    await heal()
    expect(await leftFor(there, 'a')).toBe(3)
    await here.refund(second)
    expect(await leftFor(there, 'a')).toBe(4)
  })

  test('a call that landed late counts once', async ({ rig }) => {
    const server = await rig.server()
    const store = rig.store(server)
    await limiterOn(store).consume('warm')
    const here = limiterOn(store, { limit: 10, storeTimeout: '1s' })
    server.freeze()
    await Promise.all(times(3, () => here.consume('a')))
    await here.admitted('a', 2)
    server.thaw()
    await isBack(here)
    await here.peek('any')
    expect(await leftFor(limiterOn(rig.store(server), { limit: 10 }), 'a')).toBe(5)
  })

  test('10,000 keys are written back, in small calls', async ({ rig }) => {
    const { here, there, heal, client } = await partitioned(rig, { onEvent: undefined })
    for (let key = 0; key < 10_000; key++) await here.consume(key)
    const { mock } = vi.spyOn(client, 'evalsha')
    void heal().catch(() => {})
    await until('the last is written', async () => (await leftFor(there, 9999)) === 4)
    expect(new Set(await Promise.all(times(10_000, (key) => leftFor(there, key))))).toEqual(new Set([4]))
    expect(Math.max(...mock.calls.map(([, keyCount]) => keyCount))).toBe(33)
  })

  test("a Cluster node's keys are written back", async ({ rig }) => {
    const cluster = rig.own(await startCluster())
    const open = () => limiterOn(redisStore({ client: rig.client(new Cluster(cluster.nodes)) }))
    const [here, there] = [open(), open()]
    await command(cluster.servers[0], 'CONFIG', 'SET', 'maxmemory', 1)
    for (let key = 0; key < 30; key++) await here.consume(key)
    expect(here.witness.degraded()).toSatisfy((count) => count > 0 && count < 30)
    await command(cluster.servers[0], 'CONFIG', 'SET', 'maxmemory', 0)
    const allLeft = () => Promise.all(times(30, (key) => leftFor(there, key)))
    await until('all are written', async () => (await allLeft()).every((left) => left < 3))
    expect(await allLeft()).toEqual(times(30, () => 2))
  })
})

describe('with node-redis, a connection that is reset', { concurrent: true }, () => {
  for (const moment of ['decisions', 'releases']) {
    test(`during five ${moment} strands no slot`, async ({ rig }) => {
      const server = await rig.server()
      const proxy = rig.own(await startProxy(server))
      const client = await createClient({ url: proxy.inFrontOf(server.url) })
        .on('error', () => {})
        .connect()
      rig.own({ stop: () => client.destroy() })
      const slow = slowHandler()
      const store = redisStore({ client: fromNodeRedis(client) })
      const app = await serve(rig, { store, name: 'slots', by: byKey, concurrency: 5 }, slow)
      await app.peek('slots', { key: 'warm' })

      if (moment === 'decisions') void proxy.loseReply()
      const running = times(5, () => app.get('a', '/slow'))
      await until('all run', () => slow.running() === 5)
      if (moment === 'releases') void proxy.loseCall()
      slow.finish()
      await Promise.all(running)
      // Well before a lease would lapse.
      await until(
        'all are free',
        async () => (await command(server, 'KEYS', '*:slots:*')).length === 0,
        10_000,
      )
      expect(app.witness.outages()).toEqual([])
    })
  }
})
