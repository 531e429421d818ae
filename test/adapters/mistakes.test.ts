import { IncomingMessage } from 'node:http'
import Router from '@koa/router'
import express from 'express'
import Fastify from 'fastify'
import { Hono } from 'hono'
import Koa from 'koa'
import koaMount from 'koa-mount'
import { rateLimit as forExpress } from 'slidegate/express'
import { rateLimit as forFastify } from 'slidegate/fastify'
import { rateLimit as forFetch } from 'slidegate/fetch'
import { rateLimit as forHono } from 'slidegate/hono'
import { rateLimit as forKoa } from 'slidegate/koa'
import { expect, test, vi } from 'vitest'
import { listen } from '../support/listen.js'

const ADAPTERS = { express: forExpress, koa: forKoa, hono: forHono, fastify: forFastify, fetch: forFetch }

/** The message of the error that a request through `limiter` ends in. */
const APPS = {
  async express(limiter) {
    const app = express().use(limiter, (error, _req, res, _next) => res.send(error.message))
    return (await (await listen(app)).http.get('/')).text
  },
  async koa(limiter) {
    const report = (ctx, next) => next().catch(({ message }) => Object.assign(ctx, { body: message }))
    return (await (await listen(new Koa().use(report).use(limiter).callback())).http.get('/')).text
  },
  async hono(limiter) {
    const app = new Hono().onError((error, c) => c.text(error.message)).use(limiter)
    return (await app.request('/')).text()
  },
  fastify: async (limiter) => (await Fastify().addHook('onRequest', limiter).inject('/')).json().message,
  fetch: async (limiter) => {
    try {
      return await limiter(new Request('http://localhost/'), {})
    } catch (error) {
      return error.message
    }
  },
}

const pairs = Object.keys(APPS).flatMap((app) =>
  Object.keys(ADAPTERS).flatMap((adapter) => (adapter === app ? [] : [{ app, adapter }])),
)

test.each(pairs)(
  'the $adapter limiter on $app is an error that names the right one',
  async ({ app, adapter }) => {
    const message = await APPS[app](ADAPTERS[adapter]({ limit: 1, window: '1m' }))
    expect(message).toMatch(
      new RegExp(`from slidegate/${adapter} cannot be used here.* from slidegate/${app}\\.$`),
    )
  },
)

test.each([
  [
    'an event of SvelteKit or Remix',
    { request: new Request('http://localhost/'), params: {} },
    'event.request',
  ],
  ["the Pages Router's req", new IncomingMessage(), 'wrap the middleware file'],
  ['anything else', { rawPath: '/' }, 'a web-standard Request as its first argument'],
])('a wrapped handler that is given %s says what to pass', async (_, given, remedy) => {
  const handler = forFetch({ limit: 1, window: '1m' }).wrap(() => new Response('ok'))
  await expect(handler(given)).rejects.toThrow(remedy)
})

test.each(Object.keys(APPS))('on %s, rateLimit with no call says to call it', async (app) => {
  expect(await APPS[app](ADAPTERS[app])).toContain('rateLimit itself was used as the limiter. Call it')
})

const ok = (ctx) => Object.assign(ctx, { body: 'ok' })
const MOUNTED = {
  express: (options) =>
    express().use(
      '/api',
      express.Router().use(forExpress(options), (_, res) => res.end()),
    ),
  'koa-mount': (options) =>
    new Koa()
      .use(koaMount('/api', forKoa(options)))
      .use(ok)
      .callback(),
  '@koa/router': (options) =>
    new Koa().use(new Router({ prefix: '/api' }).use(forKoa(options)).get('/*rest', ok).routes()).callback(),
}

test.each(Object.keys(MOUNTED))('under %s, a pattern that leaves out the mount warns once', async (name) => {
  async function warningsFor(routes) {
    const logger = { warn: vi.fn() }
    const { http } = await listen(MOUNTED[name]({ limit: 9, window: '1m', logger, ...routes }))
    for (const path of ['/api/health', '/api/health', '/api/api/health', '/api/x'])
      await http.get(path).expect(200)
    return logger.warn.mock.calls.flat()
  }
  expect(await warningsFor({ except: '/health' })).toEqual([
    expect.stringMatching(/except '\/health' .* mount/),
  ])
  expect(await warningsFor({ match: 'GET /health' })).toEqual([
    expect.stringContaining("match 'GET /health'"),
  ])
  expect(await warningsFor({ match: ['/*', '/admin/x'], except: '/api/health' })).toEqual([])
})
