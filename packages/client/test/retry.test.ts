import { createFetch, getqrFetch, paybotFetch, type RetryEvent } from 'slidegate/client'
import { describe, expect, it, vi } from 'vitest'
import { finish, ORIGIN, START_MS, scripted, useFakeClock } from './simulation.js'

useFakeClock()

const POST = { method: 'POST', body: '{}' }
const refusal = (headers: Record<string, string>) => ({ status: 429, headers })
const keysOf = (sent: { headers: Headers }[]) => sent.map(({ headers }) => headers.get('idempotency-key'))

describe('a 429', () => {
  const slowClock = { date: 'Mon, 01 Jan 2029 00:00:00 GMT' }

  it.each([
    [{ 'retry-after': '0' }, 0],
    [{ 'retry-after': '0.5' }, 500],
    [{ 'retry-after': '12' }, 12_000],
    [{ 'retry-after': '-1' }, 1000],
    [{ 'retry-after': '9999999999' }, 1000],
    [{ 'retry-after': '60, 60' }, 60_000],
    [{ 'retry-after': '5, 40' }, 40_000],
    [{ 'retry-after-ms': '4500', 'retry-after': '9' }, 4500],
    [{ 'x-ms-retry-after-ms': '7250' }, 7250],
    [{ 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': new Date(START_MS + 9000).toISOString() }, 9000],
    [{ 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '99999999999' }, 1000],
    [{ 'x-ratelimit-remaining': '4000', 'x-ratelimit-reset': '3000' }, 1000],
    [{ 'retry-after': '1m0s' }, 1000],
    [{ 'retry-after': 'Mon, 01 Jan 2029 00:00:20 GMT', ...slowClock }, 20_000],
    [{ 'retry-after': '2', 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '60' }, 2000],
    [{ 'x-ratelimit-reset': '37' }, 37_000],
    [{ 'x-ratelimit-reset': `${START_MS + 9000}` }, 9000],
    [{ 'x-ratelimit-reset': `${Date.UTC(2029, 0, 1) / 1000 + 8}`, ...slowClock }, 8000],
    [{ 'x-ratelimit-reset': '1731331860' }, 1000],
    [{ 'x-ratelimit-reset': '0' }, 1000],
    [{}, 1000],
  ])('with %o is retried after %i ms and jitter', async (headers, waitMs) => {
    const { fetch, sent } = scripted(refusal(headers), {})
    expect((await finish(createFetch({ fetch })(ORIGIN, POST))).status).toBe(200)
    expect(sent[1]?.atMs).toBeGreaterThanOrEqual(waitMs)
    expect(sent[1]?.atMs).toBeLessThanOrEqual(waitMs + 1000)
  })

  it.each(['86400', '181'])('is returned when it asks for %s seconds', async (seconds) => {
    const { fetch, sent } = scripted(refusal({ 'retry-after': seconds }))
    const api = createFetch({ fetch })
    expect((await api(ORIGIN)).status).toBe(429)
    expect((await api(ORIGIN)).headers.get('retry-after')).toBe(seconds)
    expect(sent).toHaveLength(1)
  })

  it('can be waited out for longer than a timer holds', async () => {
    const { fetch, sent } = scripted(refusal({ 'retry-after': '2500000' }), {})
    await finish(createFetch({ fetch, maxWait: '30d' })(ORIGIN))
    expect(sent[1]?.atMs).toBeGreaterThanOrEqual(2_500_000_000)
  })

  it('is no longer waited for after an abort', async () => {
    const { fetch, sent } = scripted(refusal({ 'retry-after': '60' }))
    const controller = new AbortController()
    const call = createFetch({ fetch })(ORIGIN, { signal: controller.signal })
    await vi.advanceTimersByTimeAsync(10)
    controller.abort('enough')
    await expect(call).rejects.toBe('enough')
    expect(sent).toHaveLength(1)
    expect(vi.getTimerCount()).toBe(0)
  })
})

describe('a 5xx or a network error', () => {
  it('backs off five times, then returns the last response', async () => {
    const events: RetryEvent[] = []
    const { fetch, sent } = scripted({ status: 503 })
    const response = await finish(createFetch({ fetch, onRetry: (event) => events.push(event) })(ORIGIN))
    expect(response.status).toBe(503)
    expect(events.map(({ delayMs }) => Math.floor(delayMs / 1000))).toEqual([1, 2, 4, 8, 16])
    expect(events[0]).toMatchObject({
      attempt: 1,
      method: 'GET',
      url: `${ORIGIN}/`,
      response: { status: 503 },
    })
    expect(sent[5]?.atMs).toBe(events.reduce((sum, { delayMs }) => sum + delayMs, 0))
  })

  it('rejects with the last error', async () => {
    const error = new TypeError('fetch failed')
    const { fetch, sent } = scripted(error)
    await expect(finish(createFetch({ fetch, retries: 2 })(ORIGIN))).rejects.toBe(error)
    expect(sent).toHaveLength(3)
  })

  it('honours Retry-After on a 503', async () => {
    const { fetch, sent } = scripted({ status: 503, headers: { 'retry-after': '20' } }, {})
    await finish(createFetch({ fetch })(ORIGIN))
    expect(sent[1]?.atMs).toBeGreaterThanOrEqual(20_000)
  })

  it('backs off from a 500 whose Retry-After only repeats the Reset, as GetQR sends it', async () => {
    const reset = `${Date.now() + 59_400}`
    const headers = { 'retry-after': '60', 'x-ratelimit-remaining': '599', 'x-ratelimit-reset': reset }
    const { fetch, sent } = scripted({ status: 500, headers }, {})
    await finish(createFetch({ fetch })(ORIGIN))
    expect(sent[1]?.atMs).toBeLessThan(2000)
  })

  it.each([{ status: 503 }, new TypeError('fetch failed')])(
    'does not repeat a POST after %o',
    async (fault) => {
      const { fetch, sent } = scripted(fault, {})
      await finish(Promise.allSettled([createFetch({ fetch })(ORIGIN, POST)]))
      expect(sent).toHaveLength(1)
    },
  )

  it('repeats a POST with one key for each call', async () => {
    const { fetch, sent } = scripted({ status: 503 }, {})
    const api = createFetch({ fetch, idempotencyKey: true })
    await finish(api(ORIGIN, POST))
    await finish(api(ORIGIN, POST))
    const [first, again, next] = keysOf(sent)
    expect(first).toMatch(/^[\da-f-]{36}$/)
    expect(again).toBe(first)
    expect(next).not.toBe(first)
  })

  it('cancels the bodies it discards, and not the one it returns', async () => {
    const cancel = vi.fn()
    const fetch = async () => new Response(new ReadableStream({ cancel }), { status: 500 })
    const response = await finish(createFetch({ fetch, retries: 2 })(ORIGIN))
    expect(cancel).toHaveBeenCalledTimes(2)
    expect(response.bodyUsed).toBe(false)
  })

  it('outlives a listener that throws', async () => {
    const { fetch } = scripted({ status: 500 }, {})
    const api = createFetch({ fetch, onRetry: () => Promise.reject(new Error('listener')) })
    expect((await finish(api(ORIGIN))).status).toBe(200)
  })
})

it('returns a 4xx at once', async () => {
  const { fetch, sent } = scripted({ status: 404 })
  expect((await createFetch({ fetch })(ORIGIN)).status).toBe(404)
  expect(sent).toHaveLength(1)
})

it('sends nothing for a call that is invalid or already aborted', async () => {
  const { fetch, sent } = scripted({})
  const api = createFetch({ fetch })
  await expect(api('/relative')).rejects.toThrow(TypeError)
  await expect(api(ORIGIN, { body: 'on a GET' })).rejects.toThrow(TypeError)
  await expect(api(new Request(ORIGIN, { signal: AbortSignal.abort('late') }))).rejects.toBe('late')
  expect(sent).toEqual([])
})

describe('the named clients', () => {
  it.each([
    [getqrFetch, '/api/v1/qrs', {}, 2],
    [getqrFetch, '/api/v1/folders', {}, 1],
    [paybotFetch, '/v2/payment-links', {}, 1],
    [paybotFetch, '/v2/payment-links', { 'idempotency-key': 'order-7' }, 2],
  ])('%o sends POST %s with %o %i time(s) on a 503', async (create, path, headers, attempts) => {
    const { fetch, sent } = scripted({ status: 503 }, {})
    await finish(create({ apiKey: 'k', baseUrl: ORIGIN, fetch })(path, { ...POST, headers }))
    expect(keysOf(sent)).toEqual(Array(attempts).fill(keysOf(sent)[0]))
    expect(keysOf(sent)[0]).toMatch(/^order-7$|^[\da-f-]{36}$/)
  })

  it.each([
    [getqrFetch, 'authorization', 'Bearer k'],
    [paybotFetch, 'x-api-key', 'k'],
  ])('%o sends its key to its own origin alone', async (create, header, value) => {
    const { fetch, sent } = scripted({})
    const api = create({ apiKey: 'k', baseUrl: `${ORIGIN}/gateway/`, fetch })
    for (const input of ['/a?b=1', new Request(`${ORIGIN}/c`), 'https://other.test/', '//other.test']) {
      await api(input)
    }
    expect(sent.map(({ url, headers }) => [url, headers.get(header)])).toEqual([
      [`${ORIGIN}/gateway/a?b=1`, value],
      [`${ORIGIN}/c`, value],
      ['https://other.test/', null],
      [`${ORIGIN}/gateway//other.test`, value],
    ])
  })
})
