import { Cluster } from 'ioredis'
import { digest } from 'slidegate'
import { redisStore } from 'slidegate/redis'
import { storeContract } from 'slidegate/testing'
import { afterAll, describe, expect } from 'vitest'
import { fromIoRedis } from '../../packages/redis/src/clients/ioredis.js'
import { withClock } from '../support/fake-redis-clock.js'
import { startCluster } from '../support/redis-cluster.js'
import { command } from '../support/redis-command.js'
import { ownerOf, slotOf } from '../support/redis-slots.js'
import { until } from '../support/until.js'
import { byKey, FRAMEWORKS, serve, slowHandler, statuses } from './app.js'
import { CLIENTS, limiterOn, test, times } from './rig.js'

const cluster = await startCluster()
afterAll(() => cluster.stop())

const KEY = { name: 'key', by: byKey, limit: 2, window: '10m' } as const
const IP = { name: 'ip', by: 'ip', limit: 5, window: '20m' } as const
const LOOPBACK = { ip: '127.0.0.1' }

const nodeOf = async (subject: string) => ownerOf(cluster, await slotOf(cluster, digest(subject).slice(0, 2)))
const keysByNode = (pattern: string) =>
  Promise.all(cluster.servers.map((server) => command<string[]>(server, 'KEYS', pattern)))

/** A key whose bucket is on another node than the loopback address's. */
let far = 'far'
while ((await nodeOf(far)) === (await nodeOf(LOOPBACK.ip))) far += '!'

describe.for(CLIENTS)('Cluster, with $version', ({ Cluster }) => {
  const client = new Cluster(cluster.nodes)
  afterAll(() => client.disconnect())
  const newPrefix = () => `${crypto.randomUUID()}:`
  const newStore = (prefix = newPrefix()) => redisStore({ client, prefix })

  describe('the store contract', () => {
    let now = Date.now()
    const createStore = () => redisStore({ client: withClock(fromIoRedis(client), () => now) })
    for (const { name, run } of storeContract(createStore, { advance: (ms) => (now += ms) }))
      test(name, () => run())
  })

  test('keys spread over the nodes, whatever hash tag a caller sends', async () => {
    const prefix = newPrefix()
    const limiter = limiterOn(newStore(prefix), { name: 'spread' })
    const decisions = await Promise.all(times(300, (i) => limiter.consume(`{x}${i}`)))
    expect(decisions.filter(({ allowed, degraded }) => allowed && !degraded)).toHaveLength(300)
    const counts = (await keysByNode(`${prefix}*:spread:*`)).map((keys) => keys.length)
    expect(counts.reduce((sum, count) => sum + count)).toBe(300)
    expect(Math.min(...counts)).toBeGreaterThan(70)
  })

  test('a request is charged in every slot or in none', async ({ rig }) => {
    const app = await serve(rig, { store: newStore(), rules: [KEY, IP] })
    expect(await statuses(app, 4, far)).toEqual([200, 200, 429, 429])
    expect(await app.peek('ip', LOOPBACK)).toMatchObject({ remaining: 3 })

    for (const key of ['{x}', 'b', 'c']) expect((await app.get(key)).status).toBe(200)
    expect((await app.get('d')).status).toBe(429)
    expect(await app.peek('key', { key: 'd' })).toMatchObject({ remaining: 2 })
    expect(app.witness.degraded()).toBe(0)
  })

  test('a charge that was only briefly visible is not remembered as a refusal', async ({ rig }) => {
    const rules = [{ ...KEY, match: '/keyed' }, IP]
    const app = await serve(rig, { store: newStore(), rules })
    expect(await statuses(app, 2, far, '/keyed')).toEqual([200, 200])

    // With the key's node frozen, each request holds its charge to the address until all have asked.
    const node = await nodeOf(far)
    node.freeze()
    const burst = times(12, () => app.get(far, '/keyed'))
    await until('the address looks full', async () => !(await app.peek('ip', LOOPBACK)).allowed).finally(
      node.thaw,
    )
    expect((await Promise.all(burst)).map(({ status }) => status)).toEqual(times(12, () => 429))

    expect((await app.get(far, '/keyed')).headers['x-ratelimit-limit']).toBe('2')
    expect(await statuses(app, 4, far)).toEqual([200, 200, 200, 429])
  })

  describe.for(FRAMEWORKS)('on %s', (framework) => {
    test('slots are shared, and a request refused one spends nothing', async ({ rig }) => {
      const [prefix, slow] = [newPrefix(), slowHandler()]
      const rules = [IP, { name: 'slots', by: byKey, concurrency: 2 }]
      const one = await serve(rig, { store: newStore(prefix), rules }, { framework, ...slow })
      const two = await serve(rig, { store: newStore(prefix), rules }, { framework, ...slow })
      const running = [one.get(far, '/slow'), two.get(far, '/slow')]
      await until('both run', () => slow.running() === 2)
      expect(await one.get(far)).toMatchObject({ status: 429, headers: { 'retry-after': '1' } })

      slow.finish()
      await Promise.all(running)
      await until('no slot is held', async () => (await keysByNode(`${prefix}*slots*`)).flat().length === 0)
      expect(await statuses(one, 4, far)).toEqual([200, 200, 200, 429])
      await until(
        'the refusal holds none',
        async () => (await one.peek('slots', { key: far })).remaining === 2,
      )
    })

    test('refunds reach every slot, and a lockout lasts until it is reset', async ({ rig }) => {
      const prefix = newPrefix()
      const refundWhen = (status: number) => status === 200
      const rules = [
        { ...KEY, refundWhen, blockFor: '1h' },
        { ...IP, refundWhen },
      ] as const
      const handle = (path: string) => (path === '/right' ? 200 : 401)
      const one = await serve(rig, { store: newStore(prefix), rules }, { framework, handle })
      const two = await serve(rig, { store: newStore(prefix), rules }, { framework, handle })
      const left = async () =>
        `${(await two.peek('key', { key: far })).remaining} ${(await two.peek('ip', LOOPBACK)).remaining}`
      for (let i = 0; i < 3; i++) {
        expect((await one.get(far, '/right')).status).toBe(200)
        await until('both are refunded', async () => (await left()) === '2 5')
      }

      expect(await statuses(one, 3, far, '/wrong')).toEqual([401, 401, 429])
      expect(Number((await two.get(far, '/right')).headers['retry-after'])).toBeGreaterThan(3500)
      expect(await left()).toBe('0 3')
      await two.reset('key', { key: far })
      expect((await two.get(far, '/right')).status).toBe(200)
    })
  })
})

test('giving a charge back does not hold the answer past the deadline', async ({ rig }) => {
  const keyNode = await nodeOf(far)
  const connection = fromIoRedis(rig.client(new Cluster(cluster.nodes)))
  const run: typeof connection.run = (name, script, keys, args) =>
    args[1]?.includes('giveBack') ? new Promise(() => {}) : connection.run(name, script, keys, args)
  const store = redisStore({ client: { ...connection, run } })
  const app = await serve(rig, { store, rules: [KEY, IP], storeTimeout: '2s' })
  expect(await statuses(app, 2, far)).toEqual([200, 200])

  // Half the deadline goes on the question. The refusal must then come before the give-back's own deadline.
  keyNode.freeze()
  setTimeout(keyNode.thaw, 1000)
  expect((await app.get(far)).status).toBe(429)
  await until('the give-back is given up', () => app.witness.outages().length > 0)
  expect(app.witness.events.slice(2, 4).map(({ type }) => type)).toEqual(['refused', 'store-down'])
})
