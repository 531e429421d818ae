import { Redis } from 'ioredis'
import { redisStore } from 'slidegate/redis'
import { afterAll, afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { command } from '../support/redis-command.js'
import { startRedis } from '../support/redis-server.js'
import { until } from '../support/until.js'
import { API, limiterWith } from './rig.js'

const server = await startRedis()
const redis = new Redis(server.url)
afterAll(async () => {
  redis.disconnect()
  await server.stop()
})

const WEEK = { for: '7d' }
const [ENTRIES, EXPIRIES] = ['entries', 'expiries'].map((name) => `slidegate:v1:{controls}:${name}`)
const realNow = performance.now.bind(performance)
let aheadMs = 0
beforeEach(async () => {
  await redis.flushall()
  vi.spyOn(performance, 'now').mockImplementation(() => realNow() + aheadMs)
})
afterEach(() => vi.restoreAllMocks())

function start(options = {}) {
  const warn = vi.fn()
  const store = redisStore({ client: redis })
  const rules = [{ ...API, limit: 1000 }]
  const app = limiterWith({ store, rules, storeTimeout: '10s', logger: { warn }, ...options })
  /** A request, once the process's copy is old. */
  function later(id = 'nobody') {
    aheadMs += 2000
    return app.send({ caller: { id } })
  }
  return { ...app, store, warn, later }
}

/** As a new process finds them. */
const banned = async () => (await start().listControls()).bans.map(({ subject }) => subject.caller).sort()
const holds = (callers) =>
  until(`the bans are on ${callers}`, async () => `${await banned()}` === `${callers}`)

test.each([
  ['everything', () => redis.flushall()],
  ['the entries', () => redis.del(ENTRIES)],
  ['the expiries', () => redis.del(EXPIRIES)],
])('the list outlives the loss of %s', async (_, lose) => {
  const [operator, app] = [start(), start()]
  await operator.ban({ caller: 'a' }, { ...WEEK, note: 'spam' })
  await operator.override('api', { pool: 'b' }, { limit: 5 })
  const before = await app.listControls()
  await lose()
  expect(await app.later('a')).toBe('banned')
  await until('it is whole', async () => (await redis.hlen(ENTRIES)) === 3)
  before.bans[0].expiresAt = expect.closeTo(before.bans[0].expiresAt, -4)
  expect(await start().listControls()).toEqual(before)
  expect(await operator.later('a')).toBe('banned')
  expect(operator.warn).not.toHaveBeenCalled()
})

test('a loss gives one warning, and an emptied list gives none', async () => {
  const [operator, app] = [start(), start()]
  await operator.ban({ caller: 'a' }, WEEK)
  await app.later()
  await operator.unban({ caller: 'a' })
  expect([await app.later('a'), app.warn.mock.calls]).toEqual(['ok', []])
  await app.ban({ caller: 'b' }, WEEK)
  await redis.flushall()
  await app.later()
  await holds(['b'])
  await app.later()
  expect(app.warn.mock.calls).toEqual([[expect.stringContaining('restoring')]])
})

test.each(['older', 'newer'])(
  'a lifted ban stays lifted when the %s copy is restored first',
  async (first) => {
    const [older, newer] = [start(), start()]
    for (const caller of ['lifted', 'kept']) await older.ban({ caller }, WEEK)
    await older.later()
    await new Promise((resolve) => setTimeout(resolve, 20))
    await newer.unban({ caller: 'lifted' })
    await newer.ban({ caller: 'new' }, WEEK)
    await newer.later()
    await redis.flushall()
    for (const app of first === 'older' ? [older, newer] : [newer, older]) await app.listControls()
    expect(await banned()).toEqual(['kept', 'new'])
    expect([await older.later('lifted'), await newer.later('lifted')]).toEqual(['ok', 'ok'])
  },
)

test('what an operator does between the loss and the restoring holds too', async () => {
  const app = start()
  for (const caller of ['lifted', 'kept']) await app.ban({ caller }, WEEK)
  await redis.flushall()
  await start().unban({ caller: 'lifted' })
  await start().ban({ caller: 'new' }, WEEK)
  expect(await app.later('lifted')).toBe('ok')
  await holds(['kept', 'new'])
})

test('a change of its own shows a process the loss', async () => {
  const app = start()
  await app.ban({ caller: 'a' }, WEEK)
  await redis.flushall()
  await app.ban({ caller: 'b' }, WEEK)
  expect(await banned()).toEqual(['a', 'b'])
})

test('a ban that was lifted and made again is restored', async () => {
  const app = start()
  await app.ban({ caller: 'a' }, WEEK)
  await app.unban({ caller: 'a' })
  await app.ban({ caller: 'a' }, { for: '1h' })
  await redis.flushall()
  await app.later()
  await holds(['a'])
})

test('the copy holds while the store takes no writes', async () => {
  const app = start()
  await app.ban({ caller: 'a' }, WEEK)
  await redis.flushall()
  await command(server, 'CONFIG', 'SET', 'maxmemory', 1)
  onTestFinished(() => void command(server, 'CONFIG', 'SET', 'maxmemory', 0))
  expect([await app.later('a'), await app.later('a'), await banned()]).toEqual(['banned', 'banned', []])
  await command(server, 'CONFIG', 'SET', 'maxmemory', 0)
  await until('it is restored', async () => (await app.later('a')) && (await banned()).length === 1)
})

test('a ban can be lifted while Redis is full', async () => {
  const app = start()
  await app.ban({ caller: 'a' }, WEEK)
  await command(server, 'CONFIG', 'SET', 'maxmemory', 1)
  const lifted = await app
    .unban({ caller: 'a' })
    .finally(() => command(server, 'CONFIG', 'SET', 'maxmemory', 0))
  expect([lifted, await app.later('a'), await banned()]).toEqual([true, 'ok', []])
})

test('a poll is two commands, and a change to a long list is read alone', async () => {
  const [operator, app] = [start(), start()]
  await Promise.all(Array.from({ length: 200 }, (_, caller) => operator.ban({ caller }, WEEK)))
  const { version } = await app.store.controls.read(undefined)
  await command(server, 'CONFIG', 'RESETSTAT')
  await app.store.controls.read(version)
  const counted = (await command(server, 'INFO', 'commandstats')).match(/(?<=cmdstat_)\w+:calls=\d+/g)
  expect(counted.filter((count) => !count.startsWith('hello')).sort()).toEqual([
    'evalsha:calls=1',
    'hget:calls=1',
  ])

  await app.later()
  const read = vi.spyOn(app.store.controls, 'read')
  await operator.ban({ caller: 'new' }, WEEK)
  await operator.unban({ caller: 7 })
  expect([await app.later('new'), await app.later(7), await app.later(8)]).toEqual(['banned', 'ok', 'banned'])
  expect(read.mock.settledResults.map(({ value }) => value.entries)).toEqual([
    undefined,
    undefined,
    undefined,
  ])
})

test('when the store is frozen, only the first request waits, and for one deadline', async () => {
  const app = start({ storeTimeout: '1s' })
  await app.later()
  server.freeze()
  onTestFinished(server.thaw)
  const waits = []
  for (let i = 0; i < 3; i++) {
    const startedAt = Date.now()
    await app.later()
    waits.push(Math.round((Date.now() - startedAt) / 1000))
  }
  expect(waits).toEqual([1, 0, 0])
  expect(app.warn.mock.calls).toEqual([[expect.stringContaining('the store is down')]])
})

test('an addition and a changed limit are restored too, and one that was cleared is not', async () => {
  const app = start()
  await app.override('api', { pool: 'acme' }, { add: 5 })
  await app.setLimit('api', { limit: 7 })
  await app.setLimit('api', { plan: 'top', limit: 9 })
  const stale = start()
  await stale.later()
  await app.clearLimit('api', { plan: 'top' })
  await redis.flushall()
  for (const one of [stale, app]) await one.listControls()
  expect(await start().listControls()).toMatchObject({
    overrides: [{ add: 5 }],
    limits: [{ plan: null, limit: 7 }],
  })
})
