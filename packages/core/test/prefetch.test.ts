import { createGate, createLimiter, memoryStore } from 'slidegate'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

/** Limiters that know of each other only through one shared store, as processes do. */
function world(rule = {}) {
  const { inProcess: _, ...server } = memoryStore()
  const asked = []
  const connect = () => ({
    ...server,
    async decide(buckets, mode, call) {
      asked.push(...buckets.map(({ cost }) => cost))
      return server.decide(buckets, mode, call)
    },
  })
  const options = { name: 'api', limit: 1000, window: '1m', prefetch: true, ...rule }
  const open = (changes) => createLimiter({ ...options, store: connect(), ...changes })
  return { asked, connect, open, here: open(), there: open() }
}

/** In turn, with a moment between them for a stock to arrive. */
async function spend(limiter, count) {
  const decisions = []
  for (let i = 0; i < count; i++) {
    decisions.push(await limiter.consume('key'))
    await vi.advanceTimersByTimeAsync(0)
  }
  return decisions
}

const left = async (limiter) => (await limiter.peek('key')).remaining

test('a busy key seldom reaches the store, and its numbers count down as usual', async () => {
  const { here, asked } = world({ limit: 100_000 })
  const decisions = await spend(here, 2000)
  expect(decisions.map(({ remaining }) => remaining)).toEqual(decisions.map((_, i) => 99_999 - i))
  expect(new Set(decisions.map(({ windowMs, degraded }) => `${windowMs} ${degraded}`))).toEqual(
    new Set(['60000 false']),
  )
  expect(asked.length).toBeLessThan(30)
})

test('a quiet key takes one unit at a time', async () => {
  const { here, asked } = world()
  for (let i = 0; i < 20; i++) {
    await here.consume('key')
    await vi.advanceTimersByTimeAsync(400)
  }
  expect(asked).toEqual(Array(20).fill(1))
})

test('a process takes a tenth of what is left at most, and can spend the whole limit', async () => {
  const { here, there, asked } = world()
  let admitted = 0
  for (let i = 0; i < 1100; i++) {
    const before = await left(there)
    asked.length = 0
    if ((await spend(here, 1))[0].allowed) admitted++
    expect(asked[1] ?? 0).toBeLessThanOrEqual(before / 10)
  }
  expect(admitted).toBe(1000)
})

test('unspent units go back after the hold time', async () => {
  const { here, there } = world()
  await spend(here, 40)
  expect([await left(here), (await left(there)) < 960]).toEqual([960, true])
  await vi.advanceTimersByTimeAsync(1000)
  expect([await left(here), await left(there)]).toEqual([960, 960])
})

test('quota returns a hold time late, as Retry-After says', async () => {
  const { here } = world({ limit: 2, window: '10s' })
  expect((await spend(here, 3))[2]).toMatchObject({ retryAfterMs: 10_500, windowMs: 10_000 })
  await vi.advanceTimersByTimeAsync(10_499)
  expect(await here.consume('key')).toMatchObject({ allowed: false })
  await vi.advanceTimersByTimeAsync(1)
  expect(await here.consume('key')).toMatchObject({ allowed: true })
})

test.each([0, 1000])('a refund or a settlement holds, once, %i ms later', async (laterMs) => {
  const { here, there } = world()
  const [refunded, raised] = (await spend(here, 40)).slice(-2)
  await vi.advanceTimersByTimeAsync(laterMs)
  for (let i = 0; i < 2; i++) await Promise.all([here.refund(refunded), here.settle(raised, { cost: 101 })])
  await vi.advanceTimersByTimeAsync(1000)
  expect(await left(there)).toBe(861)
})

test('a reset holds at once here, and within the hold time elsewhere', async () => {
  const { here, there } = world()
  await Promise.all([spend(here, 40), spend(there, 40)])
  await here.reset('key')
  expect(await left(here)).toBe(1000)
  await vi.advanceTimersByTimeAsync(1000)
  expect([await left(here), await left(there)]).toEqual([1000, 1000])
})

test('a lockout does not outlast the unspent units that caused it', async () => {
  const { here, there } = world({ blockFor: '1h' })
  await spend(here, 40)
  expect(await there.consume('key', { cost: 960 })).toMatchObject({ retryAfterMs: 3_600_000 })
  await vi.advanceTimersByTimeAsync(1000)
  expect(await there.consume('key', { cost: 960 })).toMatchObject({ allowed: true })
})

test('a request that another rule refuses spends nothing of the stock', async () => {
  const framework = {
    method: () => 'GET',
    path: (path) => path,
    header() {},
    peer: () => '10.0.0.1',
    proxy() {},
    hasLeft: () => false,
  }
  const rules = [
    { name: 'api', limit: 1000, window: '1m', prefetch: true },
    { name: 'rare', match: '/rare', limit: 2, window: '1m' },
  ]
  const gate = createGate(framework, { store: world().connect(), rules })
  const statuses = []
  for (const path of [...Array(40).fill('/'), ...Array(5).fill('/rare')]) {
    statuses.push((await gate.check(path)).refusal?.status ?? 200)
    await vi.advanceTimersByTimeAsync(0)
  }
  expect(statuses.slice(40)).toEqual([200, 200, 429, 429, 429])
  await vi.advanceTimersByTimeAsync(1000)
  expect(await gate.admin.peek('api', { ip: '10.0.0.1' })).toMatchObject({ remaining: 958 })
})

test('in memory it changes nothing', async () => {
  const limiter = createLimiter({ limit: 1, window: '10s', prefetch: true })
  expect((await spend(limiter, 2))[1]).toMatchObject({ retryAfterMs: 10_000 })
})

test('it throws where it cannot work', () => {
  const { open, connect } = world()
  expect(() => open({ prefetch: 'yes' })).toThrow("prefetch is 'yes'")
  expect(() => open({ window: undefined, period: 'day' })).toThrow(/prefetch.*window/)
  expect(() => open({ store: { ...connect(), add: undefined } })).toThrow(/prefetch.*add/)
  expect(() => createGate({}, { concurrency: 1, prefetch: true })).toThrow(/prefetch.*concurrency/)
})
