import { Readable } from 'node:stream'
import { getRequestListener } from '@hono/node-server'
import express5 from 'express'
import express4 from 'express4'
import Fastify5 from 'fastify'
import { Hono as Hono4 } from 'hono'
import { Hono as Hono5 } from 'hono5'
import Koa3 from 'koa'
import koaMount from 'koa-mount'
import Koa2 from 'koa2'
import { rateLimit as forExpress } from 'slidegate/express'
import { rateLimit as forFastify } from 'slidegate/fastify'
import { decisionOf, rateLimit as forFetch } from 'slidegate/fetch'
import { rateLimit as forHono } from 'slidegate/hono'
import { rateLimit as forKoa } from 'slidegate/koa'
import { listen } from './listen.js'

export { listen }

// One small app, written for each framework. Its handler is given { decision, path, header } and
// returns { status, body, headers, redirect, fetched }, any of them; a body may be an async iterable, and `fetched` is a Response.
// It serves every path but /missing.

async function handleExpress(handler, req, res) {
  const reply = await handler({
    decision: res.locals.rateLimit,
    path: req.path,
    header: (name) => req.get(name),
  })
  res.status(reply.status).set(reply.headers)
  if (reply.redirect) res.redirect(reply.redirect)
  else if (reply.fetched) Readable.fromWeb(reply.fetched.body).pipe(res)
  else if (typeof reply.body === 'string') res.send(reply.body)
  else Readable.from(reply.body).pipe(res)
}

function expressApp(express, { limiters, handler, errors, mount, trustAll }) {
  const app = express()
  if (trustAll) app.set('trust proxy', true)
  for (const limiter of limiters) app.use(mount, limiter)
  app.use((req, res, next) =>
    req.path === '/missing' ? next() : handleExpress(handler, req, res).catch(next),
  )
  app.use((error, _req, _res, next) => {
    errors.push(error)
    next(error)
  })
  return app
}

async function handleFastify(handler, request, response) {
  const path = request.url.split('?')[0]
  const reply = await handler({ decision: request.rateLimit, path, header: (name) => request.headers[name] })
  response.code(reply.status).headers(reply.headers)
  if (reply.redirect) return response.redirect(reply.redirect, 302)
  return response.send(
    reply.fetched ?? (typeof reply.body === 'string' ? reply.body : Readable.from(reply.body)),
  )
}

async function fastifyApp(Fastify, { limiters, handler, errors, mount, trustAll }) {
  const app = Fastify({ trustProxy: trustAll })
  app.addContentTypeParser('*', (_request, _body, done) => done(null))
  app.addHook('onError', async (_request, _reply, error) => void errors.push(error))
  const handle = (request, reply) =>
    request.url === '/missing' ? reply.callNotFound() : handleFastify(handler, request, reply)
  async function limited(scope) {
    for (const limiter of limiters) scope.addHook('onRequest', limiter)
    scope.all('/', handle).all('/*', handle)
  }
  if (mount === '/') await limited(app)
  else app.register(limited, { prefix: mount })
  await app.ready()
  return app.routing
}

function koaApp(Koa, { limiters, handler, errors, mount, trustAll }) {
  const app = new Koa({ proxy: trustAll })
  app.on('error', (error) => errors.push(error))
  for (const limiter of limiters) app.use(koaMount(mount, limiter))
  app.use(async (ctx) => {
    if (ctx.path === '/missing') return
    const reply = await handler({
      decision: ctx.state.rateLimit,
      path: ctx.path,
      header: (name) => ctx.get(name),
    })
    ctx.status = reply.status
    ctx.set(reply.headers)
    if (reply.redirect) ctx.redirect(reply.redirect)
    else if (reply.fetched) ctx.body = Readable.fromWeb(reply.fetched.body)
    else ctx.body = typeof reply.body === 'string' ? reply.body : Readable.from(reply.body)
  })
  return app.callback()
}

function toResponse({ status, headers, body, redirect, fetched }) {
  if (redirect) return Response.redirect(redirect)
  const content = typeof body === 'string' ? body : Readable.toWeb(Readable.from(body, { objectMode: false }))
  return fetched ?? new Response(content, { status, headers })
}

function fetchApp(_, { limiters, handler, errors }) {
  async function handle(request) {
    const path = new URL(request.url).pathname
    if (path === '/missing') return new Response('missing', { status: 404 })
    const header = (name) => request.headers.get(name) ?? undefined
    return toResponse(await handler({ decision: decisionOf(request), path, header }))
  }
  function onError(error) {
    errors.push(error)
    return new Response('failed', { status: 500 })
  }
  const limited = limiters.reduceRight((inner, limiter) => limiter.wrap(inner, { onError }), handle)
  return getRequestListener(limited, { overrideGlobalObjects: false })
}

function honoApp(Hono, { limiters, handler, errors, mount }) {
  const mounted = new Hono()
  for (const limiter of limiters) mounted.use(limiter)
  const app = new Hono().route(mount, mounted)
  app.onError((error) => {
    errors.push(error)
    return new Response('failed', { status: 500 })
  })
  app.use(async (c) => {
    if (c.req.path === '/missing') return c.notFound()
    return toResponse(
      await handler({ decision: c.get('rateLimit'), path: c.req.path, header: (name) => c.req.header(name) }),
    )
  })
  // The platform's own Response, whose redirects are immutable.
  return getRequestListener(app.fetch, { overrideGlobalObjects: false })
}

// How `onRefused` answers on each, given `request.native`.

const expressAnswers = {
  page: (req, html) => req.res.send(html),
  redirect: (req, url) => req.res.redirect(url),
}
const koaAnswers = {
  page: (ctx, body) => Object.assign(ctx, { body }),
  redirect: (ctx, url) => ctx.redirect(url),
}
const honoAnswers = { page: (c, html) => c.html(html), redirect: (_, url) => Response.redirect(url) }

const fastifyAnswers = {
  page: ({ reply }, html) => reply.type('text/html').send(html),
  redirect: ({ reply }, url) => reply.redirect(url, 302),
}
const fetchAnswers = {
  page: (_, html) => new Response(html, { status: 429, headers: { 'Content-Type': 'text/html' } }),
  redirect: honoAnswers.redirect,
}

/** `start` is given each limiter's options and the app's parts, and returns a listener and the first limiter. */
function framework(name, start, answers) {
  /** `options` is one middleware's, or a list for stacked ones. Time stands still until `clock.now` is moved. */
  async function serve(options, { handler = () => ({}), mount = '/', trustAll = false } = {}) {
    const clock = { now: START }
    const [warnings, errors, handled] = [[], [], []]
    const defaults = { clock: () => clock.now, logger: { warn: (message) => warnings.push(message) } }
    const stack = [options].flat().map((own) => ({ ...defaults, ...own }))
    async function handle(request) {
      handled.push(request)
      return { status: 200, body: 'ok', headers: {}, ...(await handler(request)) }
    }
    const { listener, limiter } = await start(stack, { handler: handle, errors, mount, trustAll })
    return { ...(await listen(listener)), limiter, clock, warnings, errors, handled }
  }
  return { name, serve, answers }
}

/** A whole second, so that Reset is easy to read. */
export const START = 1_800_000_000_000

const withMiddleware = (rateLimit, createApp, Framework) => async (stack, parts) => {
  const limiters = stack.map((options) => rateLimit(options))
  return { listener: await createApp(Framework, { ...parts, limiters }), limiter: limiters[0] }
}

/** An app has one module, so the limiters before the last are the platform's middleware. */
const withNest =
  (platform) =>
  async (stack, { handler, errors, mount, trustAll }) => {
    // Nest takes a second to load, which most test files need not spend.
    const { nestApp, PLATFORMS } = await import('./nest.js')
    const isExpress = platform === 'Express'
    const limiters = stack.slice(0, -1).map((options) => (isExpress ? forExpress : forFastify)(options))
    const adapter = new PLATFORMS[platform](isExpress ? undefined : { trustProxy: trustAll })
    const { listener, limiter } = await nestApp(adapter, {
      options: stack.at(-1),
      handle: (request, response) => (isExpress ? handleExpress : handleFastify)(handler, request, response),
      errors,
      mount,
      addMiddleware(app) {
        if (isExpress && trustAll) app.set('trust proxy', true)
        for (const limiter of limiters) isExpress ? app.use(limiter) : app.addHook('onRequest', limiter)
      },
    })
    return { listener, limiter: limiters[0] ?? limiter }
  }

export const onExpress = (name, express) =>
  framework(name, withMiddleware(forExpress, expressApp, express), expressAnswers)
export const onKoa = (name, Koa) => framework(name, withMiddleware(forKoa, koaApp, Koa), koaAnswers)
export const onHono = (name, Hono) => framework(name, withMiddleware(forHono, honoApp, Hono), honoAnswers)
export const onFastify = (name, Fastify) =>
  framework(name, withMiddleware(forFastify, fastifyApp, Fastify), fastifyAnswers)

export const FRAMEWORKS = [
  onExpress('Express 4', express4),
  onExpress('Express 5', express5),
  onKoa('Koa 2', Koa2),
  onKoa('Koa 3', Koa3),
  onHono('Hono 4', Hono4),
  onHono('Hono 5', Hono5),
  onFastify('Fastify 5', Fastify5),
  framework('fetch', withMiddleware(forFetch, fetchApp), fetchAnswers),
  framework('NestJS on Express', withNest('Express'), expressAnswers),
  framework('NestJS on Fastify', withNest('Fastify'), fastifyAnswers),
]
