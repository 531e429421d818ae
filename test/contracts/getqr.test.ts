import { getqr } from 'slidegate/presets'
import { describe, expect, test } from 'vitest'
import { START } from '../support/frameworks.js'
import { head, numbers, repeat, statuses } from '../support/requests.js'
import { deadStore, servers } from './apis.js'

const verifyKey = async (key) => key.startsWith('issued')
const small = { overrides: { api: { limit: 2 } } }
const get = (app, key = 'issued', path = '/api/v1/qrs') =>
  app.http.get(path).set('authorization', `Bearer ${key}`)

describe.each(await servers(getqr, verifyKey))('$name', ({ serve }) => {
  test('600 in a sliding minute for each key, over all endpoints together', async () => {
    const app = await serve()
    const headers = { authorization: 'Bearer issued' }
    const send = (i) => head(app, `/api/v1/endpoint-${i % 7}`, headers)
    await get(app)
    app.clock.now += 23_000
    expect(await statuses(599, send)).toEqual(repeat(599, 200))

    const refused = await get(app).expect(429).expect('content-type', 'application/json; charset=utf-8')
    expect(numbers(refused)).toEqual({ limit: 600, remaining: 0, reset: START + 60_000, retryAfter: 37 })
    expect(refused.text).toBe(
      '{"error":{"code":"rate_limit_exceeded","message":"Too many requests.","doc_url":"https://getqr.com/account/api-docs#error-rate_limit_exceeded"}}',
    )
    await get(app, 'issued-other').expect(200)
    app.clock.now += 37_000
    expect(await statuses(2, send)).toEqual([200, 429])
  })

  test('all four headers are on successes and errors, with Reset in milliseconds', async () => {
    const app = await serve({}, ({ path }) => (path === '/throw' ? JSON.parse('{') : {}))
    app.clock.now += 123
    expect(numbers(await get(app))).toEqual({
      limit: 600,
      remaining: 599,
      reset: START + 60_123,
      retryAfter: 60,
    })
    app.clock.now += 1500
    for (const [path, remaining] of [
      ['/throw', 598],
      ['/missing', 597],
    ]) {
      expect(numbers(await get(app, 'issued', path))).toEqual({
        limit: 600,
        remaining,
        reset: START + 60_123,
        retryAfter: 59,
      })
    }
  })

  test('the scheme may be in any case, and spacing does not matter', async () => {
    const app = await serve(small)
    const spellings = ['bearer issued', 'BEARER \t issued ', 'Bearer issued']
    const send = (i) =>
      app.http.get('/').set({ authorization: spellings[i], 'x-forwarded-for': `192.0.2.${i}` })
    expect(await statuses(3, send)).toEqual([200, 200, 429])
  })

  test('a missing or invented key counts by IP, and goes on to the app', async () => {
    const app = await serve(small, () => ({ status: 401 }))
    await app.http.get('/').expect(401)
    expect(await statuses(2, (i) => get(app, `invented-${i}`))).toEqual([401, 429])
  })

  test.each([
    [{}, ['/api/v1/health', '/health'], '/healthz'],
    [{ healthPath: '/healthz' }, ['/healthz'], '/health'],
    [{ basePath: '/qr/' }, ['/qr/api/v1/health', '/qr/health'], '/health'],
  ])('the health check is not counted and has no headers, given %j', async (options, free, counted) => {
    const app = await serve(options)
    for (const path of free) expect(numbers(await app.http.get(path).expect(200))).toEqual({})
    expect(numbers(await app.http.get(counted)).remaining).toBe(599)
  })

  test('other refusals keep the envelope, and docUrl replaces the link', async () => {
    const never = await get(
      await serve({ docUrl: 'https://docs.example/429', overrides: { api: { cost: 601 } } }),
    ).expect(429)
    expect(never.headers).not.toHaveProperty('retry-after')
    expect(never.body.error).toEqual({
      code: 'rate_limit_exceeded',
      message: 'This request exceeds the rate limit on its own.',
      doc_url: 'https://docs.example/429',
    })
    const down = await get(await serve({ store: deadStore, onStoreFailure: 'refuse' })).expect(503)
    expect([numbers(down), down.body.error.code]).toEqual([{ retryAfter: 1 }, 'service_unavailable'])
  })
})
