import { once } from 'node:events'
import { createServer } from 'node:http'
import { Readable } from 'node:stream'
import { getRequestListener } from '@hono/node-server'
import express5 from 'express'
import express4 from 'express4'
import { Hono as Hono4 } from 'hono'
import { Hono as Hono5 } from 'hono5'
import Koa3 from 'koa'
import koaMount from 'koa-mount'
import Koa2 from 'koa2'
import { rateLimit as forExpress } from 'slidegate/express'
import { rateLimit as forHono } from 'slidegate/hono'
import { rateLimit as forKoa } from 'slidegate/koa'
import supertest from 'supertest'
import { onTestFinished } from 'vitest'

// One small app, written for each framework. Its handler is given { decision, path, header } and
// returns { status, body, headers, redirect, fetched }, any of them; a body may be an async iterable, and `fetched` is a Response.
// It serves every path but /missing.

function expressApp(express, { limiters, handler, errors, mount, trustAll }) {
  const app = express()
  if (trustAll) app.set('trust proxy', true)
  for (const limiter of limiters) app.use(mount, limiter)
  app.use(async (req, res, next) => {
    if (req.path === '/missing') return next()
    try {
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
    } catch (error) {
      next(error)
    }
  })
  app.use((error, _req, _res, next) => {
    errors.push(error)
    next(error)
  })
  return app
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
    const reply = await handler({
      decision: c.get('rateLimit'),
      path: c.req.path,
      header: (name) => c.req.header(name),
    })
    if (reply.redirect) return Response.redirect(reply.redirect)
    if (reply.fetched) return reply.fetched
    const body =
      typeof reply.body === 'string'
        ? reply.body
        : Readable.toWeb(Readable.from(reply.body, { objectMode: false }))
    return new Response(body, { status: reply.status, headers: reply.headers })
  })
  // The platform's own Response, whose redirects are immutable.
  return getRequestListener(app.fetch, { overrideGlobalObjects: false })
}

/** Serves a request listener on loopback until the test ends. */
export async function listen(listener) {
  const server = createServer(listener).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  const { port } = server.address()
  const url = `http://127.0.0.1:${port}`
  return { server, port, url, http: supertest(url) }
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

function framework(name, rateLimit, createApp, Framework, answers) {
  /** `options` is one middleware's, or a list for stacked ones. Time stands still until `clock.now` is moved. */
  async function serve(options, { handler = () => ({}), mount = '/', trustAll = false } = {}) {
    const clock = { now: START }
    const [warnings, errors, handled] = [[], [], []]
    const defaults = { clock: () => clock.now, logger: { warn: (message) => warnings.push(message) } }
    const limiters = [options].flat().map((own) => rateLimit({ ...defaults, ...own }))
    async function handle(request) {
      handled.push(request)
      return { status: 200, body: 'ok', headers: {}, ...(await handler(request)) }
    }
    const served = await listen(createApp(Framework, { limiters, handler: handle, errors, mount, trustAll }))
    return { ...served, limiter: limiters[0], clock, warnings, errors, handled }
  }
  return { name, serve, answers }
}

/** A whole second, so that Reset is easy to read. */
export const START = 1_800_000_000_000

export const onExpress = (name, express) => framework(name, forExpress, expressApp, express, expressAnswers)
export const onKoa = (name, Koa) => framework(name, forKoa, koaApp, Koa, koaAnswers)
export const onHono = (name, Hono) => framework(name, forHono, honoApp, Hono, honoAnswers)

export const FRAMEWORKS = [
  onExpress('Express 4', express4),
  onExpress('Express 5', express5),
  onKoa('Koa 2', Koa2),
  onKoa('Koa 3', Koa3),
  onHono('Hono 4', Hono4),
  onHono('Hono 5', Hono5),
]
