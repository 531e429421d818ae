import { digest } from 'slidegate'
import { redisStore } from 'slidegate/redis'
import { describe, expect } from 'vitest'
import { startCluster } from '../support/redis-cluster.js'
import { command } from '../support/redis-command.js'
import { startSentinelSet } from '../support/redis-sentinel.js'
import type { RedisServer } from '../support/redis-server.js'
import { moveSlot, slotOf } from '../support/redis-slots.js'
import { until } from '../support/until.js'
import { CLIENTS, PATIENT, test, times } from './rig.js'
import { startTraffic, type Traffic } from './traffic.js'

/** Long enough that only the fault is an outage, however busy the machine. */
const DEADLINE = '2s'

const keepsServing = async (traffic: Traffic) => {
  await until('an outage is declared', () => traffic.witness.outages().length > 0)
  await traffic.flow()
}

function expectOneOutage({ witness }: Traffic, cause: RegExp) {
  expect(witness.events.filter(({ type }) => type.startsWith('store-'))).toMatchObject([
    { type: 'store-down', cause: expect.stringMatching(cause) },
    { type: 'store-up', cause: expect.stringMatching(cause), downForMs: expect.any(Number) },
  ])
  expect(witness.warnings).toEqual([expect.stringMatching(cause)])
  expect(witness.degraded()).toBeGreaterThan(0)
}

function expectNoOutage({ witness }: Traffic) {
  expect([witness.outages(), witness.warnings, witness.degraded()]).toEqual([[], [], 0])
}

interface Outage {
  fault: string
  cause: RegExp
  begin(server: RedisServer): unknown
  end(server: RedisServer): unknown
}

const OUTAGES: Outage[] = [
  { fault: 'killed, and restarted empty', cause: /no answer/, begin: (s) => s.kill(), end: (s) => s.start() },
  { fault: 'frozen', cause: /no answer/, begin: (s) => s.freeze(), end: (s) => s.thaw() },
  {
    fault: 'frozen, then killed with calls unanswered',
    cause: /no answer/,
    begin: (s) => s.freeze(),
    end: (s) => s.kill().then(s.start),
  },
  {
    fault: 'demoted to a replica',
    cause: /READONLY/,
    begin: (s) => command(s, 'REPLICAOF', s.host, s.port),
    end: (s) => command(s, 'REPLICAOF', 'NO', 'ONE'),
  },
  {
    fault: 'out of memory',
    cause: /OOM/,
    begin: (s) => command(s, 'CONFIG', 'SET', 'maxmemory', 1),
    end: (s) => command(s, 'CONFIG', 'SET', 'maxmemory', 0),
  },
]

const AT_ONCE = { concurrent: true, timeout: 60_000 }

describe.for(CLIENTS)('under traffic, with $version', AT_ONCE, ({ Redis, Cluster }) => {
  for (const { fault, cause, begin, end } of OUTAGES) {
    test(`Redis is ${fault}`, async ({ rig }) => {
      const server = await rig.server()
      const traffic = await startTraffic(
        rig,
        redisStore({ client: rig.client(new Redis(server.url)) }),
        DEADLINE,
      )
      await traffic.flow()
      await begin(server)
      await keepsServing(traffic)
      await end(server)
      await traffic.verify(() => rig.store(server))
      expectOneOutage(traffic, cause)
    })
  }

  test('Redis is down at the start', async ({ rig }) => {
    const server = await rig.server()
    await server.kill()
    const traffic = await startTraffic(
      rig,
      redisStore({ client: rig.client(new Redis(server.url)) }),
      DEADLINE,
    )
    await keepsServing(traffic)
    await server.start()
    await traffic.verify(() => rig.store(server))
    expectOneOutage(traffic, /no answer/)
  })

  test('Redis restarts empty, too quickly for an outage', async ({ rig }) => {
    const server = await rig.server()
    const traffic = await startTraffic(
      rig,
      redisStore({ client: rig.client(new Redis(server.url)) }),
      PATIENT,
    )
    await traffic.flow()
    await server.kill()
    await server.start()
    await traffic.verify(() => rig.store(server))
    expectNoOutage(traffic)
  })

  test('the script cache is flushed', async ({ rig }) => {
    const server = await rig.server()
    const traffic = await startTraffic(
      rig,
      redisStore({ client: rig.client(new Redis(server.url)) }),
      PATIENT,
    )
    for (let i = 0; i < 2; i++) {
      await traffic.flow()
      await command(server, 'SCRIPT', 'FLUSH')
    }
    await traffic.verify(() => rig.store(server))
    expectNoOutage(traffic)
  })

  // A frozen server closes no socket, so a client has to be told to look for its successor.
  for (const fate of ['kill', 'freeze'] as const) {
    const fallen = fate === 'kill' ? 'dead' : 'frozen'

    test(`Sentinel replaces a ${fallen} primary`, async ({ rig }) => {
      const set = rig.own(await startSentinelSet())
      const client = new Redis({ ...set.options, ...(fate === 'freeze' && { failoverDetector: true }) })
      const traffic = await startTraffic(rig, redisStore({ client: rig.client(client) }), undefined)
      await traffic.flow()
      await set.primary[fate]()
      await keepsServing(traffic)
      await traffic.verify(() => rig.store(set.replica))
      expect(await command(set.replica, 'INFO', 'replication')).toContain('role:master')
    })

    test(`a Cluster replica replaces a ${fallen} primary`, async ({ rig }) => {
      const cluster = rig.own(await startCluster(['cluster-node-timeout 2000']))
      const primary = cluster.servers[2] as RedisServer
      const replica = await cluster.addReplica(primary)
      const options = fate === 'freeze' ? { slotsRefreshInterval: 1000 } : {}
      const open = () => redisStore({ client: rig.client(new Cluster(cluster.nodes.slice(0, 2), options)) })
      const traffic = await startTraffic(rig, open(), undefined)
      await traffic.flow()
      await primary[fate]()
      await keepsServing(traffic)
      await until('it takes over', async () =>
        (await command(replica, 'INFO', 'replication')).includes('role:master'),
      )
      await traffic.verify(open)
      expect(await command<number>(replica, 'DBSIZE')).toBeGreaterThan(0)
    })
  }

  test('a Cluster node dies, and only its own keys degrade', async ({ rig }) => {
    const cluster = rig.own(await startCluster())
    const open = () => redisStore({ client: rig.client(new Cluster(cluster.nodes)) })
    const keys = times(30, (i) => `peeked ${i}`)
    const slots = await Promise.all(keys.map((key) => slotOf(cluster, digest(key).slice(0, 2))))
    const last = cluster.servers[2] as RedisServer
    const traffic = await startTraffic(rig, open(), DEADLINE)
    await traffic.flow()
    await last.kill()
    await keepsServing(traffic)

    const peeks = await Promise.all(keys.map((key) => traffic.peek('api', { key })))
    expect(peeks.map(({ degraded }) => degraded)).toEqual(slots.map((slot) => slot >= 10_922))
    await last.start()
    await traffic.verify(open)
    expectOneOutage(traffic, /no answer|Too many Cluster redirections/)
  })

  test('a Cluster slot moves', async ({ rig }) => {
    const cluster = rig.own(await startCluster())
    const open = () => redisStore({ client: rig.client(new Cluster(cluster.nodes)) })
    const traffic = await startTraffic(rig, open(), undefined)
    await traffic.flow()
    await traffic.get('moved')
    const slot = await slotOf(cluster, digest('moved').slice(0, 2))
    const midway = () => Promise.all([traffic.get('moved'), traffic.flow()])
    const owner = await moveSlot(cluster, slot, midway)
    await traffic.verify(open)

    expect((await traffic.get('moved')).headers['x-ratelimit-remaining']).toBe('3')
    expect(await command(owner, 'KEYS', `*${digest('moved')}`)).toHaveLength(1)
  })
})
