// A child process that serves one framework behind one middleware.
import { executionAsyncResource } from 'node:async_hooks'
import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import fastifyRateLimit from '@fastify/rate-limit'
import { getRequestListener } from '@hono/node-server'
import express, { type RequestHandler } from 'express'
import { rateLimit as expressRateLimit } from 'express-rate-limit'
import Fastify, { type FastifyRequest } from 'fastify'
import { Hono, type MiddlewareHandler } from 'hono'
import { rateLimiter as honoRateLimiter } from 'hono-rate-limiter'
import Koa from 'koa'
import koaRateLimit from 'koa-ratelimit'
import { RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible'
import type { RateLimitOptions, RateLimitRequest } from 'slidegate'
import { rateLimit as forExpress } from 'slidegate/express'
import { rateLimit as forFastify } from 'slidegate/fastify'
import { rateLimit as forFetch } from 'slidegate/fetch'
import { rateLimit as forHono } from 'slidegate/hono'
import { rateLimit as forKoa } from 'slidegate/koa'
import { paybot } from 'slidegate/presets'
import { answerWith } from '../child.js'
import { koaOptions, rateLimitRedis, type Setting, slidegateOptions } from '../limiters.js'
import { connect } from '../redis-client.js'
import type { Limiter } from './nest.js'

export interface App {
  framework: keyof typeof FRAMEWORKS
  /** `'three peers'` is for Express only. */
  middleware: 'peer' | 'three peers' | 'constant headers' | keyof typeof POLICIES
  redisUrl?: string | undefined
}

const KEY = 'x-api-key'
const HEADERS = Object.entries({
  'X-RateLimit-Limit': '600',
  'X-RateLimit-Remaining': '599',
  'X-RateLimit-Reset': '1800000000',
})
const by = (request: RateLimitRequest) => request.header(KEY)

function manyRules(length: number, setting: Setting): RateLimitOptions {
  const { store } = slidegateOptions(setting)
  const { limit, windowMs: window } = setting
  return { store, rules: Array.from({ length }, (_, i) => ({ name: `rule-${i}`, limit, window, by })) }
}

const POLICIES = {
  slidegate: (setting: Setting): RateLimitOptions => ({ ...slidegateOptions(setting), by }),
  'three rules': (setting: Setting) => manyRules(3, setting),
  'ten rules': (setting: Setting) => manyRules(10, setting),
  paybot: (setting: Setting): RateLimitOptions =>
    paybot({
      store: slidegateOptions(setting).store,
      verifyKey: () => true,
      overrides: { api: { limit: setting.limit } },
    }),
}

/** Ours, the framework's usual limiter, or one that only sets the three headers. */
function choose<T>(
  { middleware }: App,
  setting: Setting,
  ours: (options: RateLimitOptions) => T,
  peer: () => T,
  constantHeaders: T,
): T {
  if (middleware === 'constant headers') return constantHeaders
  return middleware === 'peer' || middleware === 'three peers' ? peer() : ours(POLICIES[middleware](setting))
}

const FRAMEWORKS = {
  Express(app: App, setting: Setting): RequestListener {
    const { limit, windowMs, redis } = setting
    const prefixes = app.middleware === 'three peers' ? ['a:', 'b:', 'c:'] : ['a:']
    const peer = () =>
      prefixes.map((prefix) =>
        expressRateLimit({
          limit,
          windowMs,
          keyGenerator: (req) => req.get(KEY) ?? '',
          ...(redis && { store: rateLimitRedis(redis, prefix) }),
        }),
      )
    const limiter = choose<RequestHandler | RequestHandler[]>(
      app,
      setting,
      forExpress,
      peer,
      (_req, res, next) => {
        for (const [name, value] of HEADERS) res.setHeader(name, value)
        next()
      },
    )
    return express()
      .use(limiter)
      .get('/v2/payments', (_req, res) => void res.send('ok'))
  },

  Koa(app: App, setting: Setting): RequestListener {
    const peer = () =>
      koaRateLimit({ ...koaOptions(setting), id: (ctx) => ctx.get(KEY) } as Parameters<
        typeof koaRateLimit
      >[0])
    const limiter = choose<Koa.Middleware>(app, setting, forKoa, peer, (ctx, next) => {
      for (const [name, value] of HEADERS) ctx.set(name, value)
      return next()
    })
    return new Koa()
      .use(limiter)
      .use((ctx) => {
        ctx.body = 'ok'
      })
      .callback()
  },

  Hono(app: App, setting: Setting): RequestListener {
    const { limit, windowMs } = setting
    const peer = () => honoRateLimiter({ limit, windowMs, keyGenerator: (c) => c.req.header(KEY) ?? '' })
    const limiter = choose<MiddlewareHandler>(app, setting, forHono, peer, async (c, next) => {
      await next()
      for (const [name, value] of HEADERS) c.res.headers.set(name, value)
    })
    return getRequestListener(new Hono().use(limiter).get('/v2/payments', (c) => c.text('ok')).fetch)
  },

  async Fastify(app: App, setting: Setting): Promise<RequestListener> {
    const { limit, windowMs, redis } = setting
    const server = Fastify()
    const keyGenerator = (request: FastifyRequest) => String(request.headers[KEY])
    const add = choose<() => unknown>(
      app,
      setting,
      (options) => () => server.addHook('onRequest', forFastify(options)),
      () => () =>
        server.register(fastifyRateLimit, {
          max: limit,
          timeWindow: windowMs,
          keyGenerator,
          redis,
          cache: 20_000,
        }),
      () =>
        server.addHook('onRequest', (_request, reply, done) => {
          for (const [name, value] of HEADERS) reply.header(name, value)
          done()
        }),
    )
    await add()
    await server.get('/v2/payments', (_request, reply) => void reply.send('ok')).ready()
    return server.routing
  },

  fetch: (app: App, setting: Setting) => serveFetch(app, setting, () => new Response('ok')),

  'async fetch': (app: App, setting: Setting) => serveFetch(app, setting, async () => new Response('ok')),

  async NestJS(app: App, setting: Setting): Promise<RequestListener> {
    const nest = await import('./nest.js')
    const peer = () => nest.throttler(setting, KEY)
    return nest.serve(
      await choose<Limiter>(app, setting, nest.slidegate, peer, nest.constantHeaders(HEADERS)),
    )
  },
}

function serveFetch(
  app: App,
  setting: Setting,
  handler: () => Response | Promise<Response>,
): RequestListener {
  const { limit, windowMs, redis } = setting
  function withHeaders(response: Response, headers: [string, string][]): Response {
    for (const [name, value] of headers) response.headers.set(name, value)
    return response
  }
  // It has no wrapper of its own, so this is the least that an app would write.
  function peer() {
    const options = { points: limit, duration: windowMs / 1000 }
    const limiter = redis
      ? new RateLimiterRedis({ ...options, storeClient: redis })
      : new RateLimiterMemory(options)
    return async (request: Request) => {
      const { remainingPoints, msBeforeNext } = await limiter.consume(request.headers.get(KEY) ?? '')
      const answer = handler()
      return withHeaders(answer instanceof Promise ? await answer : answer, [
        ['X-RateLimit-Limit', `${limit}`],
        ['X-RateLimit-Remaining', `${remainingPoints}`],
        ['X-RateLimit-Reset', `${Math.ceil((Date.now() + msBeforeNext) / 1000)}`],
      ])
    }
  }
  const ours = (options: RateLimitOptions) => forFetch(options).wrap(handler)
  function constantHeaders() {
    const answer = handler()
    return answer instanceof Promise
      ? answer.then((response) => withHeaders(response, HEADERS))
      : withHeaders(answer, HEADERS)
  }
  return getRequestListener(choose<(request: Request) => unknown>(app, setting, ours, peer, constantHeaders))
}

// If a full collection ever finds no `nextTick` record alive, Node 20 takes about 3 µs longer over every later request.
// That is luck, and as much as a limiter costs, so each contender keeps one.
process.nextTick(() => Object.assign(globalThis, { keptTick: executionAsyncResource() }))

answerWith(async (app: App) => {
  const redis = app.redisUrl ? await connect(app.redisUrl) : undefined
  const listener = await FRAMEWORKS[app.framework](app, { limit: 600, windowMs: 60_000, redis })
  const server = createServer(listener).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return (server.address() as AddressInfo).port
})
