import { decisionOf, rateLimit } from 'slidegate/fetch'
import { expect, onTestFinished, test, vi } from 'vitest'
import { listen } from '../support/listen.js'
import { latch, statuses } from '../support/requests.js'

const one = { limit: 1, window: '1m', logger: false }
const ok = () => new Response('ok')
const get = (headers = {}) => new Request('http://localhost/', { headers })

test('the handler gets its further arguments and its this', async () => {
  const handler = vi.fn(ok)
  const [worker, request] = [{ fetch: rateLimit(one).wrap(handler) }, get()]
  await worker.fetch(request, { params: 1 }, 2)
  expect([handler.mock.calls, handler.mock.contexts]).toEqual([[[request, { params: 1 }, 2]], [worker]])
  expect(decisionOf(request)).toMatchObject({ allowed: true, remaining: 0 })
})

test('a handler that answers at once still does', () => {
  const response = rateLimit(one).wrap(ok)(get())
  expect(response.headers.get('x-ratelimit-remaining')).toBe('0')
})

test('an async handler gives a promise, whatever becomes of the request', async () => {
  const handler = async () => ok()
  const failing = rateLimit({ ...one, cost: () => -1 })
  const limited = rateLimit(one).wrap(handler)
  const results = [
    limited(get()),
    limited(get()),
    limited(new Request('http://localhost/', { signal: AbortSignal.abort() })),
    limited({}),
    failing.wrap(handler)(get()),
    failing.wrap(handler, { onError: () => new Response(null, { status: 400 }) })(get()),
  ]
  const ends = results.map((result) => result.then(({ status }) => status).catch(({ name }) => name))
  expect(await Promise.all(ends)).toEqual([200, 429, 499, 'TypeError', 'TypeError', 400])
})

test('a Request that is sent again is counted again, in turn or at once', async () => {
  const limiter = rateLimit({ ...one, limit: 4 })
  const [first, second, request] = [limiter.wrap(ok), limiter.wrap(ok), get()]
  expect(await statuses(2, (i) => [first, second][i](request))).toEqual([200, 200])
  const responses = await Promise.all([first(request), first(request), first(request)])
  expect(responses.map(({ status }) => status)).toEqual([200, 200, 429])
})

test('a handler that one limiter wraps twice is charged once', async () => {
  const limiter = rateLimit({ ...one, limit: 2 })
  const handler = limiter.wrap(limiter.wrap(ok))
  expect(await statuses(3, () => handler(get()))).toEqual([200, 200, 429])
})

test('an error is thrown on as it is, frees the slot, and is a 500 to refundWhen', async () => {
  const rules = [
    { name: 'rate', limit: 1, window: '1m', refundWhen: (status) => status === 500 },
    { name: 'slots', concurrency: 1 },
  ]
  const error = new Error('NEXT_REDIRECT')
  const handler = rateLimit({ rules, logger: false }).wrap(() => Promise.reject(error))
  for (let i = 0; i < 2; i++) await expect(handler(get())).rejects.toBe(error)
})

test('a result that is no Response is passed on, and frees the slot', async () => {
  const handler = rateLimit({ concurrency: 1, logger: false }).wrap(() => undefined)
  expect([await handler(get()), await handler(get())]).toEqual([undefined, undefined])
})

test('a slot is held until the body has been read or cancelled', async () => {
  const more = latch()
  const body = () => new ReadableStream({ pull: (stream) => more.opened.then(() => stream.close()) })
  const handler = rateLimit({ concurrency: 1, logger: false }).wrap(() => new Response(body()))
  const first = await handler(get())
  expect((await handler(get())).status).toBe(429)
  await first.body.cancel()
  const second = await handler(get())
  more.open()
  await second.text()
  expect([second.status, (await handler(get())).status]).toEqual([200, 200])
})

test('an endless body that never waits is still streamed', async () => {
  const endless = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1)) })
  const handler = rateLimit({ concurrency: 1, logger: false }).wrap(() => new Response(endless))
  const reader = (await handler(get())).body.getReader()
  for (let i = 0; i < 3000; i++) expect((await reader.read()).done).toBe(false)
  await reader.cancel()
})

test('a body that fails reaches the client as a failure, frees the slot and refunds nothing', async () => {
  async function* failing() {
    yield new Uint8Array(1)
    throw new Error('cut short')
  }
  const rules = [
    { name: 'rate', limit: 2, window: '1m', by: 'all', refundWhen: () => true },
    { name: 'slots', concurrency: 1, by: 'all' },
  ]
  const limiter = rateLimit({ rules, logger: false })
  const response = await limiter.wrap(() => new Response(ReadableStream.from(failing())))(get())
  await expect(response.text()).rejects.toThrow('cut short')
  expect([(await limiter.peek('slots')).remaining, (await limiter.peek('rate')).remaining]).toEqual([1, 1])
})

test("a fetched response's numbers are replaced", async () => {
  const upstream = await listen((_req, res) => res.setHeader('X-RateLimit-Limit', '999').end('upstream'))
  const response = await rateLimit(one).wrap(() => fetch(upstream.url))(get())
  expect([response.headers.get('x-ratelimit-limit'), await response.text()]).toEqual(['1', 'upstream'])
})

test('with no address, requests share a bucket, and one warning names the fix', async () => {
  const warn = vi.fn()
  const handler = rateLimit({ ...one, logger: { warn } }).wrap(ok)
  const send = (i) => handler(get({ 'x-forwarded-for': `203.0.113.${i}` }), { params: {} })
  expect(await statuses(3, send)).toEqual([200, 429, 429])
  expect(warn.mock.calls).toEqual([[expect.stringContaining('trustProxy or clientIp')]])
})

test.each([
  ['trustProxy', { trustProxy: 1 }, (ip) => [get({ 'x-forwarded-for': `192.0.2.1, ${ip}` })]],
  ['clientIp', { clientIp: (request) => request.header('x-ip') }, (ip) => [get({ 'x-ip': ip })]],
  ["Netlify's context", {}, (ip) => [get({ 'x-forwarded-for': '192.0.2.1' }), { ip }]],
])('%s supplies the address, with no warning', async (_, options, argumentsFor) => {
  const warn = vi.fn()
  const handler = rateLimit({ ...one, ...options, logger: { warn } }).wrap(ok)
  const ips = ['203.0.113.1', '203.0.113.2', '203.0.113.1']
  expect(await statuses(3, (i) => handler(...argumentsFor(ips[i])))).toEqual([200, 200, 429])
  expect(warn).not.toHaveBeenCalled()
})

test("Netlify's global context supplies the address of a Next.js route", async () => {
  const [warn, Netlify] = [vi.fn(), { context: null }]
  vi.stubGlobal('Netlify', Netlify)
  onTestFinished(() => vi.unstubAllGlobals())
  const handler = rateLimit({ ...one, logger: { warn } }).wrap(ok)
  function send(i) {
    Netlify.context = { ip: `203.0.113.${i % 2}` }
    return handler(get({ 'x-forwarded-for': `192.0.2.${i}` }), { params: {} })
  }
  expect(await statuses(3, send)).toEqual([200, 200, 429])
  expect(warn).not.toHaveBeenCalled()
})

test('a wrong call names the fix', () => {
  expect(() => rateLimit(one)(get())).toThrow('.wrap(handler)')
  expect(() => rateLimit(one).wrap(undefined)).toThrow('Pass wrap a function')
  expect(() => rateLimit(one).wrap(ok, { onerror: ok })).toThrow('Use onError')
})
