import { fork } from 'node:child_process'
import { once } from 'node:events'
import { Redis as Upstash } from '@upstash/redis'
import { Cluster, Redis } from 'ioredis'
import { createLimiter, memoryStore } from 'slidegate'
import { fromUpstash, redisStore } from 'slidegate/redis'
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { seededRandom } from '../simulation/random.js'
import { startCluster } from '../support/redis-cluster.js'
import { startRedis } from '../support/redis-server.js'
import { newTable, startSqlStores } from '../support/sql-stores.js'
import { until } from '../support/until.js'
import { startUpstashFront } from '../support/upstash-front.js'

const [server, cluster, sql] = await Promise.all([startRedis(), startCluster(), startSqlStores()])
const front = await startUpstashFront(server.url)
const redis = new Redis(server.url)
const clustered = new Cluster(cluster.nodes)
const upstash = fromUpstash(new Upstash({ url: front.url, token: front.token, enableTelemetry: false }))
afterAll(async () => {
  redis.disconnect()
  clustered.disconnect()
  await front.stop()
  await Promise.all([server.stop(), cluster.stop()])
})

const POLICY = { name: 'api', by: 'pool', limit: 300, window: '1h', activity: true, storeTimeout: '20s' }

/** Each gives a maker of stores that share their data, as those of several processes do. */
const onRedis =
  (client) =>
  (prefix = `${crypto.randomUUID()}:`) =>
  () =>
    redisStore({ client, prefix })
const SHARED = {
  Redis: onRedis(redis),
  Cluster: onRedis(clustered),
  Upstash: onRedis(upstash),
  SQLite:
    (path = sql.newFile()) =>
    () =>
      sql.stores.SQLite(undefined, path),
  Postgres:
    (table = newTable()) =>
    () =>
      sql.stores.Postgres(undefined, table),
}

describe.each(Object.entries(SHARED))('on %s', (_, share) => {
  test("one process reads the sum of all processes' activity", async () => {
    const newStore = share()
    const fleet = [0, 1, 2].map(() => createLimiter({ ...POLICY, limit: 4, store: newStore() }))
    for (let round = 0; round < 2; round++) {
      for (const limiter of fleet) await limiter.consume({ id: 'a', pool: 'é\t\n😀' })
      await Promise.all(fleet.map((limiter) => limiter.activity()))
    }
    const reader = createLimiter({ ...POLICY, store: newStore() })
    const subject = { pool: 'é\t\n😀' }
    for (const last of ['1h', '1d'])
      expect(await reader.activity({ last })).toMatchObject({
        processes: 3,
        rules: [
          {
            admitted: 4,
            refused: 2,
            heaviest: [{ subject, count: 6 }],
            mostRefused: [{ subject, count: 2 }],
          },
        ],
      })
    expect((await reader.explain(subject)).refusals[0]).toMatchObject({ rule: 'api', reason: 'limit' })
  })
})

test.each([
  ['memory', memoryStore],
  ...['Redis', 'SQLite', 'Postgres'].map((name) => [name, SHARED[name]()]),
])('%s keeps the records of 2,000 processes for a step, and one more is warned', async (_, newStore) => {
  const store = newStore()
  const now = Date.now()
  const records = Array.from({ length: 2000 }, () => ({
    step: `hour:${Math.floor(now / 3_600_000)}`,
    writer: crypto.randomUUID(),
    revision: 1,
    text: '{}',
    forMs: 60_000,
  }))
  for (let i = 0; i < 2000; i += 500)
    expect(await store.activity.write(records.slice(i, i + 500), now)).toBe(true)
  const warn = vi.fn()
  const limiter = createLimiter({ ...POLICY, store, logger: { warn }, clock: () => now })
  await limiter.consume({ id: 'a' })
  expect((await limiter.activity({ last: '1d' })).processes).toBe(0)
  expect(warn.mock.calls).toEqual([[expect.stringContaining('2000 processes')]])
  expect(await store.activity.write([{ ...records[0], revision: 2 }], now)).toBe(true)
})

test('what is stored expires, on Redis and in SQL', async () => {
  const limiter = createLimiter({ ...POLICY, store: SHARED.Redis('expiry:')() })
  await limiter.consume({ id: 'a' })
  await limiter.activity()
  const keys = (await redis.keys('expiry:v1:{activity}:*')).sort()
  const hours = await Promise.all(keys.map(async (key) => Math.floor((await redis.pttl(key)) / 3_600_000)))
  expect(hours).toEqual([expect.closeTo(24, -0.5), expect.closeTo(1, -0.5)])

  let now = Date.now()
  const table = newTable()
  const busy = createLimiter({ ...POLICY, store: sql.stores.Postgres(() => now, table), clock: () => now })
  for (let i = 0; i < 100; i++) {
    now += 3_600_000
    await busy.consume({ id: 'a' })
    await busy.activity({ last: '1m' })
  }
  const { rows } = await sql.pool.query(`SELECT key FROM slidegate.${table}_activity`)
  expect(rows.length).toBeLessThan(32)
})

test('the lists of four processes match exact counts, with one killed and one restarted', {
  timeout: 120_000,
}, async () => {
  const reader = createLimiter({ ...POLICY, store: redisStore({ client: redis }) })
  const random = seededRandom(1)
  const exact = { admitted: 0, refused: 0, heaviest: new Map(), mostRefused: new Map() }

  function start() {
    const worker = fork(new URL('worker.mjs', import.meta.url), [server.url, JSON.stringify(POLICY)])
    onTestFinished(() => void worker.kill())
    return worker
  }

  /** A pool's share of the traffic falls with its number, over 100,000 pools. */
  async function load(worker) {
    const callers = Array.from({ length: 6000 }, (_, id) => ({
      id,
      pool: `p${Math.floor(1e5 ** (random(1e6) / 1e6))}`,
    }))
    worker.send(callers)
    const [admitted] = await once(worker, 'message')
    for (const [i, { pool }] of callers.entries()) {
      exact[admitted[i] ? 'admitted' : 'refused']++
      for (const list of admitted[i] ? [exact.heaviest] : [exact.heaviest, exact.mostRefused])
        list.set(pool, (list.get(pool) ?? 0) + 1)
    }
  }

  const read = async (last) => (await reader.activity({ last })).rules[0]
  const allIsWritten = () =>
    until(
      'every process has written',
      async () => {
        const { admitted, refused } = await read('1h')
        return admitted === exact.admitted && refused === exact.refused
      },
      40_000,
    )

  const workers = [0, 1, 2, 3].map(start)
  await Promise.all(workers.map((worker) => load(worker)))
  await allIsWritten()
  // The killed process takes with it only what it had not written.
  workers[0].send([{ id: 'lost' }])
  await once(workers[0], 'message')
  workers[0].kill('SIGKILL')
  workers[1].kill()
  await Promise.all([start(), workers[2], workers[3]].map((worker) => load(worker)))
  await allIsWritten()

  expect((await reader.activity()).processes).toBe(5)
  for (const last of ['1h', '1d']) {
    const found = await read(last)
    expect([found.admitted + found.refused, found.refused]).toEqual([42_000, exact.refused])
    for (const list of ['heaviest', 'mostRefused']) {
      const counts = new Map(found[list].map(({ subject, count }) => [subject.pool, count]))
      const lowBy = [...exact[list]].map(([pool, count]) => count - (counts.get(pool) ?? 0))
      expect(Math.min(...lowBy)).toBeGreaterThanOrEqual(0)
      expect(Math.max(...lowBy)).toBeLessThanOrEqual(420)
      expect([...counts.keys()].slice(0, 3)).toEqual(['p1', 'p2', 'p3'])
    }
  }
})
