import { Redis } from 'ioredis'
import { createClient } from 'redis'
import { fromNodeRedis, redisStore } from 'slidegate/redis'
import { storeContract } from 'slidegate/testing'
import { describe, expect } from 'vitest'
import { fromIoRedis } from '../../packages/redis/src/clients/ioredis.js'
import { withClock } from '../support/fake-redis-clock.js'
import { freePort } from '../support/ports.js'
import { command } from '../support/redis-command.js'
import { until } from '../support/until.js'
import { byKey, serve, statuses } from './app.js'
import { limiterOn, test, times } from './rig.js'

describe('a plain client on a sharded endpoint', { concurrent: true }, () => {
  /** Like a hosted service's proxy, it takes every key, but refuses a call whose keys are in different slots. */
  async function sharded(rig) {
    const server = await rig.server(['cluster-enabled yes', `cluster-port ${await freePort()}`])
    await command(server, 'CLUSTER', 'ADDSLOTSRANGE', 0, 16_383)
    await until('it is up', async () =>
      (await command(server, 'CLUSTER', 'INFO')).includes('cluster_state:ok'),
    )
    return server
  }

  test('loses no decision while it finds out, with one subject or two', async ({ rig }) => {
    const server = await sharded(rig)
    const client = await createClient({ url: server.url }).connect()
    rig.own({ stop: () => client.destroy() })
    const limiters = [limiterOn(rig.store(server)), limiterOn(redisStore({ client: fromNodeRedis(client) }))]
    const decisions = await Promise.all(times(200, (i) => limiters[i % 2].consume(`key ${i % 25}`)))
    expect(decisions.filter(({ allowed }) => allowed)).toHaveLength(75)

    const rules = [
      { name: 'key', by: byKey, limit: 2, window: '10m' },
      { name: 'ip', by: 'ip', limit: 5, window: '10m' },
    ]
    const app = await serve(rig, { store: rig.store(server), rules })
    expect(await statuses(app, 3, 'a')).toEqual([200, 200, 429])
    expect(await app.peek('ip', { ip: '127.0.0.1' })).toMatchObject({ remaining: 3 })
    for (const { witness } of [...limiters, app])
      expect([witness.degraded(), witness.warnings]).toEqual([0, []])
  })

  test('passes the store contract', async ({ rig }) => {
    const connection = fromIoRedis(rig.client(new Redis((await sharded(rig)).url)))
    let now = Date.now()
    const createStore = () => redisStore({ client: withClock(connection, () => now) })
    for (const { run } of storeContract(createStore, { advance: (ms) => (now += ms) }))
      await expect(run()).resolves.toBeUndefined()
  })
})

describe('an ACL that lacks a command', { concurrent: true }, () => {
  for (const missing of ['GETRANGE', 'SETRANGE', 'PEXPIRE', 'ZREM', 'ZADD', 'ZSCORE', 'APPEND', 'TIME']) {
    test(`${missing} is one outage, which says why, and ends when it is granted`, async ({ rig }) => {
      const server = await rig.server()
      await command(server, 'ACL', 'SETUSER', 'app', 'on', '>secret', '~*', '+@all', `-${missing}`)
      const store = rig.store({ url: server.url.replace('//', '//app:secret@') })
      const rules = [
        { name: 'api', by: byKey, limit: 10, window: '1m' },
        { name: 'slots', by: byKey, concurrency: 3 },
      ]
      const app = await serve(rig, { store, rules })
      const seen = await statuses(app, 20, 'a')
      // Long enough for a probe.
      await new Promise((resolve) => setTimeout(resolve, 1100))
      seen.push(...(await statuses(app, 20, 'a')))
      expect(seen).toEqual(times(40, (i) => (i < 10 ? 200 : 429)))
      expect(app.witness.outages()).toEqual(['store-down'])
      expect(app.witness.warnings).toEqual([expect.stringMatching(/store is down.*ACL/)])

      await command(server, 'ACL', 'SETUSER', 'app', '+@all')
      await until('store-up', () => app.witness.outages().includes('store-up'))
    })
  }
})

test.for([
  Object.assign(new Error('No matching script. Please use EVAL.'), { name: 'NoScriptError' }),
  new Error('NoScriptError: the script is unknown'),
  Object.assign(new Error('unknown'), { code: 'NOSCRIPT' }),
  'NOSCRIPT',
])('the script is loaded after the error %s', async (error, { rig }) => {
  const client = rig.client(new Redis((await rig.server()).url))
  const run = (name, script, keys, args) =>
    client[name](script, keys.length, ...keys, ...args).catch(() => Promise.reject(error))
  expect(await limiterOn(redisStore({ client: { run } })).consume('a')).toMatchObject({ degraded: false })
})

test('a request under 1,000 rules is decided by Redis', async ({ rig }) => {
  const rules = times(1000, (i) => ({ name: `rule${i}`, by: byKey, limit: i === 777 ? 2 : 5, window: '1m' }))
  const app = await serve(rig, { store: rig.store(await rig.server()), rules })
  expect(await statuses(app, 3, 'a')).toEqual([200, 200, 429])
  expect([app.witness.degraded(), (await app.peek('rule999', { key: 'a' })).remaining]).toEqual([0, 3])
})

test('six correct logins at once lock nobody out', async ({ rig }) => {
  const limiter = limiterOn(rig.store(await rig.server()), { limit: 5, blockFor: '1h' })
  const decisions = await Promise.all(times(6, () => limiter.consume('account')))
  expect(decisions[5]).toMatchObject({ retryAfterMs: 3_600_000 })
  await Promise.all(decisions.map(limiter.refund))
  expect(await limiter.consume('account')).toMatchObject({ allowed: true, remaining: 4 })
})
