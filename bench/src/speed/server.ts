// A child process that serves one framework behind one middleware.
import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import express, { type RequestHandler } from 'express'
import { rateLimit as expressRateLimit } from 'express-rate-limit'
import { Hono, type MiddlewareHandler } from 'hono'
import { rateLimiter as honoRateLimiter } from 'hono-rate-limiter'
import { Redis } from 'ioredis'
import Koa from 'koa'
import koaRateLimit from 'koa-ratelimit'
import type { RateLimitOptions, RateLimitRequest } from 'slidegate'
import { rateLimit as forExpress } from 'slidegate/express'
import { rateLimit as forHono } from 'slidegate/hono'
import { rateLimit as forKoa } from 'slidegate/koa'
import { paybot } from 'slidegate/presets'
import { answerWith } from '../child.js'
import { koaOptions, rateLimitRedis, type Setting, slidegateOptions } from '../limiters.js'

export interface App {
  framework: keyof typeof FRAMEWORKS
  middleware: 'peer' | 'headers only' | keyof typeof POLICIES
  redisUrl?: string | undefined
}

const KEY = 'x-api-key'
const HEADERS = Object.entries({
  'X-RateLimit-Limit': '600',
  'X-RateLimit-Remaining': '599',
  'X-RateLimit-Reset': '1800000000',
})
const by = (request: RateLimitRequest) => request.header(KEY)

const POLICIES = {
  slidegate: (setting: Setting): RateLimitOptions => ({ ...slidegateOptions(setting), by }),
  'ten rules'(setting: Setting): RateLimitOptions {
    const { store } = slidegateOptions(setting)
    const { limit, windowMs: window } = setting
    return { store, rules: Array.from({ length: 10 }, (_, i) => ({ name: `rule-${i}`, limit, window, by })) }
  },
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
  headersOnly: T,
): T {
  if (middleware === 'headers only') return headersOnly
  return middleware === 'peer' ? peer() : ours(POLICIES[middleware](setting))
}

const FRAMEWORKS = {
  Express(app: App, setting: Setting): RequestListener {
    const { limit, windowMs, redis } = setting
    const peer = () =>
      expressRateLimit({
        limit,
        windowMs,
        keyGenerator: (req) => req.get(KEY) ?? '',
        ...(redis && { store: rateLimitRedis(redis) }),
      })
    const limiter = choose<RequestHandler>(app, setting, forExpress, peer, (_req, res, next) => {
      for (const [name, value] of HEADERS) res.setHeader(name, value)
      next()
    })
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
}

answerWith(async (app: App) => {
  const redis = app.redisUrl ? new Redis(app.redisUrl) : undefined
  const listener = FRAMEWORKS[app.framework](app, { limit: 600, windowMs: 60_000, redis })
  const server = createServer(listener).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return (server.address() as AddressInfo).port
})
