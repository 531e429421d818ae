import { Redis as Upstash } from '@upstash/redis'
import { Redis } from 'ioredis'
import { createClient, createClientPool, createCluster, createSentinel, RESP_TYPES } from 'redis'
import * as redis4 from 'redis4'
import * as redis5 from 'redis5'
import { createLimiter, type LimiterOptions } from 'slidegate'
import { fromNodeRedis, fromUpstash, type RedisConnection, redisStore } from 'slidegate/redis'
import { storeContract } from 'slidegate/testing'
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { withClock } from '../support/fake-redis-clock.js'
import { startCluster } from '../support/redis-cluster.js'
import { command } from '../support/redis-command.js'
import { startRedis } from '../support/redis-server.js'
import { startUpstashFront } from '../support/upstash-front.js'

const PATIENTLY = { timeout: 20_000 }
const ignore = () => {}

const server = await startRedis()
const cluster = await startCluster()
const sentinel = await startRedis([`sentinel monitor main ${server.host} ${server.port} 1`], ['--sentinel'])
const front = await startUpstashFront(server.url)

const { url } = server
const rootNodes = cluster.servers.map(({ url }) => ({ url }))
const sentinelRootNodes = [{ host: sentinel.host, port: sentinel.port }]
const nodeClients = {
  'node-redis 6': createClient({ url }),
  'node-redis 6 on RESP2, with keyPrefix': createClient({ url, RESP: 2, keyPrefix: 'app:' }),
  'node-redis 6 on RESP3, mapping text to Buffer': createClient({
    url,
    RESP: 3,
    commandOptions: { typeMapping: { [RESP_TYPES.BLOB_STRING]: Buffer } },
  }),
  'a node-redis 6 pool': createClientPool({ url }),
  'a node-redis 6 sentinel': createSentinel({ name: 'main', sentinelRootNodes }),
  'a node-redis 6 cluster': createCluster({ rootNodes }),
  'node-redis 5': redis5.createClient({ url }),
  'a node-redis 5 pool': redis5.createClientPool({ url }),
  'a node-redis 5 cluster': redis5.createCluster({ rootNodes }),
  'node-redis 4': redis4.createClient({ url }),
}
for (const client of Object.values(nodeClients)) await client.on('error', ignore).connect()

const upstash = (options = {}) =>
  new Upstash({ url: front.url, token: front.token, enableTelemetry: false, ...options })

const connections: [string, RedisConnection][] = [
  ...Object.entries(nodeClients).map(([name, client]): [string, RedisConnection] => [
    name,
    fromNodeRedis(client),
  ]),
  ['Upstash', fromUpstash(upstash())],
  [
    'Upstash in base64, with no pipelining or deserialization',
    fromUpstash(
      upstash({ responseEncoding: 'base64', enableAutoPipelining: false, automaticDeserialization: false }),
    ),
  ],
]

afterAll(async () => {
  for (const client of Object.values(nodeClients))
    await ('destroy' in client ? client.destroy() : client.disconnect())
  await front.stop()
  await Promise.all([sentinel.stop(), cluster.stop(), server.stop()])
})

function limiterOn(client: RedisConnection, options: Partial<LimiterOptions> = {}) {
  const warn = vi.fn()
  const store = redisStore({ client })
  const defaults = { name: crypto.randomUUID(), limit: 3, window: '1h', storeTimeout: '20s' }
  return { warn, ...createLimiter({ ...defaults, store, logger: { warn }, ...options }) }
}

describe.each(connections)('%s', (_, connection) => {
  let now = Date.now()
  const createStore = () => redisStore({ client: withClock(connection, () => now) })
  for (const { name, run } of storeContract(createStore, { advance: (ms) => (now += ms) })) test(name, run)

  test('sends the script again to a server that has lost it', async () => {
    const { consume, warn } = limiterOn(connection)
    await consume('key')
    for (const node of [server, ...cluster.servers]) await command(node, 'SCRIPT', 'FLUSH')
    expect(await consume('key')).toMatchObject({ remaining: 1, degraded: false })
    expect(warn).not.toHaveBeenCalled()
  })

  test("shares its counts with another process, on Redis's clock", async () => {
    const name = crypto.randomUUID()
    const limiters = [limiterOn(connection, { name }), limiterOn(connection, { name })]
    const decisions = await Promise.all(Array.from({ length: 20 }, (_, i) => limiters[i % 2].consume('key')))
    expect(decisions.filter(({ allowed }) => allowed)).toHaveLength(3)
  })
})

describe('fromNodeRedis', () => {
  test.each([
    ['client', () => createClient({ url })],
    ['pool', () => createClientPool({ url })],
    ['sentinel', () => createSentinel({ name: 'main', sentinelRootNodes })],
    ['cluster', () => createCluster({ rootNodes })],
  ])('says that a %s is not connected yet, and uses it once it is', async (_, create) => {
    const client = create()
    const { consume, peek, warn } = limiterOn(fromNodeRedis(client))
    expect(await consume('key')).toMatchObject({ allowed: true, degraded: true })
    expect(warn.mock.calls).toEqual([[expect.stringContaining('call its connect()')]])
    await client.connect()
    onTestFinished(() => client.destroy())
    await expect.poll(() => peek('key'), PATIENTLY).toMatchObject({ remaining: 2, degraded: false })
  })

  test('holds the limit across a restart that empties Redis', async () => {
    const own = await startRedis()
    const client = await createClient({ url: own.url }).on('error', ignore).connect()
    onTestFinished(() => Promise.resolve(client.destroy()).then(own.stop))
    const connection = fromNodeRedis(client)
    const { consume } = limiterOn(connection, { limit: 1 })
    await consume('key')
    await own.kill()
    await own.start()
    await expect.poll(() => connection.disconnects?.() && client.isReady, PATIENTLY).toBe(true)
    expect(await consume('key')).toMatchObject({ allowed: false, degraded: false })
  })

  test("degrades only a frozen cluster node's own keys", async () => {
    const { consume, peek } = limiterOn(fromNodeRedis(nodeClients['a node-redis 6 cluster']), {
      storeTimeout: '3s',
    })
    const keys = Array.from({ length: 30 }, (_, i) => `key ${i}`)
    const degraded = async (ask: typeof peek) =>
      (await Promise.all(keys.map((key) => ask(key)))).filter(({ degraded }) => degraded).length
    cluster.servers[0].freeze()
    onTestFinished(cluster.servers[0].thaw)
    const lost = await degraded(consume)
    expect([lost > 0, lost < keys.length, await degraded(consume)]).toEqual([true, true, lost])
    cluster.servers[0].thaw()
    await expect.poll(() => degraded(peek), PATIENTLY).toBe(0)
  })
})

describe('fromUpstash', () => {
  test('charges once for a call that the client retries', async () => {
    const { consume, peek } = limiterOn(fromUpstash(upstash()))
    await consume('key')
    front.loseNextReply()
    expect(await consume('key')).toMatchObject({ remaining: 1, degraded: false })
    expect(await peek('key')).toMatchObject({ remaining: 1 })
  })

  test("takes the service's error for an outage, and logs it without the command", async () => {
    const { consume, peek, warn } = limiterOn(fromUpstash(upstash()))
    front.failWith('ERR max requests limit exceeded')
    expect(await consume('key')).toMatchObject({ allowed: true, degraded: true })
    expect(warn.mock.calls).toEqual([[expect.stringContaining('(ERR max requests limit exceeded)')]])
    front.failWith(undefined)
    await expect.poll(() => peek('key'), PATIENTLY).toMatchObject({ degraded: false })
  })

  test('takes an aborted signal for an outage', async () => {
    const { consume, warn } = limiterOn(
      fromUpstash(upstash({ signal: AbortSignal.abort(), enableAutoPipelining: false })),
    )
    expect(await consume('key')).toMatchObject({ degraded: true })
    expect(warn.mock.calls).toEqual([[expect.stringContaining('signal aborted')]])
  })
})

describe('the wrong kind of client', () => {
  const nodeRedis = nodeClients['node-redis 6']
  const ioredis = new Redis(url, { lazyConnect: true })
  const strays = [undefined, null, {}, ioredis, Promise.resolve(nodeRedis)]

  test('is refused by each wrapper, which names the right one', () => {
    for (const client of [...strays, upstash()])
      expect(() => fromNodeRedis(client as never)).toThrow(/from the 'redis' package.*fromUpstash/)
    for (const client of [...strays, nodeRedis])
      expect(() => fromUpstash(client as never)).toThrow(/from '@upstash\/redis'.*fromNodeRedis/)
  })

  test('is refused by redisStore when it is not wrapped', () => {
    for (const client of [nodeRedis, upstash()])
      expect(() => redisStore({ client } as never)).toThrow('fromNodeRedis(client) or fromUpstash(client)')
  })

  test('includes a cluster of node-redis 4, which routes scripts at random', () => {
    expect(() => fromNodeRedis(redis4.createCluster({ rootNodes }))).toThrow("Upgrade the 'redis' package")
  })

  test('is not quoted, if it is a URL', () => {
    for (const wrap of [fromNodeRedis, fromUpstash])
      expect(() => wrap('redis://:secret@127.0.0.1' as never)).toThrow('is a string.')
  })
})
