import { createLimiter, memoryStore } from 'slidegate'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { API, limiterWith } from '../controls/rig.js'
import { seededRandom } from '../simulation/random.js'

const MINUTE = 60_000
const HOUR = 60 * MINUTE
const NOON = Date.UTC(2030, 0, 1, 12)

beforeEach(() => void vi.useFakeTimers({ now: NOON }))
afterEach(() => void vi.useRealTimers())

const limiter = (options) => limiterWith({ activity: true, clock: () => Date.now(), ...options })
const member = (id, pool = 'acme') => ({ caller: { id, pool } })
const first = async (app, last?) => (await app.activity({ last })).rules[0]

test("counts a request under each rule that it was charged to or refused by, in the rule's terms", async () => {
  const wide = { limit: 100, window: '1h' }
  const app = limiter({
    rules: [
      API,
      { name: 'address', by: 'ip', ...wide },
      { name: 'pair', by: ['caller', 'ip'], ...wide },
      { name: 'trial', by: 'caller', ...wide, limit: 1, shadow: true },
      { name: 'idle', by: 'ip', match: '/never', ...wide },
    ],
  })
  for (const ip of ['2001:db8::1', '2001:db8::2', '2001:db8::3']) await app.send({ ...member('a:b'), ip })
  const { rules, ...span } = await app.activity()
  expect(span).toEqual({
    from: NOON - 15 * MINUTE,
    to: NOON,
    processes: 1,
    refusals: { limit: 1, banned: 0, unavailable: 0, preflight: 0 },
  })
  const ip = '2001:db8::/56'
  expect(rules).toMatchObject([
    {
      rule: 'api',
      admitted: 2,
      refused: 1,
      heaviest: [{ subject: { pool: 'acme' }, count: 3 }],
      mostRefused: [{ subject: { pool: 'acme' }, count: 1 }],
    },
    { rule: 'address', admitted: 2, refused: 0, heaviest: [{ subject: { ip }, count: 2 }], mostRefused: [] },
    { rule: 'pair', heaviest: [{ subject: { caller: 'a:b', ip }, count: 2 }] },
    { rule: 'trial', admitted: 1, refused: 2 },
    { rule: 'idle', admitted: 0, refused: 0, heaviest: [] },
  ])
  expect((await app.explain({ ip })).decisions[1]).toMatchObject({ rule: 'address', used: 2 })
})

test('covers an hour by the minute and a day by the hour, and then forgets', async () => {
  const store = memoryStore()
  const app = limiter({ store, rules: [{ ...API, limit: 99 }] })
  for (const laterMs of [0, 3 * HOUR, 10 * MINUTE]) {
    vi.advanceTimersByTime(laterMs)
    await app.send(member('a'))
  }
  const busy = async (last) => (await first(app, last)).timeline.filter(({ admitted }) => admitted > 0)
  const step = (at, admitted) => ({ at, admitted, refused: 0 })
  expect((await first(app, '5m')).timeline).toHaveLength(6)
  expect(await busy('1h')).toEqual([step(NOON + 3 * HOUR, 1), step(NOON + 190 * MINUTE, 1)])
  expect(await busy('1d')).toEqual([step(NOON, 1), step(NOON + 3 * HOUR, 2)])
  vi.advanceTimersByTime(25 * HOUR)
  expect(await app.activity({ last: '1d' })).toMatchObject({ processes: 0 })
  expect(await store.activity.read([`hour:${NOON / HOUR + 3}`], Date.now())).toEqual([[]])
  expect(vi.getTimerCount()).toBe(0)
})

test('a clock that is put back loses nothing', async () => {
  const app = limiter({})
  for (const at of [NOON, NOON + 2 * MINUTE, NOON, NOON + 2 * MINUTE]) {
    vi.setSystemTime(at)
    await app.send()
  }
  for (const last of ['15m', '1d']) expect(await first(app, last)).toMatchObject({ admitted: 2, refused: 2 })
})

test('never stores a key', async () => {
  const store = memoryStore()
  const write = vi.spyOn(store.activity, 'write')
  const options = { store, activity: true, limit: 0, window: '1m' }
  await createLimiter({ ...options, name: 'bare', by: 'caller' }).consume('secret')
  await createLimiter({ ...options, name: 'day', window: undefined, period: 'day' }).consume({
    key: 'secret',
  })
  const logins = createLimiter({ ...options, name: 'logins', by: ['key', 'ip'] })
  await logins.consume({ key: 'secret', ip: '192.0.2.1' })
  const app = limiter({ store, rules: [{ ...API, by: () => 'secret', limit: 0 }] })
  await app.send(member('a'))
  expect((await first(logins)).heaviest).toEqual([{ subject: { ip: '192.0.2.1' }, count: 1 }])
  expect((await first(app)).heaviest).toEqual([{ subject: { caller: 'a' }, count: 1 }])
  expect(JSON.stringify(write.mock.calls)).toMatch(/bare.*day.*logins.*api/)
  expect(JSON.stringify(write.mock.calls)).not.toContain('secret')
})

test('a record does not grow with callers or their ids, and a count is low by a hundredth at most', async () => {
  const store = memoryStore()
  const write = vi.spyOn(store.activity, 'write')
  const jobs = createLimiter({ store, activity: true, name: 'jobs', by: 'caller', limit: 0, window: '1m' })
  const random = seededRandom(1)
  const exact = new Map()
  for (let i = 0; i < 50_000; i++) {
    const id = i % 2 ? `${i}`.repeat(i % 100) : `heavy-${random(1 + random(40))}`
    exact.set(id, (exact.get(id) ?? 0) + 1)
    vi.advanceTimersByTime(5)
    await jobs.consume({ id })
  }
  for (const last of ['15m', '1d']) {
    const { refused, heaviest } = await first(jobs, last)
    expect(refused).toBe(50_000)
    for (const [id, count] of [...exact].filter(([id]) => id.startsWith('heavy'))) {
      const listed = heaviest.find(({ subject }) => subject.caller === id)?.count ?? 0
      expect([listed <= count, listed >= count - 500]).toEqual([true, true])
    }
  }
  for (const { text } of write.mock.calls.flatMap(([records]) => records))
    expect(text.length).toBeLessThan(20_000)
})

describe('on a shared store', () => {
  function shared(options = {}) {
    const { activity, ...others } = memoryStore()
    const write = vi.fn(async (records, now) => activity.write(records, now))
    const store = { ...others, inProcess: false, activity: { ...activity, write } }
    const warn = vi.fn()
    const reader = limiter({ store: { ...others, activity } })
    return { app: limiter({ store, controls: false, logger: { warn }, ...options }), reader, write, warn }
  }

  test('a process writes every 5 s while it has traffic, and not otherwise', async () => {
    const { app, reader, write } = shared()
    for (let i = 0; i < 12; i++) {
      await app.send()
      await vi.advanceTimersByTimeAsync(1000)
    }
    expect(write).toHaveBeenCalledTimes(2)
    await vi.advanceTimersByTimeAsync(HOUR / 2)
    expect([write.mock.calls.length, vi.getTimerCount()]).toEqual([3, 0])
    expect(await first(reader, '1h')).toMatchObject({ admitted: 2, refused: 10 })
  })

  test('failed writes touch no request, and are made good once, even if they had arrived', async () => {
    const { app, reader, write, warn } = shared()
    const deliver = write.getMockImplementation()
    write.mockImplementation(async (records, now) => {
      if (now % 2) await deliver(records, now)
      throw new Error('lost')
    })
    const answers = []
    for (let i = 0; i < 4; i++) {
      answers.push(await app.send())
      await vi.advanceTimersByTimeAsync(MINUTE + 1)
    }
    write.mockImplementation(deliver)
    await vi.advanceTimersByTimeAsync(5000)
    expect(answers).toEqual(['ok', 'ok', 'limit', 'limit'])
    expect(warn.mock.calls).toEqual([[expect.stringContaining('activity could not be written (lost)')]])
    for (const last of ['1h', '1d'])
      expect(await first(reader, last)).toMatchObject({ admitted: 2, refused: 2 })
  })

  test('flush writes at once, and says whether the store took it', async () => {
    const { app, reader, write } = shared()
    await app.send()
    write.mockRejectedValueOnce(new Error('full'))
    expect([await app.flush(), await app.flush()]).toEqual([false, true])
    expect(await first(reader)).toMatchObject({ admitted: 1 })
  })

  test('writes do not pile up on a store that does not answer', async () => {
    const { app, write } = shared()
    write.mockImplementation(() => new Promise(() => {}))
    for (let i = 0; i < 100; i++) {
      await app.send()
      await vi.advanceTimersByTimeAsync(1000)
    }
    expect(write).toHaveBeenCalledTimes(2)
  })

  test('where timers are dropped, a later request writes', async () => {
    const { app, reader } = shared()
    await app.send()
    vi.clearAllTimers()
    vi.setSystemTime(NOON + 11_000)
    await app.send()
    await vi.advanceTimersByTimeAsync(0)
    expect(await first(reader)).toMatchObject({ admitted: 2 })
  })
})

test('explain gives the refusals of the last day, by rule and reason, the latest first', async () => {
  const app = limiter({ rules: [API, { name: 'address', by: 'ip', limit: 0, window: '1m', match: '/x' }] })
  await app.admitted(5, member('a'))
  await app.admitted(4, member('z', 'other'))
  vi.advanceTimersByTime(2 * HOUR)
  await app.send({ ...member('b'), path: '/x' })
  vi.advanceTimersByTime(MINUTE)
  await app.ban({ caller: 'b' }, { for: '1m' })
  await app.send(member('b'))
  const ip = '192.0.2.1'
  const limit = { at: NOON, rule: 'api', subject: { pool: 'acme' }, reason: 'limit', count: 3 }
  const never = {
    at: NOON + 2 * HOUR,
    rule: 'address',
    subject: { caller: 'b', ip },
    reason: 'never',
    count: 1,
  }
  const banned = {
    at: Date.now(),
    rule: 'api',
    subject: { pool: 'acme', caller: 'b', ip },
    reason: 'banned',
    count: 1,
  }
  for (const subject of [{ pool: 'acme' }, member('b')])
    expect((await app.explain(subject)).refusals).toEqual([banned, never, limit])
  expect((await app.explain(member('a'))).refusals).toEqual([limit])
  expect((await app.explain({ ip })).refusals).toEqual([banned, never])
})

test('reads format 1, and passes over what it cannot read', async () => {
  const store = memoryStore()
  const stored = `{"version":1,"process":"p","rules":[{"rule":"api","admitted":2,"refused":3,
    "heaviest":[["pool:acme",5]],"mostRefused":[["[\\"caller:a\\",\\"ip:192.0.2.1\\"]",3]],
    "refusals":[["limit pool:acme",3,${NOON}]]}]}`
  const records = [stored, stored.replace('1', '2'), '{', 'null'].map((text, i) => ({
    step: `minute:${NOON / MINUTE}`,
    writer: `${i}`,
    revision: 1,
    text,
    forMs: HOUR,
  }))
  await store.activity.write(records, NOON)
  const app = limiter({ store })
  expect(await first(app)).toMatchObject({
    admitted: 2,
    refused: 3,
    heaviest: [{ subject: { pool: 'acme' }, count: 5 }],
    mostRefused: [{ subject: { caller: 'a', ip: '192.0.2.1' }, count: 3 }],
  })
  expect((await app.explain({ pool: 'acme' })).refusals).toEqual([
    { at: NOON, rule: 'api', subject: { pool: 'acme' }, reason: 'limit', count: 3 },
  ])
})

test('bad calls say what is wrong', async () => {
  await expect(limiter({ activity: false }).activity()).rejects.toThrow('activity: true')
  await expect(limiter({}).activity({ last: '2d' })).rejects.toThrow("up to '24h'")
  await expect(limiter({}).explain({})).rejects.toThrow('needs a subject')
  expect(() => limiter({ store: { ...memoryStore(), activity: undefined } })).toThrow('activity needs')
})

test('limiters with different clocks on one store each record by their own', async () => {
  const store = memoryStore()
  const limiters = [NOON, NOON + 1000 * HOUR, NOON].map((now, i) =>
    createLimiter({
      store,
      name: i === 1 ? 'later' : 'api',
      limit: 9,
      window: '1m',
      activity: true,
      clock: () => now,
    }),
  )
  for (const admitted of [
    [2, 1, 2],
    [4, 2, 4],
  ]) {
    for (const one of limiters) await one.consume('a')
    for (const [i, one] of limiters.entries())
      expect(await one.activity()).toMatchObject({ processes: 1, rules: [{ admitted: admitted[i] }] })
  }
})
