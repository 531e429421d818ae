import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { command } from '../support/redis-command.js'
import { startRedis } from '../support/redis-server.js'
import { startUpstashFront } from '../support/upstash-front.js'
import { CLIENT, callerOf } from './held.js'
import { type Host, OBJECTS, startBun, startDeno, startWorkerd, worker } from './hosts.js'

/** Named like the fields that other runtimes put in `c.env`. */
const LOOKALIKES = {
  incoming: { socket: { remoteAddress: '192.0.2.1', destroyed: true } },
  outgoing: { req: {} },
  requestIP: 'text',
  remoteAddr: { hostname: '192.0.2.2' },
  context: { ip: '192.0.2.3' },
}

async function startWorker(options: Parameters<typeof worker>[1]): Promise<Host> {
  return startWorkerd([await worker('worker', options)])
}

const redis = await startRedis()
const upstash = await startUpstashFront(redis.url)
afterAll(() => upstash.stop().then(redis.stop))

const ON_UPSTASH = { UPSTASH_REDIS_REST_URL: upstash.url, UPSTASH_REDIS_REST_TOKEN: upstash.token }
const STORES = [
  [],
  ['ioredis', redis.url],
  ['node-redis', redis.url],
  ['Upstash', upstash.url, upstash.token],
]

describe.each([
  ...Object.entries({ Bun: startBun, Deno: startDeno }).flatMap(([runtime, start]) =>
    STORES.map((store) => ({
      name: `${runtime}, on ${store[0] ?? 'memory'}`,
      start: () => start(...store),
      address: '127.0.0.1',
    })),
  ),
  { name: 'workerd, on memory', start: () => startWorker({ bindings: LOOKALIKES }), address: CLIENT },
  {
    name: 'workerd, on Durable Objects',
    start: () => startWorker({ durableObjects: OBJECTS }),
    address: CLIENT,
  },
  { name: 'workerd, on Upstash', start: () => startWorker({ bindings: ON_UPSTASH }), address: CLIENT },
])('$name', ({ start, address }) => {
  let host: Host
  beforeAll(async () => {
    await command(redis, 'FLUSHALL')
    host = await start()
  })
  afterAll(() => host?.stop())

  async function ask(path: string, headers: Record<string, string> = {}, method = 'GET') {
    const init = { method, headers: { 'cf-connecting-ip': CLIENT, ...headers }, redirect: 'manual' } as const
    const response = await fetch(host.url + path, init)
    const header = (name: string) => response.headers.get(name)
    return { status: response.status, text: await response.text(), header }
  }

  async function burst(count: number, ...request: Parameters<typeof ask>) {
    const statuses: Record<number, number> = {}
    for (const { status } of await Promise.all(Array.from({ length: count }, () => ask(...request))))
      statuses[status] = (statuses[status] ?? 0) + 1
    return statuses
  }

  test("finds the client, and believes no other platform's header", async () => {
    const forged = { 'x-real-ip': '198.51.100.1', 'x-forwarded-for': '198.51.100.2' }
    expect((await ask('/address')).text).toBe(address)
    expect((await ask('/warnings')).text).toBe('[]')
    expect((await ask('/address', forged)).text).toBe(address)
  })

  describe('the GetQR preset', () => {
    test('admits 600 a minute for a key, and then refuses in its own words', {
      timeout: 120_000,
    }, async () => {
      const key = { authorization: 'Bearer issued-getqr' }
      const before = Date.now()
      const first = await ask('/getqr/api/v1/qrs', key)
      expect([first.text, first.header('x-ratelimit-limit'), first.header('x-ratelimit-remaining')]).toEqual([
        '{"degraded":false}',
        '600',
        '599',
      ])
      expect(Number(first.header('x-ratelimit-reset'))).toBeGreaterThan(before + 59_000)
      expect(first.header('retry-after')).toBe('60')

      for (let left = 599; left > 0; left -= 50) {
        const count = Math.min(50, left)
        expect(await burst(count, '/getqr/api/v1/qrs', key)).toEqual({ 200: count })
      }
      const refused = await ask('/getqr/api/v1/qrs', key)
      expect([refused.status, refused.header('x-ratelimit-remaining')]).toEqual([429, '0'])
      expect(JSON.parse(refused.text).error).toMatchObject({
        code: 'rate_limit_exceeded',
        message: 'Too many requests.',
      })
    })

    test('leaves the health check alone', async () => {
      const { status, header } = await ask('/getqr/health')
      expect([status, header('x-ratelimit-limit')]).toEqual([200, null])
    })
  })

  describe('the PayBot preset', () => {
    test('admits ten in turn and ten of thirty at once, and then refuses in Russian', async () => {
      const key = { 'x-api-key': 'kp_live_issued_1' }
      for (let left = 19; left >= 10; left--)
        expect((await ask('/paybot/v2/me', key)).header('x-ratelimit-remaining')).toBe(String(left))
      expect(await burst(30, '/paybot/v2/me', key)).toEqual({ 200: 10, 429: 20 })

      const { text, header } = await ask('/paybot/v2/me', key)
      expect(JSON.parse(text).error).toEqual({
        type: 'rate_limit_error',
        code: 'rate_limit_exceeded',
        message: expect.stringContaining(
          `Превышен лимит 20 запросов в минуту. Повторите через ${header('retry-after')} секунд`,
        ),
        request_id: expect.stringMatching(/^req_\w+/),
      })
    })

    test('charges the key nothing for what the address was refused', async () => {
      const key = { 'x-api-key': 'kp_live_issued_2' }
      expect(await burst(5, '/paybot/v2/qr', key, 'POST')).toEqual({ 200: 1, 429: 4 })
      expect((await ask('/paybot/v2/me', key)).header('x-ratelimit-remaining')).toBe('18')
    })

    test('exempts a test key only if it was issued', async () => {
      const limitOf = async (key: string) =>
        (await ask('/paybot/v2/me', { 'x-api-key': key })).header('x-ratelimit-limit')
      expect([await limitOf('kp_test_issued'), await limitOf('kp_test_x')]).toEqual([null, '20'])
    })
  })

  describe('slots and refunds', () => {
    test.each([
      ['GET', '/held/plain', 200, 0],
      ['HEAD', '/held/plain', 200, 0],
      ['GET', '/held/empty', 204, 0],
      ['GET', '/held/redirect', 302, 0],
      ['GET', '/held/thrown', 500, 0],
      ['GET', '/held/missing', 404, 0],
      ['GET', '/held/denied', 401, 1],
      ['GET', '/unserved/plain', 200, 0],
    ])('end with the response to %s %s', async (method, path, status, charged) => {
      const caller = callerOf(host)
      const response = await caller.ask(path, method)
      expect([response.status, response.headers.get('x-ratelimit-remaining')]).toEqual([status, '9'])
      await caller.reaches({ held: 0, charged })
    })

    test.each(['plain', 'json'])('leave a %s body and its type as they were', async (kind) => {
      const [bare, held] = [await ask(`/bare/${kind}`), await callerOf(host).ask(`/held/${kind}`)]
      // Hono spells the type of text its own way once any header has been set.
      const plain = (type) => type.toLowerCase().replace('; ', ';')
      expect(held.text).toBe(bare.text)
      expect(plain(held.headers.get('content-type'))).toBe(plain(bare.header('content-type')))
    })

    test.each([
      ['plain', 5],
      ['large', 1_000_000],
    ])('keep the Content-Length of a %s body', async (kind, length) => {
      const caller = callerOf(host)
      const [response] = await once(caller.open(`/held/${kind}`), 'response')
      expect([response.headers['content-length'], (await text(response)).length]).toEqual([
        `${length}`,
        length,
      ])
      await caller.reaches({ held: 0, charged: 0 })
    })

    test.each(['slow', 'stream'])('last as long as a %s response', async (kind) => {
      const caller = callerOf(host)
      const response = caller.ask(`/held/${kind}`)
      await caller.reaches({ stage: 'waiting', held: 1, charged: 1 })
      const second = await caller.ask('/held/plain')
      expect([second.status, second.headers.get('retry-after')]).toEqual([429, '1'])
      await caller.letGo()
      expect((await response).text).toMatch(/^(slow|\.+end)$/)
      await caller.reaches({ held: 0, charged: 0 })
    })

    test('free the slot and keep the charge when the client cuts off a stream', async () => {
      const caller = callerOf(host)
      const request = caller.open('/held/stream')
      const [response] = await once(request, 'response')
      await once(response, 'data')
      request.destroy()
      await caller.reaches({ stage: 'waiting', held: 0, charged: 1 })
      await caller.letGo()
    })
  })
})

test("on workerd, a response from Hono's cache has this request's numbers", async () => {
  const { url, stop } = await startWorkerd([await worker('cached')])
  onTestFinished(stop)
  const [first, second] = [await fetch(url), await fetch(url)]
  expect([await second.text(), second.headers.get('x-ratelimit-remaining')]).toEqual([
    await first.text(),
    '7',
  ])
})
