import { createHash } from 'node:crypto'
import { inspect } from 'node:util'
import { getRequestListener } from '@hono/node-server'
import express from 'express'
import { Hono } from 'hono'
import Koa from 'koa'
import { memoryStore } from 'slidegate'
import { rateLimit as forExpress } from 'slidegate/express'
import { rateLimit as forHono } from 'slidegate/hono'
import { rateLimit as forKoa } from 'slidegate/koa'
import { describe, expect, test, vi } from 'vitest'
import { FRAMEWORKS, listen } from '../support/frameworks.js'
import { numbers, repeat, statuses } from '../support/requests.js'

const one = { limit: 1, window: '1m' }
const from = (app, address, email = '') => app.http.get('/').set({ 'x-forwarded-for': address, email })
const email = (request) => request.header('email')

/** As MongoDB's, whose `id` is its bytes. */
class ObjectId {
  constructor(hex) {
    this.id = Buffer.from(hex, 'hex')
  }
  toString() {
    return this.id.toString('hex')
  }
}

describe.each(FRAMEWORKS)('$name', ({ serve }) => {
  test('takes its options from environment variables', async () => {
    const app = await serve({ limit: '2', window: '15 minutes', trustProxy: '1', ipv6Prefix: '64' })
    expect(numbers(await from(app, '2001:db8:0:1::1'))).toMatchObject({ limit: 2, remaining: 1 })
    expect(numbers(await from(app, '2001:db8:0:2::1'))).toMatchObject({ remaining: 1 })
    expect(app.warnings).toEqual([])
  })

  test.each([
    ['an ObjectId as the id', { by: 'caller', identify: (r) => ({ id: new ObjectId(email(r)) }) }],
    ['an ObjectId as the caller', { by: 'caller', identify: (r) => new ObjectId(email(r)) }],
    ['an ObjectId as the pool', { by: 'pool', identify: (r) => ({ id: 1, pool: new ObjectId(email(r)) }) }],
    ['a bigint as the key', { by: (r) => BigInt(`0x${email(r)}`) }],
  ])('counts by %s', async (_, options) => {
    const app = await serve({ ...one, ...options })
    expect(await statuses(3, (i) => from(app, '', ['fe', 'ff', 'ff'][i]))).toEqual([200, 200, 429])
  })

  test('reads limits as databases give them, and passes on the whole caller', async () => {
    const callers = [
      { own: '5' },
      { own: 6n },
      { own: Number.POSITIVE_INFINITY },
      { own: 'unlimited' },
      { limits: { default: '7' } },
    ]
    const identify = () => ({ id: 1, ...callers.shift() })
    const app = await serve({ identify, by: 'caller', limit: (_, caller) => caller.own, window: '1m' })
    for (const limit of [5, 6, undefined, undefined, 7])
      expect(numbers(await app.http.get('/').expect(200)).limit).toBe(limit)
  })

  test.each([
    ['text', (request) => request.ip + email(request)],
    ['a hash', (request) => createHash('sha1').update(request.ip).digest('hex')],
    ['a list', ['ip', email]],
  ])('a key made from the address, as %s, groups IPv6', async (_, by) => {
    const app = await serve({ ...one, trustProxy: 1, by })
    const addresses = ['2001:db8::1', '2001:db8::2', '2001:db8:0:1::3', '2001:db9::1']
    expect(await statuses(4, (i) => from(app, addresses[i], 'ann'))).toEqual([200, 429, 429, 200])
  })

  test('a list has a bucket for each combination, which peek and reset find', async () => {
    const app = await serve({ ...one, trustProxy: 1, by: ['ip', async (request) => email(request)] })
    const sent = [
      ['192.0.2.1', '1a'],
      ['192.0.2.11', 'a'],
      ['192.0.2.1', 'a'],
      ['192.0.2.1'],
      ['192.0.2.1'],
      ['192.0.2.1', 'a'],
    ]
    expect(await statuses(6, (i) => from(app, ...sent[i]))).toEqual([200, 200, 200, 200, 429, 429])
    await app.limiter.reset('default', { ip: '192.0.2.1', key: 'a' })
    await from(app, '192.0.2.1', 'a').expect(200)
    expect(await app.limiter.peek('default', { ip: '192.0.2.11', key: 'a' })).toMatchObject({ remaining: 0 })
    await expect(app.limiter.peek('default', { key: 'a' })).rejects.toThrow('Pass { ip, key }')
  })

  test('a list may hold the caller and several functions', async () => {
    const app = await serve({
      ...one,
      identify: () => ({ id: 7 }),
      by: [email, 'caller', ({ path }) => path],
    })
    await from(app, '', 'ann').expect(200)
    expect(await app.limiter.peek('default', { caller: 7n, key: ['ann', '/'] })).toMatchObject({
      remaining: 0,
    })
    await expect(app.limiter.peek('default', { caller: 7, key: 'ann' })).rejects.toThrow('a list of 2 keys')
  })

  test.each([
    ['local-use NAT64', '64:ff9b:1::c000:201', '64:ff9b:1::c000:202', 200],
    ['local-use NAT64 with a /64', '64:ff9b:1:0:c0:2:100:0', '64:ff9b:1:0:c0:2:200:0', 200],
    [
      'one Teredo server',
      '2001:0:4136:e378:8000:63bf:3fff:fdd2',
      '2001:0:4136:e378:8000:63bf:3fff:fdd3',
      200,
    ],
    ['one Teredo client', '2001:0:4136:e378:8000:63bf:3fff:fdd2', '2001:0:1:2:0:1:3fff:fdd2', 429],
    ['one 6to4 host', '2002:c000:201:100::1', '2002:c000:201:ff00::1', 429],
  ])('%s has a bucket for each client', async (_, first, second, status) => {
    const app = await serve({ ...one, trustProxy: 1 })
    expect(await statuses(2, (i) => from(app, [first, second][i]))).toEqual([200, status])
  })

  test.each([
    [
      { trustProxy: 'loopback, uniquelocal' },
      'x-forwarded-for',
      '192.0.2.9, 192.0.2.1, 10.1.1.1',
      '192.0.2.1',
    ],
    [{ trustProxy: ['loopback', 'linklocal'] }, 'x-forwarded-for', '10.1.1.1, fe80::1', '10.1.1.1'],
    [{ trustProxy: false }, 'x-forwarded-for', '192.0.2.1', '127.0.0.1'],
    [{ proxyHeader: 'X-Real-IP' }, 'x-real-ip', '192.0.2.1', '192.0.2.1'],
    ...[
      ['for=192.0.2.9, proto=https;For=192.0.2.1;by=10.0.0.1', '192.0.2.1'],
      ['for="[2001:db8::1]:4711"', '2001:db8::1'],
      ['for="192.0.2.1:_port"', '192.0.2.1'],
      ['for="unclosed, for=192.0.2.1', '192.0.2.1'],
      ['for=192.0.2.1;host="a\\", for=192.0.2.9;x="', '192.0.2.1'],
      ['host=";for=192.0.2.9;";for=192.0.2.1', '192.0.2.1'],
      ['for=192.0.2.9, for=_hidden', '127.0.0.1'],
    ].map((row) => [{ proxyHeader: 'forwarded' }, 'forwarded', ...row]),
  ])('%j reads %s: %s as %s', async (options, header, value, ip) => {
    const onEvent = vi.fn()
    const app = await serve({ ...one, trustProxy: 1, ...options, onEvent })
    await app.http.get('/').set({ 'x-forwarded-for': '198.51.100.1', [header]: value })
    expect([onEvent.mock.calls[0][0].ip, app.warnings]).toEqual([ip, []])
  })

  test.each([
    [{}, 'x-real-ip', "proxyHeader: 'x-real-ip'"],
    [{ trustProxy: 1 }, 'forwarded', "proxyHeader: 'forwarded'"],
    [{ trustProxy: 1, proxyHeader: 'x-real-ip' }, 'x-forwarded-for', "proxyHeader: 'x-forwarded-for'"],
    [{ trustProxy: '10.0.0.0/8' }, 'x-forwarded-for', '127.0.0.1 is no trusted proxy'],
  ])('%j warns once of a proxy that sends %s', async (options, header, remedy) => {
    const app = await serve({ ...one, ...options })
    expect(await statuses(3, (i) => app.http.get('/').set(header, `192.0.2.${i}`))).toEqual([200, 429, 429])
    expect(app.warnings).toEqual([expect.stringContaining(remedy)])
  })

  test("a function written for the framework's own request fails, and says where that is", async () => {
    const app = await serve({ ...one, by: (req) => req.user?.id })
    await app.http.get('/').expect(500)
    expect(app.errors[0].message).toContain('Use request.native.user')
  })

  test('a request can be logged, copied and awaited', async () => {
    const by = async (request) => [inspect(await request, { depth: 0 }), request, { ...request }.ip].join()
    await (await serve({ ...one, by })).http.get('/').expect(200)
  })

  test("warns once of a caller's limit for no rule, but not for another middleware's", async () => {
    const identify = () => ({ id: 1, limits: { API: 500, search: 5 } })
    const app = await serve([
      { name: 'api', limit: 9, window: '1m', by: 'caller', identify },
      { name: 'search', limit: 9, window: '1m' },
    ])
    await statuses(2, () => app.http.get('/'))
    expect(app.warnings).toEqual([expect.stringMatching(/"API", which is no rule.*'api'/)])
  })

  test('resetAll forgets every count', async () => {
    const app = await serve(one)
    expect(await statuses(2, () => app.http.get('/'))).toEqual([200, 429])
    await app.limiter.resetAll()
    await app.http.get('/').expect(200)
  })
})

test("warns of Express's trust proxy as text", async () => {
  const logger = { warn: vi.fn() }
  const app = express()
    .set('trust proxy', '1')
    .use(forExpress({ ...one, logger }))
  const served = await listen(app)
  await statuses(2, (i) => from(served, `192.0.2.${i}`))
  expect(logger.warn.mock.calls).toEqual([[expect.stringContaining("'trust proxy' of '1'")]])
})

const using = (app, all) => all.reduce((app, middleware) => app.use(middleware), app)

describe.each([
  ['Express', forExpress, (all) => using(express(), all).use((_, res) => res.end())],
  [
    'Koa',
    forKoa,
    (all) =>
      using(new Koa(), all)
        .use((ctx) => Object.assign(ctx, { body: '' }))
        .callback(),
  ],
  ['Hono', forHono, (all) => getRequestListener(using(new Hono(), all).get('/', (c) => c.text('')).fetch)],
])('%s', (_, rateLimit, appOf) => {
  const serve = async (...middlewares) => (await listen(appOf(middlewares))).http

  test('a middleware that is mounted twice charges once, whatever stands between', async () => {
    const limiter = rateLimit({
      rules: [
        { name: 'rate', limit: 4, window: '1m' },
        { name: 'slots', concurrency: 1 },
      ],
    })
    const http = await serve(limiter, rateLimit({ name: 'other', limit: 9, window: '1m' }), limiter)
    expect(await statuses(5, () => http.get('/'))).toEqual([...repeat(4, 200), 429])
  })

  test('so does one in shadow', async () => {
    const limiter = rateLimit({ limit: 4, window: '1m', shadow: true })
    await (await serve(limiter, limiter)).get('/')
    expect(await limiter.peek('default', { ip: '127.0.0.1' })).toMatchObject({ remaining: 3 })
  })

  test('a rule that applies only at the second mount is charged there', async () => {
    let asked = 0
    const limiter = rateLimit({
      rules: [
        { name: 'early', limit: 9, window: '1m' },
        { name: 'late', ...one, skip: () => asked++ % 2 === 0 },
      ],
    })
    const http = await serve(limiter, limiter)
    expect(await statuses(2, () => http.get('/'))).toEqual([200, 429])
  })

  test('a middleware that is built for each request is warned of once', async () => {
    const logger = { warn: vi.fn() }
    const http = await serve((...args) => rateLimit({ ...one, logger })(...args))
    await statuses(8, () => http.get('/'))
    expect(logger.warn.mock.calls).toEqual([[expect.stringContaining('inside a request handler')]])
  })

  test('one that is built on first use and kept, or that has a lasting store, is not', async () => {
    const logger = { warn: vi.fn() }
    const store = memoryStore()
    for (let i = 0; i < 5; i++) {
      let kept: unknown
      const http = await serve(
        (...args) => rateLimit({ name: 'a', limit: 99, window: '1m', store, logger })(...args),
        (...args) => {
          kept ??= rateLimit({ ...one, logger })
          return kept(...args)
        },
      )
      expect(await statuses(2, () => http.get('/'))).toEqual([200, 429])
    }
    expect(logger.warn).not.toHaveBeenCalled()
  })
})

test('a test suite that builds an app for each request is not warned', async () => {
  const logger = { warn: vi.fn() }
  const env = { incoming: { socket: { remoteAddress: '192.0.2.1' } } }
  for (let i = 0; i < 10; i++) await new Hono().use(forHono({ ...one, logger })).request('/', {}, env)
  expect(logger.warn).not.toHaveBeenCalled()
})
