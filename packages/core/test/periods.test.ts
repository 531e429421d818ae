import { createLimiter, memoryStore } from 'slidegate'
import { rateLimit } from 'slidegate/express'
import { expect, test, vi } from 'vitest'
import { processBudget } from '../src/memory/budget.js'

const inMemory = () => ({ name: 'api', store: memoryStore() })
const DAY = 86_400_000

test.each([
  ['a day in UTC', 'day', undefined, undefined, '2027-03-10T00:00Z', '2027-03-11T00:00Z'],
  ['a day of 23 hours', 'day', 'America/New_York', undefined, '2027-03-14T05:00Z', '2027-03-15T04:00Z'],
  ['a day of 25 hours', 'day', 'America/New_York', undefined, '2027-11-07T04:00Z', '2027-11-08T05:00Z'],
  ['a day of 26 hours', 'day', 'Antarctica/Troll', undefined, '2024-10-26T22:00Z', '2024-10-28T00:00Z'],
  [
    'the eve of a skipped midnight',
    'day',
    'America/Santiago',
    undefined,
    '2024-09-07T04:00Z',
    '2024-09-08T04:00Z',
  ],
  ['a day with no midnight', 'day', 'America/Santiago', undefined, '2024-09-08T04:00Z', '2024-09-09T03:00Z'],
  ['a day with two', 'day', 'America/Havana', undefined, '2024-11-03T04:00Z', '2024-11-04T05:00Z'],
  [
    'a day 45 minutes off the hour',
    'day',
    'Asia/Kathmandu',
    undefined,
    '2027-03-09T18:15Z',
    '2027-03-10T18:15Z',
  ],
  ['a week over New Year', 'week', 'Pacific/Kiritimati', undefined, '2026-12-27T10:00Z', '2027-01-03T10:00Z'],
  ['a February of 29 days', 'month', 'UTC', undefined, '2028-02-01T00:00Z', '2028-03-01T00:00Z'],
  ['the longest month', 'month', 'Europe/Berlin', undefined, '2027-09-30T22:00Z', '2027-10-31T23:00Z'],
  ['a month over New Year', 'month', 'UTC', '15', '2026-12-15T00:00Z', '2027-01-15T00:00Z'],
  ['a month up to 29 February', 'month', 'UTC', 31, '2028-01-31T00:00Z', '2028-02-29T00:00Z'],
  ['a month from 28 February', 'month', 'UTC', 31, '2027-02-28T00:00Z', '2027-03-31T00:00Z'],
  ['a week, whatever the billing day', 'week', 'UTC', 31, '2027-01-04T00:00Z', '2027-01-11T00:00Z'],
])('%s', async (_, period, timeZone, billingDay, from, until) => {
  const [start, end] = [Date.parse(from), Date.parse(until)]
  // Above a limit of 1,000, hits are merged into slices.
  for (const limit of [1, 1_000_000]) {
    let now = start - 1
    const limiter = createLimiter({ ...inMemory(), limit, period, timeZone, clock: () => now })
    const spendAll = () => limiter.consume({ id: 'ann', billingDay }, { cost: limit })
    expect(await spendAll()).toMatchObject({ allowed: true, resetAt: start })
    now = start
    expect(await spendAll()).toMatchObject({ allowed: true, resetAt: end, windowMs: end - start, period })
    expect(await spendAll()).toMatchObject({ reason: 'limit', resetAt: end, retryAfterMs: end - start })
    now = end - 1
    expect(await spendAll()).toMatchObject({ reason: 'limit', resetAt: end, retryAfterMs: 1 })
    now = end
    expect(await spendAll()).toMatchObject({ allowed: true })
  }
})

test('a refund or a settlement belongs to the period that was charged', async () => {
  let now = 10 * DAY - 1
  const limiter = createLimiter({ limit: 10, period: 'day', clock: () => now })
  const [first, second] = [await limiter.consume('ann'), await limiter.consume('ann')]
  now++
  await limiter.consume('ann', { cost: 3 })
  await limiter.refund(first)
  await limiter.settle(second, { cost: 9 })
  expect(await limiter.peek('ann')).toMatchObject({ remaining: 7 })
})

test('a lockout ends in its own time, or with the period', async () => {
  let now = 10 * DAY
  const limiter = createLimiter({ limit: 10, period: 'day', blockFor: '1h', clock: () => now })
  await limiter.consume('ann', { cost: 9 })
  await limiter.consume('ann', { cost: 2 })
  expect(await limiter.peek('ann')).toMatchObject({ reason: 'blocked', retryAfterMs: 3_600_000 })
  now = 11 * DAY - 5
  await limiter.consume('ann', { cost: 2 })
  expect(await limiter.peek('ann')).toMatchObject({ reason: 'blocked', retryAfterMs: 5 })
})

test('a billing day moves no month that other callers share', async () => {
  const limiter = createLimiter({ ...inMemory(), limit: 1, period: 'month', by: 'all' })
  await limiter.consume({ id: 'ann', billingDay: 5 })
  expect(await limiter.consume({ id: 'bob', billingDay: 6 })).toMatchObject({ allowed: false })
})

test("past periods' memory is freed, so that no live key is evicted", async () => {
  let now = 0
  const evicted = []
  const limiter = createLimiter({
    name: 'daily',
    limit: 5,
    period: 'day',
    store: memoryStore({ maxBytes: 100_000 }),
    clock: () => now,
    onEvent: (event) => event.type === 'evicted' && evicted.push(event),
  })
  for (; now < 50 * DAY; now += DAY) for (let key = 0; key < 100; key++) await limiter.consume(key)
  expect(evicted).toEqual([])
})

test("a past period's tables are dropped, whatever late settlement or threshold has touched them", async () => {
  const joined = vi.spyOn(processBudget, 'join')
  let now = 0
  const limiter = createLimiter({
    ...inMemory(),
    limit: 9,
    period: 'day',
    warnAt: 0.5,
    clock: () => now,
    onEvent() {},
  })
  const open = []
  for (let day = 0; day < 60; day++) {
    now = day * DAY + 1000
    open.push(await limiter.consume('a', { cost: day % 3 ? 1 : 5 }), await limiter.consume('a'))
    for (const late of [open.at(-3), open.at(-8)]) if (late) await limiter.settle(late, { cost: 2 })
  }
  now += DAY + DAY / 2
  await limiter.consume('a')
  expect(joined.mock.calls.length).toBeGreaterThan(60)
  expect(joined.mock.calls.filter(([table]) => table.size > 0)).toHaveLength(1)
  joined.mockRestore()
})

test('a clock that is put back over midnight finds yesterday spent', async () => {
  let now = DAY - 2000
  const limiter = createLimiter({ limit: 2, period: 'day', clock: () => now })
  await limiter.consume('a', { cost: 2 })
  now = DAY + 1000
  expect(await limiter.consume('a')).toMatchObject({ allowed: true, used: 1 })
  now = DAY - 1000
  expect(await limiter.consume('a')).toMatchObject({ allowed: false, used: 2 })
  now = DAY + 2000
  expect(await limiter.consume('a')).toMatchObject({ allowed: true, used: 2 })
})

test.each([
  [{ period: 'year' }, "period is 'year'"],
  [{ period: 'day', timeZone: 'Mars/Olympus' }, "timeZone is 'Mars/Olympus'"],
  [{ period: 'day', window: '1d' }, 'does not go with period'],
  [{ window: '1d', timeZone: 'UTC' }, 'only with period'],
])('%j is refused', (fields, message) => {
  expect(() => createLimiter({ limit: 1, ...fields })).toThrow(message)
})

test.each([0, 32, 1.5, '', 'first'])(
  'a billing day of %j rejects, and spends nothing',
  async (billingDay) => {
    const limiter = createLimiter({ ...inMemory(), limit: 1, period: 'month' })
    await expect(limiter.consume({ id: 'ann', billingDay })).rejects.toThrow('1 to 31')
    expect(await limiter.peek('ann')).toMatchObject({ remaining: 1 })
  },
)

test.each(['week', 'month'])('a %s with no store throws, and names the stores to pass', (period) => {
  const rules = [
    { name: 'daily', limit: 1, period: 'day' },
    { name: 'long', limit: 1, period },
  ]
  for (const make of [createLimiter, rateLimit]) {
    expect(() => make({ rules })).toThrow(
      new RegExp(`'long' counts by the ${period}.*sqliteStore.*memoryStore`),
    )
    expect(() => make({ limit: 1, period, store: undefined })).toThrow('sqliteStore')
  }
})
