import { connect } from 'node:net'
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import { Redis } from 'ioredis'
import { redisStore } from 'slidegate/redis'
import { describe, expect, vi } from 'vitest'
import { startProxy } from '../support/proxy.js'
import { command } from '../support/redis-command.js'
import type { RedisServer } from '../support/redis-server.js'
import { until } from '../support/until.js'
import { byKey, FRAMEWORKS, serve, slowHandler, statuses } from './app.js'
import { CLIENTS, createWitness, limiterOn, test, times } from './rig.js'

/** An outage that needs no deadline to be noticed. */
const fill = (server: RedisServer) => command(server, 'CONFIG', 'SET', 'maxmemory', 1)
const drain = (server: RedisServer) => command(server, 'CONFIG', 'SET', 'maxmemory', 0)
const recovery = (limiter: ReturnType<typeof limiterOn>) =>
  until('Redis is in use', async () => !(await limiter.peek('any')).degraded)

const RULE = { name: 'api', by: byKey, limit: 2, window: '10m' } as const

describe.for(FRAMEWORKS)('while Redis is down, on %s', (framework) => {
  test('each failure mode holds, for the middleware or for one rule', async ({ rig }) => {
    const server = await rig.server()
    const rules = [
      { ...RULE, name: 'default', match: '/default' },
      { ...RULE, name: 'local', match: ['/local', '/both'], onStoreFailure: 'local' },
      { ...RULE, name: 'refuse', match: ['/refuse', '/both'], onStoreFailure: 'refuse' },
    ] as const
    const app = await serve(rig, { store: rig.store(server), onStoreFailure: 'allow', rules }, { framework })
    for (const path of ['/default', '/local', '/refuse']) expect((await app.get('a', path)).status).toBe(200)
    await fill(server)

    expect(await statuses(app, 3, 'a', '/both')).toEqual([503, 503, 503])
    expect(await statuses(app, 3, 'a', '/local')).toEqual([200, 429, 429])
    expect(await statuses(app, 3, 'a', '/default')).toEqual([200, 200, 200])
    expect(await statuses(app, 3, 'a', '/refuse')).toEqual([503, 503, 503])
    expect((await app.get('a', '/default')).headers).not.toHaveProperty('x-ratelimit-remaining')
    expect(app.witness.degraded()).toBe(13)
  })

  test.for([
    ['standard', { status: 503, type: expect.stringContaining('#temporary-reduced-capacity') }],
    ['getqr', { error: { code: 'service_unavailable' } }],
    ['paybot', { error: { code: 'service_unavailable' } }],
  ] as const)("'refuse' answers 503 in the %s envelope", async ([style, envelope], { rig }) => {
    const server = await rig.server()
    await server.kill()
    const options = { ...RULE, store: rig.store(server), style, storeTimeout: 50 }
    const app = await serve(rig, { ...options, onStoreFailure: 'refuse' }, { framework })
    for (let i = 0; i < 4; i++) {
      const { status, headers, body } = await app.get('a')
      expect([status, headers['retry-after']]).toEqual([503, '1'])
      expect(JSON.parse(body)).toMatchObject(envelope)
    }
  })

  test('a client that left while the store was asked never reaches the handler', async ({ rig }) => {
    const server = await rig.server()
    const client = rig.client(new Redis(server.url))
    const handle = vi.fn(() => 200)
    const rules = [RULE, { name: 'slots', by: byKey, concurrency: 1 }]
    const app = await serve(rig, { store: redisStore({ client }), rules }, { framework, handle })
    await client.ping()
    const asked = vi.spyOn(client, 'evalsha')
    server.freeze()

    const socket = connect(app.port, '127.0.0.1')
    socket.write('GET / HTTP/1.1\r\nHost: app\r\nX-Key: a\r\n\r\n')
    await until('the store is asked', () => asked.mock.calls.length > 0)
    socket.destroy()
    await until('the server sees it leave', async () => (await app.connections()) === 0)
    server.thaw()
    await until('it is decided', () => app.witness.decisions().length > 0)

    await until('its slot is free', async () => (await app.peek('slots', { key: 'a' })).allowed)
    expect(handle).not.toHaveBeenCalled()
    expect((await app.get('a')).status).toBe(200)
    expect(handle).toHaveBeenCalledOnce()
  })
})

describe.for(CLIENTS)('with $version', ({ Redis }) => {
  test('a frozen Redis costs one deadline, and nothing piles up in the client', async ({ rig }) => {
    const server = await rig.server()
    const client = rig.client(new Redis(server.url))
    const store = redisStore({ client })
    await limiterOn(store).consume('a')
    const limiter = limiterOn(store, { storeTimeout: undefined })
    server.freeze()

    expect(await limiter.admitted('a', 5)).toBe(2)
    expect(limiter.witness.events[0]).toMatchObject({ type: 'store-down', cause: 'no answer within 250 ms' })
    for (let i = 0; i < 100; i++) {
      const decided = limiter.consume(`key ${i}`)
      expect(await Promise.race([decided, nextTurn('waited')])).toMatchObject({ degraded: true })
      await sleep(10)
    }
    // The call that missed the deadline, and one probe.
    expect(client.commandQueue.length).toBe(2)
  })

  test('a lost reply is charged once, with its whole batch', async ({ rig }) => {
    const server = await rig.server()
    const proxy = rig.own(await startProxy(server))
    const limiter = limiterOn(redisStore({ client: rig.client(new Redis(proxy.inFrontOf(server.url))) }), {
      limit: 10,
    })
    await limiter.consume('a')
    const [, ...decisions] = await Promise.all([proxy.loseReply(), ...times(3, () => limiter.consume('a'))])
    expect(decisions.map(({ remaining }) => remaining)).toEqual([8, 7, 6])

    await Promise.all([proxy.loseReply(), limiter.refund(decisions[0])])
    expect(await limiterOn(rig.store(server), { limit: 10 }).peek('a')).toMatchObject({ remaining: 7 })
  })

  test('a flushed script cache loses no charge and is no outage', async ({ rig }) => {
    const server = await rig.server()
    const limiter = limiterOn(redisStore({ client: rig.client(new Redis(server.url)) }))
    await limiter.consume('a')
    await command(server, 'SCRIPT', 'FLUSH')
    expect(await limiter.consume('a')).toMatchObject({ remaining: 1, degraded: false })
    expect(await limiterOn(rig.store(server)).peek('a')).toMatchObject({ remaining: 1 })
    expect(limiter.witness.outages()).toEqual([])
  })
})

describe('reporting', () => {
  test('limiters on one store report each outage once to each listener and logger', async ({ rig }) => {
    const server = await rig.server()
    const store = rig.store(server)
    const shared = createWitness()
    const apart = limiterOn(store, { name: 'apart' })
    const limiters = [apart, ...times(3, (i) => limiterOn(store, { name: `rule${i}`, ...shared.options }))]

    for (let outage = 1; outage <= 2; outage++) {
      await fill(server)
      for (let i = 0; i < 4; i++) {
        await Promise.all(limiters.flatMap((limiter) => times(5, (key) => limiter.consume(key))))
        await sleep(100)
      }
      await drain(server)
      await recovery(apart)
      for (const witness of [shared, apart.witness]) {
        expect(witness.outages()).toEqual(times(outage, () => ['store-down', 'store-up']).flat())
        expect(witness.warnings).toHaveLength(outage)
      }
    }
  })

  test('an outage ends without any traffic', async ({ rig }) => {
    const server = await rig.server()
    const limiter = limiterOn(rig.store(server))
    await fill(server)
    await limiter.consume('a')
    await drain(server)
    await until('store-up', () => limiter.witness.outages().includes('store-up'))
    expect(await limiter.consume('a')).toMatchObject({ remaining: 1, degraded: false })
  })
})

describe('a reply that comes too late', () => {
  test('leaves no charge for a refused request, and no slot held', async ({ rig }) => {
    const server = await rig.server()
    const slow = slowHandler()
    const rules = [
      RULE,
      { name: 'slots', by: byKey, concurrency: 5 },
      { ...RULE, name: 'strict', match: '/strict', onStoreFailure: 'refuse' },
    ] as const
    const store = rig.store(server)
    await limiterOn(store).consume('warm')
    const app = await serve(rig, { store, rules, storeTimeout: '1s' }, slow)
    const reader = await serve(rig, { store: rig.store(server), rules })
    server.freeze()

    const [refused, done, running] = [
      app.get('refused', '/strict'),
      app.get('done'),
      app.get('running', '/slow'),
    ]
    expect([(await refused).status, (await done).status]).toEqual([503, 200])
    await until('the slow request runs', slow.running)
    server.thaw()
    await until('store-up', () => app.witness.outages().includes('store-up'))
    slow.finish()
    await running

    expect(await command(server, 'KEYS', '*:slots:*')).toEqual([])
    const remaining = async (rule: string, key: string) => (await reader.peek(rule, { key })).remaining
    expect([await remaining('api', 'refused'), await remaining('strict', 'refused')]).toEqual([2, 2])
    expect(await remaining('api', 'done')).toBe(1)
  })

  test('leaves a charge that a refund still reaches', async ({ rig }) => {
    const server = await rig.server()
    const store = rig.store(server)
    await limiterOn(store).consume('warm')
    const limiter = limiterOn(store, { storeTimeout: '1s' })
    server.freeze()
    const [early, late] = await Promise.all([
      limiter.consume('a'),
      limiter.consume('a'),
      limiter.consume('a'),
    ])
    await limiter.refund(early)
    server.thaw()
    await recovery(limiter)
    await limiter.refund(late)
    expect(await limiter.peek('a')).toMatchObject({ remaining: 2, degraded: false })
  })
})

describe("after an outage under 'local'", () => {
  test('admissions that Redis then loses count for one window, and no longer', async ({ rig }) => {
    const server = await rig.server()
    let skippedMs = 0
    const limiter = limiterOn(rig.store(server), { clock: () => Date.now() + skippedMs })
    await fill(server)
    expect(await limiter.admitted('a', 5)).toBe(3)
    await drain(server)
    await recovery(limiter)
    await command(server, 'FLUSHALL')

    expect(await limiter.consume('a')).toMatchObject({ reason: 'limit', degraded: false })
    expect(await limiterOn(rig.store(server)).peek('a')).toMatchObject({ remaining: 3 })
    skippedMs = 600_010
    expect(await limiter.admitted('a', 5)).toBe(3)
  })

  test.for(['this', 'another'])(
    'a reset before it, in %s process, frees none of them',
    async (which, { rig }) => {
      const server = await rig.server()
      const limiter = limiterOn(rig.store(server))
      await limiter.consume('warm')
      await (which === 'this' ? limiter : limiterOn(rig.store(server))).reset('a')
      await fill(server)
      await sleep(500)
      expect(await limiter.admitted('a', 5)).toBe(3)
      await drain(server)
      await recovery(limiter)
      expect(await limiter.admitted('a', 5)).toBe(0)
    },
  )

  test.for(['this', 'another'])(
    'a reset in %s process frees them, and lifts a lockout',
    async (which, { rig }) => {
      const server = await rig.server()
      const limiter = limiterOn(rig.store(server), { blockFor: '1h' })
      await fill(server)
      expect(await limiter.admitted('a', 5)).toBe(3)
      await drain(server)
      await recovery(limiter)
      expect(await limiter.consume('a')).toMatchObject({ reason: 'blocked' })

      await (which === 'this' ? limiter : limiterOn(rig.store(server))).reset('a')
      if (which === 'another') await sleep(1000)
      expect(await limiter.admitted('a', 5)).toBe(3)
    },
  )

  test('a refund frees the admission at once', async ({ rig }) => {
    const server = await rig.server()
    const limiter = limiterOn(rig.store(server), { limit: 1 })
    await fill(server)
    const decision = await limiter.consume('a')
    await drain(server)
    await recovery(limiter)
    expect(await limiter.admitted('a', 2)).toBe(0)
    await limiter.refund(decision)
    expect(await limiter.admitted('a', 2)).toBe(1)
  })
})

describe("during an outage under 'local'", () => {
  test('a lockout still holds', async ({ rig }) => {
    const server = await rig.server()
    const limiter = limiterOn(rig.store(server), { blockFor: '1h' })
    await limiter.admitted('a', 4)
    await fill(server)
    expect(await limiter.peek('a')).toMatchObject({ reason: 'blocked', degraded: true })
  })

  test('a lockout that Redis was seen to have lifted does not come back', async ({ rig }) => {
    const server = await rig.server()
    let skippedMs = 0
    const limiter = limiterOn(rig.store(server), { blockFor: '1h', clock: () => Date.now() + skippedMs })
    await limiter.admitted('a', 4)
    // All that is left, a window after a reset elsewhere, is that the key is gone.
    await command(server, 'FLUSHALL')
    skippedMs = 700_000
    expect(await limiter.consume('a', { cost: 2 })).toMatchObject({ allowed: true, degraded: false })
    await fill(server)
    expect(await limiter.consume('a')).toMatchObject({ allowed: true, degraded: true })
  })

  test('a reset rejects, and holds in this process', async ({ rig }) => {
    const server = await rig.server()
    const limiter = limiterOn(rig.store(server))
    await limiter.admitted('a', 4)
    await fill(server)
    await expect(limiter.reset('a')).rejects.toThrow('the store is down')
    expect(await limiter.admitted('a', 5)).toBe(3)
  })
})

test('a lockout that began in an outage is not prolonged when Redis is back', async ({ rig }) => {
  const server = await rig.server()
  let skippedMs = 0
  const limiter = limiterOn(rig.store(server), {
    limit: 1,
    blockFor: '1h',
    clock: () => Date.now() + skippedMs,
  })
  await limiter.consume('key')
  await fill(server)
  expect(await limiter.consume('key')).toMatchObject({ retryAfterMs: 3_600_000, degraded: true })
  skippedMs = 300_000
  await drain(server)
  await recovery(limiter)
  const { retryAfterMs, degraded } = await limiter.consume('key')
  expect([retryAfterMs <= 3_300_000, degraded]).toEqual([true, false])
})
