import { getEventListeners } from 'node:events'
import fc from 'fast-check'
import { createFetch, type Fetch, QueueFullError } from 'slidegate/client'
import { describe, expect, it, vi } from 'vitest'
import {
  DIALECTS,
  delay,
  elapsedMs,
  finish,
  ORIGIN,
  scripted,
  simulatedApi,
  slug,
  times,
  useFakeClock,
} from './simulation.js'

useFakeClock()

const MINUTE = 60_000
const POST = { method: 'POST' }

function setUp(server: Parameters<typeof simulatedApi>[0], options: Parameters<typeof createFetch>[0] = {}) {
  const { fetch, seen } = simulatedApi(server)
  const client = createFetch({ fetch, ...options })
  const api: Fetch = (path, init) => client(`${ORIGIN}${path}`, init)
  return { api, seen }
}

describe('a burst from a cold start', () => {
  for (const dialect of DIALECTS) {
    it.each([
      { fixed: false, skewMs: 0 },
      { fixed: true, skewMs: 0 },
      { fixed: false, skewMs: 3_600_450 },
      { fixed: false, skewMs: -3_600_450 },
      { fixed: true, skewMs: -400 },
    ])(`earns no 429 and loses under 2 s a window: ${dialect}, %o`, async ({ fixed, skewMs }) => {
      const { api, seen } = setUp({ rules: [{ limit: 20, windowMs: MINUTE, fixed }], dialect, skewMs })
      const tookMs = await elapsedMs(times(100, () => api('/items')))
      expect(seen.refusals).toBe(0)
      expect(tookMs).toBeLessThan(4 * (MINUTE + 2000))
    })
  }

  it('earns no 429 whatever the limit, the clock, the routes and the order of responses', async () => {
    const paths = [
      () => '/a',
      (n: number) => `/a/${n}`,
      (n: number) => `/a/${slug(n)}`,
      (n: number) => `/${slug(n % 3)}`,
    ]
    const scenario = fc.record({
      limit: fc.integer({ min: 3, max: 30 }),
      windowMs: fc.integer({ min: 200, max: 2 * MINUTE }),
      fixed: fc.boolean(),
      dialect: fc.constantFrom(...DIALECTS),
      skewMs: fc.integer({ min: -100_000, max: 100_000 }),
      latencies: fc.array(fc.integer({ min: 0, max: 450 }), { minLength: 1, maxLength: 30 }),
      concurrency: fc.integer({ min: 1, max: 50 }),
      pathOf: fc.constantFrom(...paths),
    })
    const property = fc.asyncProperty(
      scenario,
      async ({ latencies, concurrency, pathOf, dialect, skewMs, ...rule }) => {
        let trips = 0
        const latencyMs = () => latencies[trips++ % latencies.length] ?? 0
        const { api, seen } = setUp({ rules: [rule], dialect, skewMs, latencyMs }, { concurrency })
        await finish(times(60, (index) => api(pathOf(index))))
        expect(seen).toMatchObject({ refusals: 0, admittedAtMs: { length: 60 } })
        expect(seen.mostInFlight).toBeLessThanOrEqual(concurrency)
      },
    )
    await fc.assert(property, { seed: 17 })
  })

  it('keeps to a limit of 1', async () => {
    const { api, seen } = setUp({ rules: [{ limit: 1, windowMs: 2 * MINUTE }] })
    await finish(times(4, () => api('/qr', POST)))
    expect(seen.refusals).toBe(0)
  })

  it('is not misled by a health check without headers', async () => {
    const { api, seen } = setUp({ rules: [{ limit: 3, windowMs: MINUTE, match: /items/ }] })
    await finish(api('/health'))
    await finish(times(20, (index) => api(`/items/${slug(index)}`)))
    expect(seen.refusals).toBe(0)
  })

  it('sends the calls of one route in order', async () => {
    const { api } = setUp({ rules: [{ limit: 3, windowMs: 1000 }] })
    const order: number[] = []
    await finish(times(10, (index) => api(`/items/${index}`).then(() => order.push(index))))
    expect(order).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9])
  })
})

describe('a sliding window', () => {
  it('counts on one slot at a reset, not on all', async () => {
    const { api, seen } = setUp({ rules: [{ limit: 5, windowMs: MINUTE }] })
    await finish(times(5, (index) => delay(index * 10_000).then(() => api('/items'))))
    await finish(times(5, () => api('/items')))
    expect(seen.refusals).toBe(0)
    const lateMs = seen.admittedAtMs.slice(5).map((atMs, index) => atMs - MINUTE - index * 10_000)
    expect(Math.max(...lateMs)).toBeLessThan(2000)
  })
})

describe('a server without rate-limit headers', () => {
  it.each([
    ['one route', () => '/items'],
    ['many routes', (index: number) => `/${slug(index)}`],
  ])('gets the full concurrency on %s', async (_, pathOf) => {
    const { api, seen } = setUp({ rules: [], latencyMs: () => 50 })
    expect(await elapsedMs(times(100, (index) => api(pathOf(index))))).toBeLessThanOrEqual(1200)
    expect(seen.mostInFlight).toBe(10)
  })

  it('holds a route for as long as its 429 asks', async () => {
    const { fetch, sent } = scripted({ status: 429, headers: { 'retry-after': '30' } }, {})
    const api = createFetch({ fetch })
    await finish(times(5, () => api(ORIGIN)))
    expect(sent.filter(({ atMs }) => atMs < 30_000)).toHaveLength(1)
  })
})

describe('a response that never comes', () => {
  function hangingOn(hungAttempt: number) {
    const server = simulatedApi({ rules: [{ limit: 5, windowMs: 10_000 }] })
    let attempts = 0
    const api = createFetch({
      fetch(url, init) {
        const response = server.fetch(url, init)
        return ++attempts === hungAttempt ? new Promise(() => {}) : response
      },
    })
    return { api, seen: server.seen }
  }

  it('holds a cold start for one second', async () => {
    const { api } = hangingOn(1)
    void api(ORIGIN)
    expect(await elapsedMs(times(3, () => api(ORIGIN)))).toBeLessThan(1100)
  })

  it.each([1, 5, 6])('stalls nothing for good when it is number %i', async (hungAttempt) => {
    const { api, seen } = hangingOn(hungAttempt)
    for (let index = 0; index < 15; index++) void api(ORIGIN)
    await vi.advanceTimersByTimeAsync(40_000)
    expect(seen).toMatchObject({ refusals: 0, admittedAtMs: { length: 15 } })
  })
})

describe.each(DIALECTS)('several limits: %s', (dialect) => {
  const rules = [
    { limit: 20, windowMs: MINUTE, match: /\/v2\// },
    { limit: 1, windowMs: 2 * MINUTE, match: /^POST \/v2\/(qr|invoices)/ },
  ]

  it('lets other routes pass one that is waiting', async () => {
    const { api, seen } = setUp({ rules, dialect })
    await finish(api('/v2/qr', POST))
    const held = api('/v2/qr', POST)
    expect(await elapsedMs(api('/v2/payments'))).toBe(10)
    expect(await elapsedMs(api('/v2/payment-links', POST))).toBe(10)
    await finish(held)
    expect(seen.refusals).toBe(0)
  })

  it('does not take a tight limit on two routes for a limit on all', async () => {
    const { api } = setUp({ rules, dialect }, { retries: 0 })
    await finish(api('/v2/qr', POST))
    await finish(api('/v2/invoices', POST))
    expect(await elapsedMs(api('/v2/payment-links', POST))).toBe(10)
  })

  it('allows for a limit that is spent behind a tighter one', async () => {
    const { api, seen } = setUp({ rules, dialect }, { concurrency: 100 })
    await finish(Promise.all([times(30, () => api('/v2/payments')), api('/v2/qr', POST)]))
    expect(seen.refusals).toBe(0)
  })

  it('shares one limit among routes and methods', async () => {
    const { api, seen } = setUp({ rules, dialect }, { concurrency: 100 })
    const calls = ['GET', 'PUT', 'DELETE'].map((method) => times(30, () => api(`/v2/${method}`, { method })))
    expect(await elapsedMs(Promise.all(calls))).toBeLessThan(4 * (MINUTE + 2000))
    expect(seen.refusals).toBe(0)
  })

  it('tells apart two limits of the same size', async () => {
    const twins = [/\/a/, /\/b/].map((match) => ({ limit: 5, windowMs: MINUTE, match }))
    const { api, seen } = setUp({ rules: twins, dialect })
    expect(await elapsedMs(Promise.all([times(5, () => api('/a')), times(5, () => api('/b'))]))).toBeLessThan(
      100,
    )
    await finish(Promise.all([times(10, () => api('/a')), times(10, () => api('/b'))]))
    expect(seen.refusals).toBe(0)
  })

  it.each(['first', 'last'])('tells apart 5 a second, seen %s, from 5 a minute', async (order) => {
    const twins = [
      { limit: 5, windowMs: 1000, match: /search/ },
      { limit: 5, windowMs: MINUTE, match: /export/ },
    ]
    const { api, seen } = setUp({ rules: twins, dialect })
    if (order === 'first') await finish(api('/search'))
    for (let i = 0; i < 5; i++) await finish(api('/export'))
    expect(await elapsedMs(api('/search'))).toBe(10)
    await finish(api('/export'))
    expect(seen.refusals).toBe(0)
  })

  it('keeps to a short and a long limit on one route', async () => {
    const stacked = [
      { limit: 5, windowMs: 1000 },
      { limit: 18, windowMs: MINUTE },
    ]
    const { api, seen } = setUp({ rules: stacked, dialect })
    expect(await elapsedMs(times(54, () => api('/items')))).toBeLessThan(2.3 * MINUTE)
    expect(seen.refusals).toBe(0)
  })

  it('paces each credential by itself', async () => {
    const { api } = setUp({ rules: [{ limit: 1, windowMs: MINUTE }], dialect })
    const as = (key: string) => api('/items', { headers: { 'x-api-key': key } })
    await finish(as('first'))
    void as('first')
    expect(await elapsedMs(as('second'))).toBe(10)
  })
})

describe('the queue', () => {
  const rules = [{ limit: 1, windowMs: MINUTE }]

  it('lets a busy origin delay no other', async () => {
    const api = createFetch({
      concurrency: 1,
      fetch: async (url) => (url.includes('slow') ? new Promise(() => {}) : new Response()),
    })
    void api('https://slow.test')
    expect(await elapsedMs(api(ORIGIN))).toBe(0)
  })

  it('holds no call past maxWait, and sends none to be refused', async () => {
    const { api, seen } = setUp({ rules }, { maxWait: '10s' })
    await finish(api('/items'))
    const call = api('/items')
    expect(await elapsedMs(call)).toBe(0)
    expect((await call).status).toBe(429)
    expect(seen.refusals).toBe(0)
  })

  it('rejects a call when it is full, and keeps those that wait', async () => {
    const { api, seen } = setUp({ rules }, { maxQueue: 2 })
    const accepted = times(3, () => api('/items'))
    await expect(api('/items')).rejects.toThrow(QueueFullError)
    await expect(api('/items')).rejects.toThrow(/2 calls are already waiting.*raise maxQueue/)
    await finish(accepted)
    expect(seen.admittedAtMs).toHaveLength(3)
  })

  it('waits on one timer, and lets one signal withdraw thousands of calls at no cost in quota', async () => {
    const { api, seen } = setUp({ rules })
    await finish(api('/items'))
    const controller = new AbortController()
    const calls = times(3000, () => api('/items', { signal: controller.signal }).catch((reason) => reason))
    await vi.advanceTimersByTimeAsync(10)
    expect(vi.getTimerCount()).toBe(1)
    expect(getEventListeners(controller.signal, 'abort')).toHaveLength(1)

    controller.abort('enough')
    expect(new Set(await calls)).toEqual(new Set(['enough']))
    expect(vi.getTimerCount()).toBe(0)
    expect(await elapsedMs(api('/items'))).toBeLessThan(MINUTE + 2000)
    expect(seen.admittedAtMs).toHaveLength(2)
  })

  it('leaves no timer once nothing waits', async () => {
    const { api } = setUp({ rules })
    await finish(times(2, () => api('/items')))
    expect(vi.getTimerCount()).toBe(0)
  })

  it('forgets the credential that has been idle longest, past 1,000', async () => {
    const { api } = setUp({ rules }, { retries: 0 })
    const as = (key: number) => api('/items', { headers: { 'x-api-key': `${key}` } })
    await finish(times(1001, as))
    expect((await finish(as(0))).status).toBe(429)
    expect((await finish(as(1000))).status).toBe(200)
  })

  it('forgets no credential that has a call waiting', async () => {
    const { api, seen } = setUp({ rules })
    await finish(times(2200, (index) => api('/items', { headers: { 'x-api-key': `${index % 1100}` } })))
    expect(seen.refusals).toBe(0)
  })

  it('does the same work for a response, however many routes wait', async () => {
    async function clockReadingsFor(routes: number) {
      const { api, seen } = setUp({ rules: [{ limit: 5, windowMs: MINUTE }] })
      const controller = new AbortController()
      const calls = Promise.allSettled(
        Array.from({ length: routes }, (_, index) => api(`/${slug(index)}`, { signal: controller.signal })),
      )
      await vi.advanceTimersByTimeAsync(MINUTE / 2)
      const now = vi.spyOn(performance, 'now')
      await vi.advanceTimersByTimeAsync(MINUTE)
      const readings = now.mock.calls.length
      now.mockRestore()
      controller.abort()
      await calls
      expect(seen).toMatchObject({ refusals: 0, admittedAtMs: { length: 10 } })
      return readings
    }
    expect(await clockReadingsFor(3000)).toBe(await clockReadingsFor(30))
  })

  it('stops pacing a route whose limit has been lifted', async () => {
    const rule = { limit: 1, windowMs: MINUTE, match: /items/ }
    const { api, seen } = setUp({ rules: [rule] })
    await finish(api('/items'))
    rule.match = /nothing/
    await finish(times(30, () => api('/items')))
    expect(seen.mostInFlight).toBe(10)
  })
})
