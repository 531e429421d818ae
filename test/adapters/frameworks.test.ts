import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { createServer, request } from 'node:http'
import { connect, createServer as createHttp2Server } from 'node:http2'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { fileURLToPath } from 'node:url'
import { getRequestListener } from '@hono/node-server'
import express from 'express'
import expressWs from 'express-ws'
import { Hono } from 'hono'
import { cors } from 'hono/cors'
import Koa from 'koa'
import mount from 'koa-mount'
import { rateLimit as forExpress } from 'slidegate/express'
import { rateLimit as forHono } from 'slidegate/hono'
import { rateLimit as forKoa } from 'slidegate/koa'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { WebSocket } from 'ws'
import { listen } from '../support/listen.js'
import { dial, latch, statuses } from '../support/requests.js'

// What is particular to one framework. The other files here hold what all of them share.

const one = { limit: 1, window: '1m', logger: false }
const ok = (ctx) => {
  ctx.body = 'ok'
}

describe('Express', () => {
  test.each([2, 'loopback, 10.0.0.0/8'])('follows trust proxy set to %j', async (setting) => {
    const app = express()
      .set('trust proxy', setting)
      .use(forExpress(one), (_req, res) => res.end())
    const { http } = await listen(app)
    const chains = [
      '192.0.2.1, 203.0.113.7, 10.0.0.1',
      '192.0.2.2, 203.0.113.7, 10.0.0.2:80',
      '203.0.113.8, 10.0.0.1',
    ]
    expect(await statuses(3, (i) => http.get('/').set('x-forwarded-for', chains[i]))).toEqual([200, 429, 200])
  })

  test.each([
    ['a view', (res) => res.render(fileURLToPath(import.meta.url)), /^a view$/],
    ['a file', (res) => res.sendFile(fileURLToPath(import.meta.url), { dotfiles: 'allow' }), /^import /],
    ['a stream', (res) => Readable.from(['a ', 'stream']).pipe(res), /^a stream$/],
  ])('onRefused may answer with %s, which is sent after it has returned', async (_, answer, text) => {
    const app = express()
      .engine('ts', (_path, _options, done) => setImmediate(done, null, 'a view'))
      .use(forExpress({ ...one, limit: 0, onRefused: (_, { native }) => void answer(native.res) }))
    const response = await fetch((await listen(app)).url)
    expect([response.status, await response.text()]).toEqual([429, expect.stringMatching(text)])
  })

  test('a WebSocket holds its slot until it closes', async () => {
    const app = express()
    const { server, port } = await listen(app)
    expressWs(app, server)
    const limiter = forExpress({ concurrency: 1, by: 'all' })
    app.use(limiter).ws('/', (socket) => socket.send('hello'))
    const first = new WebSocket(`ws://127.0.0.1:${port}`)
    await once(first, 'message')
    await once(new WebSocket(`ws://127.0.0.1:${port}`), 'close')
    first.close()
    await expect.poll(async () => (await limiter.peek('default')).remaining).toBe(1)
  })

  test('adds no promise with the memory store', async () => {
    const limiter = forExpress(one)
    const { http } = await listen(
      express().use((req, res) => {
        const next = vi.fn()
        limiter(req, res, next)
        res.json(next.mock.calls.length)
      }),
    )
    await http.get('/').expect('1')
  })

  test('serves a request whose headers have already been sent', async () => {
    const flush = (_req, res, next) => next(res.flushHeaders())
    const { http } = await listen(express().use(flush, forExpress(one), (_req, res) => res.end('ok')))
    await http.get('/').expect(200, 'ok')
  })

  test('a client that has hung up is no sign of a bad set-up', async () => {
    const [warn, decided] = [vi.fn(), latch()]
    const hangUp = (req, _res, next) => req.socket.destroy().once('close', () => next())
    dial(
      await listen(express().use(hangUp, forExpress({ ...one, logger: { warn }, onEvent: decided.open }))),
      '/',
    )
    await decided.opened
    expect(warn).not.toHaveBeenCalled()
  })

  test('requests with no address share one bucket, and one warning names the fix', async () => {
    const folder = await mkdtemp(join(tmpdir(), 'slidegate-socket-'))
    const socketPath = join(folder, 'http')
    const warn = vi.fn()
    const server = createServer(
      express().use(forExpress({ ...one, logger: { warn } }), (_req, res) => res.end()),
    )
    await once(server.listen(socketPath), 'listening')
    onTestFinished(() => rm(folder, { recursive: true }).then(() => void server.close()))
    const send = async () => ({
      status: (await once(request({ socketPath, agent: false }).end(), 'response'))[0].resume().statusCode,
    })
    expect(await statuses(2, send)).toEqual([200, 429])
    expect(warn.mock.calls).toEqual([[expect.stringContaining('trustProxy or clientIp')]])
  })
})

describe('Koa', () => {
  test('follows maxIpsCount and proxyIpHeader', async () => {
    const app = new Koa({ proxy: true, maxIpsCount: 2, proxyIpHeader: 'X-Client' }).use(forKoa(one)).use(ok)
    const { http } = await listen(app.callback())
    const chains = [
      '192.0.2.1, 203.0.113.7, 10.0.0.1',
      '192.0.2.2, 203.0.113.7, 10.0.0.2',
      '203.0.113.8, 10.0.0.1',
    ]
    expect(await statuses(3, (i) => http.get('/').set('x-client', chains[i]))).toEqual([200, 429, 200])
  })

  test('sees the full path under nested mounts', async () => {
    const inner = new Koa().use(mount('/v2', forKoa({ ...one, match: '/api/v2/qr' })))
    const { http } = await listen(new Koa().use(mount('/api', inner)).use(ok).callback())
    expect(await statuses(2, () => http.get('/api/v2/qr'))).toEqual([200, 429])
  })

  test.each(['/', '/auth'])('a rewritten path does not escape a rule mounted at %s', async (prefix) => {
    const dropLanguage = (ctx, next) => {
      ctx.path = ctx.path.replace('/en', '')
      return next()
    }
    const { http } = await listen(
      new Koa()
        .use(dropLanguage)
        .use(mount(prefix, forKoa({ ...one, match: '/auth/login' })))
        .use(ok)
        .callback(),
    )
    expect(await statuses(2, () => http.get('/en/auth/login'))).toEqual([200, 429])
  })

  test.each([
    ['what is no Error', (_ctx, next) => next(), () => Promise.reject('text')],
    [
      'an error after ctx.state was replaced',
      (_ctx, next) => next(),
      (ctx) => Object.assign(ctx, { state: {} }).throw(500),
    ],
    ['an error from outer middleware', (ctx, next) => next().then(() => ctx.throw(500)), ok],
  ])('the headers survive %s', async (_, outer, handler) => {
    const app = new Koa().use(outer).use(forKoa(one)).use(handler)
    app.silent = true
    await (await listen(app.callback())).http.get('/').expect(500).expect('x-ratelimit-remaining', '0')
  })

  test('refunds and frees slots over HTTP/2', async () => {
    const rules = [
      { name: 'rate', limit: 1, window: '1m', refundWhen: () => true },
      { name: 'slots', concurrency: 1 },
    ]
    const limiter = forKoa({ rules })
    const server = createHttp2Server(new Koa().use(limiter).use(ok).callback()).listen(0, '127.0.0.1')
    await once(server, 'listening')
    const session = connect(`http://127.0.0.1:${server.address().port}`)
    onTestFinished(() => void session.close(() => server.close()))
    const [headers] = await once(session.request({ ':path': '/' }).resume(), 'response')
    expect(headers['x-ratelimit-remaining']).toBe('0')
    for (const { name } of rules) {
      await vi.waitFor(async () =>
        expect(await limiter.peek(name, { ip: '127.0.0.1' })).toMatchObject({ remaining: 1 }),
      )
    }
  })
})

describe('Hono', () => {
  test('a fetched response gets the headers, and outer middleware sees them', async () => {
    const upstream = await listen((_req, res) => res.setHeader('X-RateLimit-Limit', '999').end('upstream'))
    const app = new Hono()
      .use(async (c, next) => {
        await next()
        c.header('x-seen', c.res.headers.get('x-ratelimit-limit'))
      })
      .use(forHono(one))
      .get('/', () => fetch(upstream.url))
    const { http } = await listen(getRequestListener(app.fetch, { overrideGlobalObjects: false }))
    await http.get('/').expect('x-ratelimit-limit', '1').expect('x-seen', '1').expect(200, 'upstream')
  })

  test('a response that is returned again and again has fresh numbers', async () => {
    const empty = new Response(null, { status: 204 })
    const app = new Hono().use(forHono({ ...one, limit: 3 })).get('/', () => empty)
    await app.request('/')
    expect((await app.request('/')).headers.get('x-ratelimit-remaining')).toBe('1')
  })

  test("behind cors, a handler's c.header stands", async () => {
    const app = new Hono().use(cors(), forHono(one), async (c) => {
      c.header('X-RateLimit-Limit', '999')
      return c.text('ok')
    })
    expect((await app.request('/')).headers.get('x-ratelimit-limit')).toBe('999')
  })

  test("a refusal keeps outer middleware's headers", async () => {
    const app = new Hono()
      .use((c, next) => {
        c.header('access-control-allow-origin', '*')
        return next()
      })
      .use(forHono({ ...one, limit: 0 }))
    const { status, headers } = await app.request('/')
    expect([status, headers.get('access-control-allow-origin')]).toEqual([429, '*'])
  })
})
