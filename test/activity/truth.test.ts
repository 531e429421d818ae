// What `activity` and `explain` say must be what happened.

import { createGate, createLimiter, memoryStore } from 'slidegate'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { limiterWith } from '../controls/rig.js'
import { advance, farServer, serve, useFakeClock } from '../engine/rig.js'
import * as released from '../stores/released-0.3.0.min.mjs'

useFakeClock()

const MINUTE = 60_000
const NONE = { limit: 0, banned: 0, unavailable: 0, preflight: 0 }
const hourly = (name, more = {}) => ({ name, by: 'caller', limit: 2, window: '1h', ...more })
const limiter = (options) => limiterWith({ activity: true, clock: Date.now, ...options }, createGate)
const member = (id, pool = 'acme') => ({ caller: { id, pool } })
const refusedBy = ({ rules }) => rules.map(({ refused }) => refused)

describe('refusals', () => {
  test('a request that two rules refuse counts once, and under each of them', async () => {
    const app = limiter({ rules: [hourly('a'), hourly('b'), hourly('trial', { limit: 0, shadow: true })] })
    await app.admitted(102, member('ann'))
    const activity = await app.activity()
    expect([activity.refusals, refusedBy(activity)]).toEqual([{ ...NONE, limit: 100 }, [100, 100, 102]])
  })

  test("bans, outages and preflights each have their own cause, and are no rule's refusals", async () => {
    const store = farServer()()
    const { decide } = store
    const options = { name: 'api', limit: 100, window: '1h', preflight: { limit: 1, window: '1h' } }
    const { limiter, send } = serve({
      ...options,
      store,
      controls: true,
      activity: true,
      onStoreFailure: 'refuse',
    })
    const statuses = {}
    async function sendAll(count, ...args) {
      for (let i = 0; i < count; i++) {
        const { status } = await send(...args)
        statuses[status] = (statuses[status] ?? 0) + 1
      }
    }
    await limiter.ban({ ip: '192.0.2.9' }, { for: '1h' })
    await sendAll(25, '192.0.2.9')
    const headers = { Origin: 'https://app.example', 'Access-Control-Request-Method': 'GET' }
    await sendAll(16, '192.0.2.1', { method: 'OPTIONS', headers })
    store.decide = () => Promise.reject(new Error('gone'))
    await sendAll(9)
    store.decide = decide

    expect(statuses).toEqual({ 200: 1, 429: 40, 503: 9 })
    expect(await limiter.activity()).toMatchObject({
      refusals: { limit: 0, banned: 25, unavailable: 9, preflight: 15 },
      rules: [{ admitted: 0, refused: 0, heaviest: [], mostRefused: [] }],
    })
    await advance(2000)
    expect((await limiter.explain({ ip: '192.0.2.1' })).refusals).toMatchObject([
      { rule: 'preflight', count: 15 },
    ])
  })

  test('traffic belongs to a quota, and refusals to the limiter that sent them', async () => {
    const store = memoryStore()
    const policies = [
      [hourly('api')],
      [hourly('api', { window: '1m' })],
      [hourly('api', { shadow: true })],
      [hourly('api'), hourly('more')],
    ]
    const apps = policies.map((rules) => limiter({ store, rules }))
    for (const [i, app] of apps.entries()) await app.admitted(3 + i, member('ann'))
    const all = await Promise.all(apps.map((app) => app.activity()))
    expect(all.map(refusedBy)).toEqual([[7], [2], [3], [7, 0]])
    expect(all.map(({ refusals }) => refusals.limit)).toEqual([1, 2, 0, 6])
  })

  test('a deploy that adds a rule keeps the refusals from before it', async () => {
    const connect = farServer()
    const own = () => {
      const store = connect()
      return { ...store, activity: { ...store.activity } }
    }
    const before = limiter({ store: own(), rules: [hourly('api')] })
    await before.admitted(5, member('ann'))
    await before.flush()
    const after = limiter({ store: own(), rules: [hourly('new'), hourly('api')] })
    expect((await after.activity()).refusals.limit).toBe(3)
  })

  test('the records of 0.3.0 are read, and it reads ours', async () => {
    const options = {
      store: memoryStore(),
      rules: [hourly('a'), hourly('b')],
      activity: true,
      controls: true,
      clock: Date.now,
    }
    const [old, current] = [released.createLimiter(options), createLimiter(options)]
    for (let i = 0; i < 5; i++) await old.consume({ id: 'ann' })
    await old.ban({ caller: 'bob' }, { for: '1h' })
    await old.consume({ id: 'bob' })
    await old.flush()
    await current.consume({ id: 'ann' })
    const activity = await current.activity()
    expect([activity.refusals, refusedBy(activity)]).toEqual([{ ...NONE, limit: 4, banned: 1 }, [4, 4]])
    expect(refusedBy(await old.activity())).toEqual([5, 4])

    await old.consume({ id: 'ann' })
    await old.flush()
    expect((await current.activity()).refusals.limit).toBe(5)
  })
})

describe('reading', () => {
  /** Processes on one server whose records can be lost, and the steps that have been read from it. */
  function fleet() {
    const server = { activity: memoryStore().activity, isDown: false }
    const asked = []
    const connect = farServer()
    function start() {
      const activity = {
        write: async (records) =>
          server.isDown ? Promise.reject(new Error('gone')) : server.activity.write(records, Date.now()),
        read: async (steps) => asked.push(...steps) && server.activity.read(steps, Date.now()),
      }
      return limiter({ store: { ...connect(), activity }, rules: [hourly('api', { limit: 0 })] })
    }
    return { server, asked, start }
  }
  const refusedIn = async (app, last) => (await app.activity({ last })).refusals.limit

  test('a closed minute is read once, and a refresh reads two hours and what has changed', async () => {
    const { asked, start } = fleet()
    const [app, reader] = [start(), start()]
    for (let i = 0; i < 50; i++) await app.send().then(() => advance(MINUTE))
    expect(await refusedIn(reader, '1h')).toBe(50)
    await reader.explain({ ip: '192.0.2.1' })
    asked.length = 0
    await app.send()
    await advance(5000)
    expect(await refusedIn(reader, '1h')).toBe(51)
    expect(asked.map((step) => step.split(':')[0])).toEqual(['hour', 'hour', 'minute'])
    asked.length = 0
    await reader.explain({ ip: '192.0.2.1' })
    expect(asked).toHaveLength(2)
  })

  test('a minute that is written late is read again', async () => {
    const { server, start } = fleet()
    const [app, reader] = [start(), start()]
    server.isDown = true
    await app.send()
    await advance(10 * MINUTE)
    expect(await refusedIn(reader, '1h')).toBe(0)
    server.isDown = false
    await advance(5000)
    expect(await refusedIn(reader, '1h')).toBe(1)
  })

  test('after the store has lost its records, the ranges agree, or the answer says that history was lost', async () => {
    const { server, start } = fleet()
    const [app, reader] = [start(), start()]
    for (let i = 0; i < 3; i++) await app.admitted(20).then(() => advance(30 * MINUTE))
    await app.admitted(8)
    await advance(MINUTE)
    expect([await refusedIn(reader, '1h'), await refusedIn(reader, '6h')]).toEqual([28, 68])
    expect(await reader.activity({ last: '1h' })).not.toHaveProperty('lostBefore')

    server.activity = memoryStore().activity
    expect([await refusedIn(reader, '1h'), await refusedIn(reader, '6h')]).toEqual([0, 0])
    expect(await reader.activity({ last: '6h' })).toMatchObject({ lostBefore: Date.now() })
    await app.send()
    await advance(5000)
    expect(await start().activity({ last: '6h' })).toHaveProperty('lostBefore')
    expect(await start().activity({ last: '1h' })).toMatchObject({
      refusals: { limit: 1 },
      lostBefore: Date.now() - 5000,
    })
  })

  test('a process that took the place of another did not run at once with it', async () => {
    const { start } = fleet()
    const [first, second] = [start(), start()]
    for (const app of [first, second]) await app.send().then(app.flush)
    expect(await first.activity()).not.toHaveProperty('mostAtOnce')
    await advance(MINUTE)
    const uptime = vi.spyOn(performance, 'now').mockReturnValue(1000)
    const third = start()
    await third.send().then(third.flush)
    uptime.mockRestore()
    expect(await first.activity()).toMatchObject({ processes: 3, mostAtOnce: 2 })
  })

  test("a platform that waits for a request's work is not held for a lone request's record", async () => {
    const works = []
    vi.stubGlobal(Symbol.for('@vercel/request-context'), {
      get: () => ({ waitUntil: (work) => works.push(work) }),
    })
    onTestFinished(() => void vi.unstubAllGlobals())
    const { start } = fleet()
    const [app, reader] = [start(), start()]
    await app.send()
    await Promise.all(works)
    expect(await refusedIn(reader, '15m')).toBe(1)
    await app.admitted(5)
    await advance(4000)
    expect(await refusedIn(reader, '15m')).toBe(1)
  })
})

describe('explain', () => {
  const ACCOUNTS = [
    { id: 'key_1', pool: 'acme', email: 'ann@example.com' },
    { id: 'key_2', pool: 'acme' },
    { id: 'solo' },
  ]
  const lookup = ({ caller, pool }) =>
    ACCOUNTS.find((account) => Object.values(account).includes(caller ?? pool))

  test("a pool's refusals include its members', and a member's leave out the others'", async () => {
    const app = limiter({ rules: [hourly('api')] })
    await app.admitted(5, member('key_1'))
    expect(await app.explain({ pool: 'acme' })).toMatchObject({
      seen: true,
      refusals: [{ rule: 'api', subject: { caller: 'key_1' }, count: 3 }],
    })
    expect(await app.explain(member('key_2'))).toMatchObject({ seen: false, refusals: [] })
  })

  test('a subject is seen only for what is exactly its own', async () => {
    const rules = [
      hourly('own', { window: '1s' }),
      hourly('pool', { by: 'pool', limit: 9 }),
      hourly('all', { by: 'all', limit: 99 }),
    ]
    const app = limiter({ rules: [...rules, hourly('email', { by: ({ native }) => native.key })] })
    await app.send({ ...member('ann'), key: 'ann@example.com' })
    await app.override('all', {}, { limit: 98 })
    await app.override('own', { caller: 'raised' }, { add: 1 })
    await app.ban({ ip: '203.0.113.0/24' }, { for: '1h' })
    await advance(2000)
    const seen = (subjects) => Promise.all(subjects.map(async (subject) => (await app.explain(subject)).seen))
    const known = [
      { caller: 'ann' },
      { pool: 'acme' },
      { key: 'ann@example.com' },
      { caller: 'raised' },
      { ip: '203.0.113.9' },
    ]
    const unknown = [
      member('Ann'),
      { pool: 'Acme' },
      { key: 'Ann@Example.com' },
      { pool: 'ann' },
      { ip: '203.0.114.9' },
    ]
    expect([await seen(known), await seen(unknown)]).toEqual([Array(5).fill(true), Array(5).fill(false)])
  })

  test('one lookup for both kinds of id never turns a pool into one of its members', async () => {
    const app = limiter({ rules: [hourly('api')], lookup })
    await expect(app.ban({ caller: 'acme' }, { for: '1h' })).rejects.toThrow("not a pool's")
    await expect(app.ban({ pool: 'key_1' }, { for: '1h' })).rejects.toThrow("not a caller's")
    expect((await app.listControls()).bans).toEqual([])
    expect(await app.explain({ caller: 'ann@example.com' })).toMatchObject({ seen: true, foundAs: 'key_1' })
    expect(await app.explain({ pool: 'acme' })).toMatchObject({ seen: true })
    expect(await app.explain({ pool: 'solo' })).toMatchObject({ seen: false })
  })

  test('what the next request depends on is named', async () => {
    const rules = [
      hourly('tokens', { limit: 6000, cost: () => 4000 }),
      hourly('plans', { plans: { pro: 9 } }),
      hourly('varies', { limit: () => 5 }),
      hourly('plain'),
    ]
    const app = limiter({ rules })
    await app.admitted(2, member('ann'))
    await app.ban({ ip: '203.0.113.9' }, { for: '1h' })
    expect((await app.explain({ caller: 'ann' })).doubts).toEqual([
      { rule: 'tokens', about: 'cost' },
      { rule: 'plans', about: 'plan' },
      { rule: 'varies', about: 'limit' },
      { about: 'ban' },
    ])

    const jobs = createLimiter({ ...hourly('jobs', { limit: 9 }), activity: true })
    await jobs.consume({ id: 'ann' })
    expect(await jobs.explain({ id: 'ann' })).not.toHaveProperty('doubts')
    await jobs.consume({ id: 'bob' }, { cost: 5 })
    expect((await jobs.explain({ id: 'ann' })).doubts).toEqual([{ rule: 'jobs', about: 'cost' }])
  })

  test("callers' own limits, a rule's scope and another rule's key are in doubt too", async () => {
    const app = limiter({ rules: [hourly('own'), hourly('login', { match: '/', limit: 1 })] })
    await app.send({ caller: { id: 'ann', limits: { own: 1 } } })
    expect((await app.explain({ caller: 'ann' })).doubts).toEqual([
      { rule: 'own', about: 'plan' },
      { rule: 'login', about: 'scope' },
    ])

    const keyed = limiter({
      rules: ['user', 'tenant'].map((name) => hourly(name, { by: ({ native }) => native[name] })),
    })
    await keyed.send({ user: 'ann', tenant: 'acme' })
    expect((await keyed.explain({ key: 'ann' })).doubts).toEqual([{ rule: 'tenant', about: 'subject' }])
  })

  test('an IPv6 prefix is not judged by its first address', async () => {
    const app = limiter({ rules: [hourly('api', { by: 'ip' })], exemptIps: '2001:db8:1::/64' })
    await app.admitted(3, { ip: '2001:db8:1:2::5' })
    await app.ban({ ip: '2001:db8:1:2::5/128' }, { for: '1h' })
    expect(await app.explain({ ip: '2001:db8:1::/56' })).toMatchObject({
      decisions: [{ reason: 'limit' }],
      doubts: [{ about: 'ban' }],
    })
    expect(['2001:db8:1::/64', '2001:db8:1::/56', '::1'].map((ip) => app.previewBan(ip).exempt)).toEqual([
      'all',
      'some',
      'none',
    ])
  })

  test('an address is refused for having no caller only once such a request has come from it', async () => {
    const app = limiter({ rules: [hourly('tokens', { plans: { anonymous: 0 } })] })
    const ip = '192.0.2.1'
    await app.send({ ...member('ann'), ip })
    expect(await app.explain({ ip })).toMatchObject({
      decisions: [],
      leftOut: [{ rule: 'tokens', missing: 'caller' }],
    })
    await app.send({ ip })
    expect(await app.explain({ ip })).toMatchObject({
      decisions: [{ reason: 'never' }],
      doubts: [{ rule: 'tokens', about: 'subject' }],
    })
  })

  test('a long id is found whole, and what activity keeps of it names nobody', async () => {
    const app = limiter({ rules: [hourly('api')] })
    const id = 'x'.repeat(200)
    await app.admitted(3, { caller: { id } })
    const [{ subject }] = (await app.activity()).rules[0].heaviest
    expect((await app.explain({ caller: id })).refusals).toMatchObject([{ count: 1 }])
    await expect(app.explain(subject)).rejects.toThrow('Pass the whole id')
    await expect(app.ban(subject, { for: '1h' })).rejects.toThrow('Pass the whole id')
  })
})
