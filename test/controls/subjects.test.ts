import { createLimiter, memoryStore } from 'slidegate'
import { describe, expect, test, vi } from 'vitest'
import { startSqlStores } from '../support/sql-stores.js'
import { startStores } from '../support/stores.js'
import { API, limiterWith } from './rig.js'

const stores = Object.entries({ ...(await startStores()), ...(await startSqlStores()).stores })

const HOUR = { for: '1h' }
const MONTHLY = { name: 'monthly', by: 'pool', limit: 3, period: 'month', plans: { pro: 5 } }
const OWN = { name: 'own', by: 'caller', limit: 100, window: '1h' }
const key1 = { id: 'key1', pool: 'acme', billingDay: 15 }
const CALLERS = [key1, { id: 'key2', pool: 'big', plan: 'pro' }, { id: 'solo' }]
const lookup = async ({ caller, pool }) =>
  CALLERS.find((one) => (pool ? one.pool === pool : one.id === caller))

const limiter = (options) =>
  limiterWith({ store: memoryStore(), storeTimeout: '10s', rules: [MONTHLY, OWN], ...options })

describe.each(stores)('on %s', (_, newStore) => {
  test('a month is found without its billing day', async () => {
    const app = limiter({ store: newStore() })
    await app.admitted(3, { caller: key1 })
    const whole = await app.peek('monthly', { caller: key1 })
    for (const subject of [
      { pool: 'acme' },
      { caller: 'key1', pool: 'acme' },
      { caller: { id: 1, pool: 'acme' } },
    ])
      expect(await app.peek('monthly', subject)).toMatchObject({ remaining: 0, windowMs: whole.windowMs })
    expect(await app.reset('monthly', { pool: 'acme' })).toBe(true)
    expect(new Date((await app.peek('monthly', { pool: 'acme' })).resetAt).getUTCDate()).toBe(15)
    expect(await app.admitted(4, { caller: key1 })).toBe(3)

    await app.send({ caller: { ...key1, billingDay: 20 } })
    await expect(app.peek('monthly', { pool: 'acme' })).rejects.toThrow('billing days 15 and 20')
    expect(await app.peek('monthly', { pool: { id: 'acme', billingDay: 20 } })).toMatchObject({ used: 1 })
  })

  test('an id alone is refused under a rule by pool, unless its own bucket is in use', async () => {
    const app = limiter({ store: newStore() })
    await app.send({ caller: key1 })
    await app.send({ caller: { id: 'solo', billingDay: 9 } })
    for (const method of ['peek', 'reset', 'override'])
      await expect(app[method]('monthly', { caller: 'key1' }, { limit: 9 })).rejects.toThrow('Pass { pool }')
    expect(await app.explain({ caller: 'key1' })).toMatchObject({
      decisions: [{ rule: 'own', used: 1 }],
      leftOut: [{ rule: 'monthly', missing: 'pool' }],
    })
    expect(await app.peek('monthly', { caller: 'solo' })).toMatchObject({ used: 1 })
    await app.reset('monthly', { caller: 'solo' })
    expect(await app.peek('monthly', { caller: 'solo' })).toMatchObject({ used: 0 })
    expect(await app.peek('monthly', { caller: { id: 'new' } })).toMatchObject({ used: 0 })
  })

  test('a ban never shortens one that stands, even if the two are made at once', async () => {
    const app = limiter({ store: newStore() })
    const days = async (ip) => Math.round((await app.check({ ip })).decision.retryAfterMs / 86_400_000)
    await Promise.all([
      app.ban({ ip: '2001:db8::1' }, { for: '30d', note: 'long' }),
      app.ban({ ip: '2001:db8::2' }, { for: '10m' }),
    ])
    expect([await days('2001:db8::1'), (await app.listControls()).bans[0].note]).toEqual([30, 'long'])
    await app.ban({ ip: '2001:db8::2' }, { for: 'forever' })
    await app.ban({ ip: '2001:db8::2' }, { for: '40d' })
    expect(await days('2001:db8::1')).toBe(Infinity)
    await app.unban({ ip: '2001:db8::1' })
    await app.ban({ ip: '2001:db8::1' }, { for: '1d' })
    expect(await days('2001:db8::1')).toBe(1)
  })
})

test('a pool can be banned, overridden and explained, apart from a caller with the same id', async () => {
  const app = limiter({})
  await app.override('monthly', { pool: 'acme' }, { limit: 4, note: 'trial' })
  expect(await app.admitted(5, { caller: key1 })).toBe(4)
  await app.ban({ caller: 'acme' }, HOUR)
  expect(await app.explain({ pool: 'acme' })).toEqual({
    decisions: [expect.objectContaining({ rule: 'monthly', reason: 'limit', used: 4, limit: 4 })],
    ban: null,
    overrides: [{ rule: 'monthly', subject: { pool: 'acme' }, limit: 4, note: 'trial', expiresAt: null }],
    refusals: [],
    seen: true,
    doubts: [{ about: 'ban' }],
  })
  await app.ban({ pool: 'big' }, HOUR)
  expect([await app.send({ caller: CALLERS[1] }), await app.send({ caller: { id: 'big' } })]).toEqual([
    'banned',
    'ok',
  ])
  expect((await app.explain({ caller: CALLERS[1] })).ban.subject).toEqual({ pool: 'big' })
  expect([await app.unban({ pool: 'big' }), await app.clearOverride('monthly', { pool: 'acme' })]).toEqual([
    true,
    true,
  ])
  expect(await app.send({ caller: CALLERS[1] })).toBe('ok')
  await expect(app.peek('own', { pool: 'acme', ip: '192.0.2.1' })).rejects.toThrow('counts by caller')
})

test('with lookup an id is enough, and a wrong one is refused', async () => {
  const app = limiter({ lookup })
  await app.admitted(2, { caller: CALLERS[1] })
  for (const subject of [{ caller: 'key2' }, { pool: 'big' }])
    expect(await app.peek('monthly', subject)).toMatchObject({ limit: 5, remaining: 3 })
  expect((await app.explain({ caller: 'key2' })).decisions.map(({ used }) => used)).toEqual([2, 2])
  await app.override('monthly', { caller: 'key1' }, { limit: 1 })
  expect(await app.admitted(2, { caller: key1 })).toBe(1)
  expect(await app.reset('monthly', { caller: 'key1' })).toBe(true)
  expect(await app.clearOverride('monthly', { caller: 'key1' })).toBe(true)

  await expect(app.ban({ caller: 'acme' }, HOUR)).rejects.toThrow(
    "no such caller. Check the id, and that it is not a pool's",
  )
  await expect(app.explain({ pool: 'key1' })).rejects.toThrow('no such pool')
  await app.ban({ caller: { id: 'gone' } }, HOUR)
  expect(await app.unban({ caller: 'gone' })).toBe(true)
  await expect(limiter({ lookup: () => 'key1' }).explain({ caller: 1 })).rejects.toThrow('lookup returned')
})

test('createLimiter looks up an id, and never a whole caller', async () => {
  const asked = vi.fn(lookup)
  const jobs = createLimiter({ store: memoryStore(), rules: [MONTHLY], lookup: asked })
  await jobs.consume(key1)
  expect([(await jobs.peek(key1)).used, asked.mock.calls.length]).toEqual([1, 0])
  await jobs.consume('key1')
  await jobs.run({ pool: 'acme' }, () => {})
  expect(await jobs.peek({ caller: 'key1' })).toMatchObject({ used: 3, allowed: false })
  expect(await jobs.wait('stranger')).toMatchObject({ used: 1 })
  expect(await jobs.reset({ pool: 'acme' })).toBe(true)
})

test('a peek at a month that is in use asks the store once', async () => {
  const store = memoryStore()
  const jobs = createLimiter({ store, rules: [MONTHLY, OWN] })
  await jobs.consume('a')
  const decide = vi.spyOn(store, 'decide')
  expect([(await jobs.peek('a')).used, decide.mock.calls.length]).toEqual([1, 1])
})

test('a ban without end gives no time to retry', async () => {
  const app = limiter({})
  await app.ban({ caller: 'a' }, { for: 'forever' })
  const { headers, refusal } = await app.check({ caller: { id: 'a' } })
  expect([headers, refusal.status, JSON.parse(refusal.body).detail]).toEqual([
    {},
    429,
    'This client is banned.',
  ])
  expect((await app.listControls()).bans).toEqual([{ subject: { caller: 'a' }, note: null, expiresAt: null }])
})

test('an exempt address cannot be banned, and is not said to be', async () => {
  const app = limiter({ rules: [API], exemptIps: ['10.0.0.0/16', '2001:db8::1'] })
  for (const ip of ['10.0.0.1', '::ffff:10.0.0.1', '10.0.1.0/24', '2001:db8::1'])
    await expect(app.ban({ ip }, HOUR)).rejects.toThrow('exemptIps')
  await app.ban({ ip: '10.0.0.0/8' }, HOUR)
  expect(await app.peek('api', { ip: '10.0.0.1' })).toMatchObject({ allowed: true })
  expect(await app.explain({ ip: '10.0.0.1' })).toMatchObject({ ban: null, exempt: true })
  expect((await app.explain({ ip: '10.1.0.1' })).ban.subject).toEqual({ ip: '10.0.0.0/8' })
})

test('each change raises an event, with its note', async () => {
  const events = []
  const app = limiter({ onEvent: (event) => event.type === 'control' && events.push(event) })
  const [pool, note] = [{ pool: 'acme' }, 'why']
  await app.send({ caller: key1 })
  await app.ban(pool, { ...HOUR, note })
  await app.override('monthly', pool, { limit: 7 })
  for (let i = 0; i < 2; i++) {
    await app.unban(pool, { note })
    await app.clearOverride('monthly', pool, { note })
    await app.reset('monthly', pool, { note })
  }
  expect(events).toMatchObject([
    { action: 'ban', subject: pool, note, forMs: 3_600_000 },
    { action: 'override', subject: pool, note: null, rule: 'monthly', limit: 7 },
    ...['unban', 'clearOverride', 'reset'].map((action) => ({ action, subject: pool, note })),
  ])
})
