import { createLimiter, memoryStore } from 'slidegate'
import { durableObjectStore } from 'slidegate/cloudflare'
import { fromUpstash, redisStore } from 'slidegate/redis'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { afterIo } from '../../internal/src/timers.js'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms))
const limiterOn = (store, options = {}) =>
  createLimiter({ name: 'api', limit: 1000, window: '1m', store, logger: false, ...options })

/** The deadline's last step waits for real I/O. */
async function pass(ms) {
  for (let passed = 0; passed < ms; passed += 10) await vi.advanceTimersByTimeAsync(10)
}

/** It answers one call at a time, in order, until it is silenced. */
function steadyStore(eachMs = 0.1) {
  const memory = memoryStore()
  const state = { eachMs, busyUntil: 0, silent: false }
  // Fake timers are slow when there are many, so the calls that end in one millisecond share one.
  const wakings = new Map()
  const wakeAt = (at) => wakings.get(at) ?? wakings.set(at, sleep(at - performance.now())).get(at)
  const slowly =
    (name) =>
    async (...args) => {
      state.busyUntil = Math.max(state.busyUntil, performance.now()) + state.eachMs
      await wakeAt(Math.floor(state.busyUntil))
      return state.silent ? new Promise(() => {}) : memory[name](...args)
    }
  const names = ['decide', 'giveBack', 'renew', 'reset', 'add']
  return { state, store: Object.fromEntries(names.map((name) => [name, slowly(name)])) }
}

function burst(limiter, count) {
  const decisions = []
  for (let i = 0; i < count; i++) limiter.consume('key').then((decision) => decisions.push(decision))
  return decisions
}

test('a burst that takes the store a second is no outage', async () => {
  const decisions = burst(limiterOn(steadyStore().store), 10_000)
  await pass(1100)
  expect(decisions.map(({ allowed, degraded }) => allowed || (degraded && 'degraded'))).toEqual(
    Array.from({ length: 10_000 }, (_, i) => i < 1000),
  )
})

test('a store that falls silent releases everyone, sent or not, within the deadline', async () => {
  const { state, store } = steadyStore()
  const decisions = burst(limiterOn(store), 10_000)
  await pass(50)
  state.silent = true
  await pass(260)
  expect([decisions.length, decisions.filter(({ allowed }) => allowed).length]).toEqual([10_000, 1000])
})

test.each([
  [
    'Durable Objects',
    (never) => durableObjectStore({ namespace: { idFromName() {}, get: () => ({ fetch: never }) } }),
  ],
  ['Upstash', (never) => redisStore({ client: fromUpstash({ createScript() {}, evalsha: never }) })],
])('%s gets two seconds by default', async (_, createStore) => {
  const decisions = burst(limiterOn(createStore(() => new Promise(() => {}))), 1)
  await pass(1990)
  expect(decisions).toEqual([])
  await pass(30)
  expect(decisions).toMatchObject([{ degraded: true }])
})

test('two bursts on a store that takes a millisecond for each decision are no outage', async () => {
  const { store } = steadyStore(1)
  const bursts = [store, { ...store }].map((own) => burst(limiterOn(own), 1000))
  await pass(2100)
  const decisions = bursts.flat().filter(({ degraded }) => !degraded)
  expect([decisions.length, decisions.filter(({ allowed }) => allowed).length]).toEqual([2000, 1000])
})

test.each([
  [5, 5],
  [undefined, 1024],
])('a distant store with a capacity of %s is sent %i calls at once', async (capacity, expected) => {
  const { decide } = memoryStore()
  let [out, most] = [0, 0]
  async function distantly(...args) {
    most = Math.max(most, ++out)
    await sleep(100)
    out--
    return decide(...args)
  }
  burst(limiterOn({ decide: distantly, capacity }), 10_000)
  await pass(1200)
  expect(most).toBe(expected)
})

test('a burst that takes ten seconds, and whose charges are each settled, is exact', async () => {
  const limiter = limiterOn(steadyStore(2).store, { limit: 1e6 })
  const decisions = []
  for (let i = 0; i < 2500; i++)
    limiter
      .consume('key')
      .then((decision) => decisions.push(decision) && limiter.settle(decision, { cost: 2 }))
  await pass(10_100)
  expect([decisions.length, decisions.filter(({ degraded }) => degraded).length]).toEqual([2500, 0])
  limiter.peek('key').then(({ used }) => decisions.push(used))
  await pass(10)
  expect(decisions.at(-1)).toBe(5000)
})

test('processes that each had an idle store to themselves do not swamp it together', async () => {
  const { state, store } = steadyStore(0.005)
  const limiters = Array.from({ length: 16 }, () => limiterOn({ ...store }, { limit: 1e6 }))
  for (const limiter of limiters) {
    burst(limiter, 3000)
    await pass(100)
  }
  state.eachMs = 0.2
  const bursts = limiters.map((limiter) => burst(limiter, 1000))
  await pass(3300)
  expect(bursts.flat().filter(({ degraded }) => !degraded)).toHaveLength(16_000)
})

test('a call that is lost while others are answered ends in time, and holds no other up', async () => {
  const { decide } = memoryStore()
  const events = []
  let calls = 0
  const store = {
    decide: (...args) => (calls++ === 0 ? new Promise(() => {}) : sleep(1).then(() => decide(...args))),
  }
  const limiter = limiterOn(store, { onEvent: ({ type }) => type.startsWith('store') && events.push(type) })
  const [lost, others] = [burst(limiter, 1), []]
  for (let passed = 0; passed < 4000; passed += 50) {
    others.push(burst(limiter, 1))
    await pass(50)
    if (passed === 2250) expect(lost).toMatchObject([{ degraded: true }])
  }
  expect(others.flat().filter(({ degraded }) => !degraded)).toHaveLength(80)
  expect(events).toEqual(['store-down', 'store-up'])
})

describe.for([
  { eachMs: 1, perSecond: 3000, timeoutMs: 250 },
  { eachMs: 1, perSecond: 1500, timeoutMs: 250 },
  { eachMs: 20, perSecond: 200, timeoutMs: 2000 },
])(
  '$perSecond calls a second, on a store that takes $eachMs ms for each',
  ({ eachMs, perSecond, timeoutMs }) => {
    /** Goes on for 20 s. */
    async function flood(options = {}) {
      const { state, store } = steadyStore(eachMs)
      const [calls, events] = [[], []]
      const onEvent = (event) => event.type.startsWith('store') && events.push(event)
      const limiter = limiterOn(store, {
        by: 'all',
        limit: 1e9,
        window: '1d',
        storeTimeout: timeoutMs,
        onEvent,
        ...options,
      })
      let status: Promise<unknown> | undefined
      for (let passed = 0; passed < 20_000; passed += 10) {
        for (let i = 0; i < perSecond / 100; i++) {
          const call = { at: performance.now() }
          calls.push(call)
          limiter
            .consume('key')
            .then((decision) => Object.assign(call, decision, { ms: performance.now() - call.at }))
        }
        if (passed === 15_000) status = limiter.status()
        await pass(10)
      }
      return { state, store, limiter, calls, events, status }
    }

    test('is one overload, in which waits are bounded, the store is kept busy, and no hit is lost', async () => {
      const { store, calls, events, status } = await flood()
      expect(events).toMatchObject([{ type: 'store-down', cause: expect.stringContaining('overload') }])
      expect(await status).toMatchObject({ store: 'down' })
      await pass(2000)

      expect(calls.filter(({ ms }) => !(ms <= timeoutMs + 2000))).toEqual([])
      const late = calls.slice(calls.length / 2)
      expect(late.filter(({ degraded, ms }) => degraded && ms > 0)).toEqual([])
      expect(late.filter(({ degraded }) => !degraded).length).toBeGreaterThan((0.95 * 10_000) / eachMs)

      await pass(10_000)
      expect(events.map(({ type }) => type)).toEqual(['store-down', 'store-up'])
      const stored = limiterOn({ ...store }, { by: 'all', limit: 1e9, window: '1d' }).peek('key')
      await pass(50)
      expect((await stored).used).toBe(calls.length)
    })

    test("has its excess refused under 'refuse'", async () => {
      const { calls } = await flood({ onStoreFailure: 'refuse' })
      const reasons = calls.filter(({ degraded }) => degraded).map(({ reason }) => reason)
      expect(new Set(reasons)).toEqual(new Set(['unavailable']))
    })

    test('is an outage within the deadline, if the store then falls silent', async () => {
      const { state, limiter, calls } = await flood()
      state.silent = true
      for (let passed = 0; passed <= timeoutMs; passed += 10) {
        burst(limiter, 10)
        await pass(10)
      }
      await new Promise(afterIo)
      expect(calls.filter(({ ms }) => ms === undefined)).toEqual([])
    })
  },
)

test('a call has its deadline though an earlier one lost its timer, as with the end of a request', async () => {
  const limiter = limiterOn({ decide: () => new Promise(() => {}) })
  burst(limiter, 1)
  vi.clearAllTimers()
  vi.advanceTimersByTime(5000)
  const decisions = burst(limiter, 1)
  await pass(260)
  await new Promise(afterIo)
  expect(decisions).toMatchObject([{ degraded: true }])
})

describe('while a burst of 8,000 drains at 1,000 a second', () => {
  /** `arrivals` gives how many more come in the 10 ms from a time. Gives each call's decision and wait. */
  async function drain(arrivals) {
    const limiter = limiterOn(steadyStore(1).store, { limit: 1e6 })
    const calls = []
    for (let at = 0; at < 16_000; at += 10) {
      for (let left = at === 0 ? 8000 : arrivals(at); left > 0; left--) {
        const askedAt = performance.now()
        limiter
          .consume('key')
          .then(({ degraded }) => calls.push({ at, degraded, ms: performance.now() - askedAt }))
      }
      await pass(10)
    }
    return calls
  }

  test.for([
    ['a second burst', (at) => (at === 3000 ? 2500 : 0)],
    ['steady traffic that a stall holds back', (at) => (at === 3300 ? 210 : at > 3000 && at < 3300 ? 0 : 7)],
  ])('%s is no overload', async ([, arrivals]) => {
    expect((await drain(arrivals)).filter(({ degraded }) => degraded)).toEqual([])
  })

  test.for([
    ['a flood', (at) => (at >= 3000 ? 12 : 0), 4000, 2250],
    // Each pulse may begin as a burst.
    ['a flood that comes in pulses', (at) => (at % 3000 === 0 ? 4000 : 0), 6000, 4000],
  ])('%s is one, and then its waits are bounded', async ([, arrivals, fromMs, longestMs]) => {
    const calls = await drain(arrivals)
    expect(calls.filter(({ at, ms }) => at >= fromMs && ms > longestMs)).toEqual([])
    expect(calls.some(({ degraded }) => degraded)).toBe(true)
  })
})

test('one flush after an overload writes all back, and raises the thresholds', async () => {
  const raised = []
  const onEvent = ({ type, callerId }) => type === 'threshold' && raised.push(callerId)
  const limiter = limiterOn(steadyStore(1).store, { limit: 10, warnAt: 0.8, onEvent })
  for (let call = 0; call < 12_000; call++) {
    void limiter.consume({ id: `caller ${call}` }, { cost: call === 11_999 ? 9 : 1 })
    if (call % 30 === 0) await pass(10)
  }
  await pass(600)
  const flushed = limiter.flush().then((isDone) => [isDone, [...raised]])
  await pass(20_000)
  expect(await flushed).toEqual([true, ['caller 11999']])
})
