import { getRequestListener } from '@hono/node-server'
import { Catch, Controller, ForbiddenException, Get } from '@nestjs/common'
import { APP_GUARD } from '@nestjs/core'
import express5 from 'express'
import express4 from 'express4'
import Fastify5 from 'fastify'
import LowestFastify from 'fastify-lowest'
import { Hono as Hono4 } from 'hono'
import { HTTPException } from 'hono/http-exception'
import { Hono as Hono5 } from 'hono5'
import Koa3 from 'koa'
import Koa2 from 'koa2'
import { rateLimit as forExpress } from 'slidegate/express'
import { rateLimit as forFastify } from 'slidegate/fastify'
import { rateLimit as forFetch } from 'slidegate/fetch'
import { rateLimit as forHono } from 'slidegate/hono'
import { rateLimit as forKoa } from 'slidegate/koa'
import { RateLimitModule } from 'slidegate/nest'
import { describe, expect, test } from 'vitest'
import { listen } from '../support/listen.js'
import { controller, PLATFORMS, startNest } from '../support/nest.js'

// Each app is built twice: `fail` is called by its own middleware, or by `onRefused` if there are `options`.
// `recover` is its error handler, if it has one. Both are given the framework's way to answer.

const expressReply = (res) => ({
  status: (status) => res.status(status),
  send: (text) => res.send(text),
  redirect: (url) => res.redirect(url),
})
const fastifyReply = (reply) => ({ ...expressReply(reply), status: (status) => reply.code(status) })
const koaReply = (ctx) => ({
  status: (status) => Object.assign(ctx, { status }),
  send: (body) => Object.assign(ctx, { body }),
  redirect: (url) => ctx.redirect(url),
})
const honoReply = (c) => ({
  ...koaReply(c),
  status: (status) => c.status(status),
  send: (text) => c.text(text),
})

const refusing = (fail) => ({ limit: 0, window: '1m', onRefused: (_, { native }) => fail(native) })

const onExpress = (express) => (limited, fail, recover) => {
  const own = (req) => fail(expressReply(req.res))
  const app = express().use(limited ? forExpress(refusing(own)) : own)
  return recover ? app.use((_error, _req, res, _next) => recover(expressReply(res))) : app
}

const onKoa = (Koa) => (limited, fail, recover) => {
  const own = async (ctx) => fail(koaReply(ctx))
  const app = Object.assign(new Koa(), { silent: true })
  if (recover) app.use((ctx, next) => next().catch(() => recover(koaReply(ctx))))
  return app.use(limited ? forKoa(refusing(own)) : own).callback()
}

const onHono = (Hono) => (limited, fail, recover) => {
  const own = (c) => fail(honoReply(c))
  const app = new Hono().use(limited ? forHono(refusing(own)) : own).get('/', (c) => c.text('ok'))
  app.onError(
    (error, c) =>
      recover?.(honoReply(c)) ??
      (error instanceof HTTPException ? error.getResponse() : c.text(error.message, 500)),
  )
  return getRequestListener(app.fetch, { overrideGlobalObjects: false })
}

const onFastify = (Fastify) => async (limited, fail, recover) => {
  const own = async (_, reply) => fail(fastifyReply(reply))
  const hook = limited ? forFastify(refusing((request) => own(request, request.reply))) : own
  const app = Fastify().addHook('onRequest', hook)
  if (recover) app.setErrorHandler((_error, _request, reply) => void recover(fastifyReply(reply)))
  return (await app.get('/', async () => 'ok').ready()).routing
}

const onNest = (Adapter, replyOf) => async (limited, fail, recover) => {
  const guard = { canActivate: (context) => fail(replyOf(context.getArgByIndex(1))) }
  const metadata = limited
    ? {
        imports: [
          RateLimitModule.forRoot(refusing((request) => fail(replyOf(request.res ?? request.reply)))),
        ],
      }
    : { providers: [{ provide: APP_GUARD, useValue: guard }] }
  class Filter {
    catch = (_, host) => void recover(replyOf(host.getArgByIndex(1)))
  }
  Catch()(Filter)
  const controllers = [controller('Cats', [Controller()], { find: [Get(), () => 'ok'] })]
  const prepare = (app) => recover && app.useGlobalFilters(new Filter())
  return (await startNest(new Adapter(), { ...metadata, controllers }, prepare)).listener
}

const APPS = {
  'Express 4': onExpress(express4),
  'Express 5': onExpress(express5),
  'Koa 2': onKoa(Koa2),
  'Koa 3': onKoa(Koa3),
  'Hono 4': onHono(Hono4),
  'Hono 5': onHono(Hono5),
  'Fastify 5': onFastify(Fastify5),
  'the lowest Fastify': onFastify(LowestFastify),
  'NestJS on Express': onNest(PLATFORMS.Express, expressReply),
  'NestJS on Fastify': onNest(PLATFORMS.Fastify, fastifyReply),
}

const THROWN = {
  'an Error': new Error('slow down'),
  'an Error with a status': Object.assign(new Error('slow down'), { status: 418, statusCode: 418 }),
  "Hono's exception": new HTTPException(403),
  "Nest's exception": new ForbiddenException(),
  'an object with a status': { statusCode: 429, message: 'slow down' },
  text: 'slow down',
  'a Response': new Response(null, { status: 418 }),
}

const HANDLERS = {
  none: undefined,
  'one that redirects': (reply) => reply.redirect('/wait'),
  'one that sets no status': (reply) => reply.send('sorry'),
}

describe.each(Object.entries(APPS))("on %s, as from the app's own middleware,", (_, createApp) => {
  async function expectAlike(fail) {
    for (const [handler, recover] of Object.entries(HANDLERS)) {
      const ends = []
      for (const limited of [false, true]) {
        const { status, headers, text } = await (
          await listen(await createApp(limited, fail, recover))
        ).http.get('/')
        ends.push({ handler, status, location: headers.location, text })
      }
      expect(ends[1]).toEqual(ends[0])
    }
  }

  test.each(Object.entries(THROWN))('onRefused throws %s', (_, thrown) =>
    expectAlike(() => {
      throw thrown
    }),
  )

  test.each([undefined, null, 0, 'route', 'router'])(
    'onRefused throws %s, which must not mean "go on"',
    async (thrown) => {
      const { http } = await listen(await createApp(true, () => Promise.reject(thrown)))
      expect((await http.get('/')).status).toBe(500)
    },
  )

  test.each([403, 429])('onRefused sets the status %i and throws', (status) =>
    expectAlike((reply) => {
      reply.status(status)
      throw THROWN['an Error']
    }),
  )
})

test.each(Object.entries(THROWN))('on fetch, onRefused throws %s to the platform', async (_, thrown) => {
  const limiter = forFetch({ ...refusing(() => Promise.reject(thrown)), logger: false })
  await expect(limiter.wrap(() => new Response('ok'))(new Request('http://localhost/'))).rejects.toBe(thrown)
})
