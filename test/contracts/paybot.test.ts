import { paybot } from 'slidegate/presets'
import { describe, expect, test, vi } from 'vitest'
import { START } from '../support/frameworks.js'
import { latch, numbers, repeat, statuses } from '../support/requests.js'
import { deadStore, servers } from './apis.js'

const KEYS = new Map([
  ['kp_live_a', { id: 'a' }],
  ['kp_live_SECRET', true],
  ['kp_live_enterprise', { plan: 'enterprise' }],
  ['kp_live_raised', { limits: { api: 100 } }],
  ['kp_live_pool1', { pool: 'shop' }],
  ['kp_live_pool2', { pool: 'shop' }],
  ['kp_test_issued', { limits: { api: 100 } }],
])
const verifyKey = (key) => KEYS.get(key)
const get = (app, key = 'kp_live_a', path = '/v2/payments') => app.http.get(path).set('x-api-key', key)
const post = (app, path, key = 'kp_live_a') => app.http.post(path).set('x-api-key', key)
const RESET = START / 1000 + 60

const all = await servers(paybot, verifyKey)

describe.each(all)('$name', ({ serve }) => {
  test('api: twenty over ten seconds, then one slot returns at a minute', async () => {
    const app = await serve()
    for (let i = 0; i < 20; i++) {
      app.clock.now = START + Math.round((i * 10_000) / 19)
      const response = await get(app, 'kp_live_a', i % 2 ? '/v1/orders' : '/v2/payments').expect(200)
      expect(numbers(response)).toEqual({ limit: 20, remaining: 19 - i, reset: RESET })
    }
    const refused = await get(app).expect(429).expect('content-type', 'application/json; charset=utf-8')
    expect(numbers(refused)).toEqual({ limit: 20, remaining: 0, reset: RESET, retryAfter: 50 })
    expect(refused.body).toEqual({
      error: {
        type: 'rate_limit_error',
        code: 'rate_limit_exceeded',
        message: 'Превышен лимит 20 запросов в минуту. Повторите через 50 секунд.',
        request_id: expect.stringMatching(/^req_\w{16,}$/),
      },
    })
    expect((await get(app)).body.error.request_id).not.toBe(refused.body.error.request_id)
    app.clock.now = START + 60_000
    expect(await statuses(2, () => get(app))).toEqual([200, 429])
  })

  test('auth: ten a minute by IP in one bucket, whatever the key', async () => {
    const app = await serve()
    const send = (i) =>
      post(app, ['/login', '/auth/token'][i % 2], ['kp_test_issued', 'kp_live_enterprise', 'none'][i % 3])
    expect(await statuses(13, send)).toEqual([...repeat(10, 200), ...repeat(3, 429)])
    await post(app, '/login').set('x-forwarded-for', '192.0.2.1').expect(200)
  })

  test('create: one in two minutes by IP, and a refused one costs the key nothing', async () => {
    const app = await serve()
    expect(await statuses(5, () => post(app, '/v2/qr'))).toEqual([200, ...repeat(4, 429)])
    expect(await app.limiter.peek('api', { caller: 'a' })).toMatchObject({ remaining: 19 })
    const { body } = await post(app, '/v2/invoices', 'kp_live_raised')
      .expect(429)
      .expect('retry-after', '120')
    expect(body.error.message).toBe('Превышен лимит 1 запрос в 2 минуты. Повторите через 120 секунд.')
    await get(app, 'kp_live_a', '/v2/qr').expect(200)
    await post(app, '/v2/qr').set('x-forwarded-for', '192.0.2.1').expect(200)
  })

  test('checkout: sixty a minute by IP, apart from api', async () => {
    const app = await serve()
    expect(await statuses(61, (i) => get(app, 'kp_live_a', `/v2/checkout/${i}`))).toEqual([
      ...repeat(60, 200),
      429,
    ])
    expect(numbers(await get(app)).remaining).toBe(19)
  })

  test('concurrency: twenty in flight for a key, and the refusal costs nothing', async () => {
    const work = latch()
    const app = await serve({}, ({ path }) => path === '/v2/slow' && work.opened)
    const slow = Array.from({ length: 20 }, () =>
      get(app, 'kp_live_raised', '/v2/slow').then(({ status }) => status),
    )
    await vi.waitFor(() => expect(app.handled).toHaveLength(20), 5000)
    const refused = await get(app, 'kp_live_raised').expect(429)
    expect(numbers(refused)).toEqual({ limit: 100, remaining: 80, reset: RESET, retryAfter: 1 })
    expect(refused.body.error).toMatchObject({
      code: 'rate_limit_exceeded',
      message: 'Превышен лимит 20 одновременных запросов. Повторите через 1 секунду.',
    })
    await get(app).expect(200)
    work.open()
    expect(await Promise.all(slow)).toEqual(repeat(20, 200))
    await get(app, 'kp_live_raised').expect(200)
  })

  test.each(['kp_live_enterprise', 'kp_test_issued'])('%s is exempt and gets no headers', async (key) => {
    const app = await serve({ overrides: { api: { plans: { pro: 50 }, skip: () => false } } })
    for (const path of ['/v2/qr', '/v2/qr', '/v1/orders', '/v2/checkout/1']) {
      expect(numbers(await post(app, path, key).expect(200))).toEqual({})
    }
  })

  test('invented keys, with the test prefix or without, count by IP', async () => {
    const app = await serve()
    const send = (i) => get(app, i === 0 ? 'k'.repeat(8000) : `kp_${i % 2 ? 'test' : 'live'}_${i}`)
    expect(await statuses(30, send)).toEqual([...repeat(20, 200), ...repeat(10, 429)])
  })

  test('keys in a pool share it, and paths outside the API are not counted', async () => {
    const app = await serve()
    await get(app, 'kp_live_pool1')
    expect(numbers(await get(app, 'kp_live_pool2')).remaining).toBe(18)
    expect(numbers(await get(app, 'kp_live_a', '/docs'))).toEqual({})
  })

  test('a key with no id appears only as a digest', async () => {
    const events = []
    await get(await serve({ onEvent: (event) => events.push(event) }), 'kp_live_SECRET')
    expect(events[0].callerId).toMatch(/^[\da-f]{24}$/)
    expect(JSON.stringify(events)).not.toContain('SECRET')
  })

  test('takes basePath, overrides, further rules and requestId', async () => {
    const app = await serve({
      basePath: '/api',
      overrides: { api: { limit: 1, window: '10s' } },
      rules: [{ name: 'docs', match: '/docs', by: 'ip', limit: 7, window: '1m' }],
      requestId: (request) => request.header('x-request-id'),
    })
    expect(numbers(await get(app))).toEqual({})
    expect(numbers(await get(app, 'kp_live_a', '/docs')).limit).toBe(7)
    await get(app, 'kp_live_a', '/api/v2/payments').expect(200)
    const { body } = await get(app, 'kp_live_a', '/api/v1')
      .set('x-request-id', 'own "id"')
      .expect('retry-after', '10')
    expect(body.error.request_id).toBe('own "id"')
  })
})

describe('on any server', () => {
  const [{ serve }] = all

  test.each([
    [3, '1s', 0, '3 запроса в секунду. Повторите через 1 секунду'],
    [1, '1m', 58, '1 запрос в минуту. Повторите через 2 секунды'],
    [11, '1h', 3589, '11 запросов в час. Повторите через 11 секунд'],
    [21, '90s', 69, '21 запрос в 90 секунд. Повторите через 21 секунду'],
    [22, '21m', 1148, '22 запроса в 21 минуту. Повторите через 112 секунд'],
    [5, '30d', 2_591_976, '5 запросов в 30 дней. Повторите через 24 секунды'],
    [2, '500ms', 0, '2 запроса в 500 миллисекунд. Повторите через 1 секунду'],
  ])('the Russian is grammatical for %i in %s', async (limit, window, second, message) => {
    const app = await serve({ overrides: { api: { limit, window, cost: limit } } })
    await get(app)
    app.clock.now += second * 1000
    expect((await get(app)).body.error.message).toBe(`Превышен лимит ${message}.`)
  })

  test('a cost that never fits, and an outage, keep the envelope', async () => {
    const never = await get(await serve({ overrides: { api: { cost: 21 } } })).expect(429)
    expect(never.body.error).toMatchObject({
      code: 'rate_limit_exceeded',
      message: 'Запрос не укладывается в лимит 20 запросов в минуту.',
    })
    const down = await get(await serve({ store: deadStore, onStoreFailure: 'refuse' })).expect(503)
    expect(down.body.error).toMatchObject({ code: 'service_unavailable', request_id: expect.any(String) })
  })

  test.each([[[]], [{ valid: false }], ['yes'], [1], [new Map()], [new Error('no')], [{ id: {} }]])(
    'verifyKey may not return %o',
    async (result) => {
      const app = await serve({ verifyKey: async () => result, overrides: { api: { limit: 1 } } })
      expect(await statuses(2, (i) => get(app, `key${i}`))).toEqual([500, 429])
    },
  )

  test.each([
    [undefined, /verifyKey is undefined/],
    [{ verifyKey, identify() {} }, /identify/],
    [{ verifyKey, basePath: 'api' }, /basePath is 'api'/],
    [{ verifyKey, overrides: { apis: {} } }, /apis.*api, auth, create, checkout, concurrency/],
    [{ verifyKey, overrides: { api: 50 } }, /overrides\.api is 50/],
    [{ verifyKey, requestid() {} }, /requestid .* of paybot\. Use requestId/],
    [{ verifyKey, requestId() {}, style: 'paybot' }, /requestId .* paybotStyle/],
    [{ verifyKey, requestId: 'id' }, /requestId is 'id'/],
  ])('the preset refuses %o', (options, message) => {
    expect(() => paybot(options)).toThrow(message)
  })
})
