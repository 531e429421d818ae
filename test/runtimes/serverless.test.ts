import { AsyncLocalStorage } from 'node:async_hooks'
import { Redis } from '@upstash/redis'
import express from 'express'
import Fastify from 'fastify'
import { Hono } from 'hono'
import { handle as onLambda } from 'hono/aws-lambda'
import { handle as onNetlify } from 'hono/netlify'
import Koa from 'koa'
import serverless from 'serverless-http'
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest'
import { listen } from '../support/listen.js'
import { startRedis } from '../support/redis-server.js'
import { startUpstashFront } from '../support/upstash-front.js'

// These platforms freeze a process once it has answered and its `waitUntil` work is over. So at that
// moment nothing may be on its way to the store, and the slot and the refund must be back there.

const redis = await startRedis()
const upstash = await startUpstashFront(redis.url)
afterAll(() => upstash.stop().then(redis.stop))
afterEach(() => void vi.unstubAllEnvs().unstubAllGlobals())

/** A limiter whose adapter is loaded afresh, so that it looks at where it is. */
async function limiterFrom(adapter: string) {
  vi.resetModules()
  const { rateLimit } = await import(`../../packages/${adapter}/src/index.ts`)
  const { fromUpstash, redisStore } = await import('slidegate/redis')
  const store = redisStore({ client: fromUpstash(new Redis(upstash)), prefix: crypto.randomUUID() })
  let givenBack = 0
  const limiter = rateLimit({
    store: { ...store, giveBack: (...args) => store.giveBack(...args).then(() => void givenBack++) },
    storeTimeout: '20s',
    logger: false,
    identify: ({ path }) => (path === '/bad-token' ? JSON.parse('{') : undefined),
    rules: [
      { name: 'slots', by: 'all', concurrency: 1 },
      { name: 'hits', by: 'all', limit: 9, window: '1h', refundWhen: (status) => status < 400 },
    ],
  })

  /** `invoke` resolves to a request's status, at the moment of the freeze. */
  async function expectNothingStranded(invoke: (path: string) => Promise<number>) {
    for (const [path, status, count] of [
      ['/', 200, 2],
      ['/stream', 200, 2],
      ['/empty', 204, 2],
      ['/thrown', 500, 1],
      ['/bad-token', 500, 1],
    ]) {
      givenBack = 0
      expect([path, await invoke(path), givenBack]).toEqual([path, status, count])
    }
    expect([(await limiter.peek('slots')).remaining, (await limiter.peek('hits')).remaining]).toEqual([1, 7])
  }
  return { limiter, expectNothingStranded }
}

async function* pieces() {
  yield Buffer.from('one ')
  await new Promise((resolve) => setTimeout(resolve, 5))
  yield Buffer.from('two')
}

function respond(path: string): Response {
  if (path === '/thrown') throw new Error('thrown')
  if (path === '/empty') return new Response(null, { status: 204 })
  return new Response(path === '/stream' ? ReadableStream.from(pieces()) : 'ok')
}

const APPS = {
  hono: (limiter) =>
    new Hono().onError((_, c) => c.text('failed', 500)).use(limiter, (c) => respond(c.req.path)),
  express: (limiter) =>
    express().use(limiter, async (req, res) => {
      const { status, body } = respond(req.path)
      res.status(status)
      for await (const piece of body ?? []) res.write(piece)
      res.end()
    }),
  fastify: (limiter) =>
    Fastify()
      .addHook('onRequest', limiter)
      .all('/*', async ({ url }) => respond(url)),
  fetch: (limiter) =>
    limiter.wrap(({ url }) => respond(new URL(url).pathname), {
      onError: () => Response.json('failed', { status: 500 }),
    }),
  koa: (limiter) =>
    Object.assign(new Koa(), { silent: true })
      .use(limiter)
      .use((ctx) => {
        ctx.body = respond(ctx.path)
      }),
}

const eventFor = (path: string) => ({
  version: '2.0',
  rawPath: path,
  rawQueryString: '',
  headers: { host: 'localhost' },
  requestContext: { http: { method: 'GET', path, sourceIp: '203.0.113.7' } },
})

/** Runs a request as a platform with `waitUntil` does, up to the freeze. */
async function extended(send: (context: object) => Promise<Response>): Promise<number> {
  const work = []
  const response = await send({ waitUntil: (promise) => work.push(promise) })
  await response.text()
  await Promise.all(work)
  return response.status
}

describe('on Lambda, the response waits for the store', () => {
  test("through Hono's adapter", async () => {
    const { limiter, expectNothingStranded } = await limiterFrom('hono')
    const handler = onLambda(APPS.hono(limiter))
    await expectNothingStranded(async (path) => (await handler(eventFor(path))).statusCode)
  })

  test.each(['express', 'koa', 'fastify'])('with %s, through serverless-http', async (name) => {
    vi.stubEnv('AWS_LAMBDA_FUNCTION_NAME', 'api')
    const { limiter, expectNothingStranded } = await limiterFrom(name)
    const handler = serverless(APPS[name](limiter))
    await expectNothingStranded(async (path) => (await handler(eventFor(path), {})).statusCode)
  })
})

test.each(['hono', 'fetch'])("on Netlify with %s, the work goes to the context's waitUntil", async (name) => {
  const { limiter, expectNothingStranded } = await limiterFrom(name)
  const handler = name === 'hono' ? onNetlify(APPS.hono(limiter)) : APPS.fetch(limiter)
  await expectNothingStranded((path) =>
    extended((context) => handler(new Request(`http://localhost${path}`), context)),
  )
})

describe("on Vercel, the work goes to the request's waitUntil", () => {
  function publishContexts() {
    const contexts = new AsyncLocalStorage()
    vi.stubGlobal(Symbol.for('@vercel/request-context'), { get: () => contexts.getStore() })
    return contexts
  }

  test('with Hono', async () => {
    const contexts = publishContexts()
    const { limiter, expectNothingStranded } = await limiterFrom('hono')
    const app = APPS.hono(limiter)
    await expectNothingStranded((path) =>
      extended((context) => contexts.run(context, () => app.request(path))),
    )
  })

  test('with Express', async () => {
    const contexts = publishContexts()
    const { limiter, expectNothingStranded } = await limiterFrom('express')
    const app = APPS.express(limiter)
    let current: object
    const { url } = await listen((req, res) => contexts.run(current, () => app(req, res)))
    await expectNothingStranded((path) =>
      extended((context) => {
        current = context
        return fetch(url + path)
      }),
    )
  })
})

test.each([
  ['AWS_LAMBDA_FUNCTION_NAME', 1],
  ['VERCEL_REGION', 1],
  ['VERCEL', 0],
])('where %s is set, limiters with no store give %i warning', async (variable, count) => {
  vi.stubEnv(variable, 'x').resetModules()
  const { createLimiter, memoryStore } = await import('slidegate')
  const rule = { name: 'api', limit: 1, window: '1m', logger: { warn: vi.fn() } }
  createLimiter({ ...rule, store: memoryStore() })
  expect(rule.logger.warn).not.toHaveBeenCalled()
  for (const logger of [false, rule.logger, rule.logger]) createLimiter({ ...rule, logger })
  expect(rule.logger.warn.mock.calls).toEqual(
    Array(count).fill([expect.stringContaining('Pass a shared store')]),
  )
})
