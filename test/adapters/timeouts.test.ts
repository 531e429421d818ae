import { Agent } from 'node:http'
import { getRequestListener } from '@hono/node-server'
import express from 'express'
import Fastify from 'fastify'
import { Hono } from 'hono'
import Koa from 'koa'
import { rateLimit as forExpress } from 'slidegate/express'
import { rateLimit as forFastify } from 'slidegate/fastify'
import { rateLimit as forHono } from 'slidegate/hono'
import { rateLimit as forKoa } from 'slidegate/koa'
import { describe, expect, test, vi } from 'vitest'
import { listen } from '../support/listen.js'
import { latch } from '../support/requests.js'

// Outer middleware answers 504 when `timedOut` resolves, whatever is still going on behind it.
const APPS = {
  Express(options, timedOut, handler) {
    const limiter = forExpress(options)
    const timeout = (_req, res, next) => next(void timedOut.then(() => res.sendStatus(504)))
    return { limiter, listener: express().use(timeout, limiter, handler) }
  },
  Koa(options, timedOut, handler) {
    const limiter = forKoa(options)
    const timeout = (ctx, next) =>
      Promise.race([next(), timedOut]).then(() => Object.assign(ctx, { status: 504 }))
    return { limiter, listener: new Koa().use(timeout).use(limiter).use(handler).callback() }
  },
  async Fastify(options, timedOut, handler) {
    const limiter = forFastify(options)
    const timeout = (_request, reply, done) => done(void timedOut.then(() => void reply.code(504).send()))
    const app = Fastify().addHook('onRequest', timeout).addHook('onRequest', limiter).get('/', handler)
    return { limiter, listener: (await app.ready()).routing }
  },
  Hono(options, timedOut, handler) {
    const limiter = forHono(options)
    const timeout = (c, next) => Promise.race([next(), timedOut]).then(() => c.text('late', 504))
    return { limiter, listener: getRequestListener(new Hono().use(timeout, limiter, handler).fetch) }
  },
}

const rules = (maxHold) => [
  { name: 'rate', by: 'all', limit: 9, window: '1m' },
  { name: 'slots', by: 'all', concurrency: 1, maxHold },
]

describe.each(Object.entries(APPS))('%s behind a timeout', (_, createApp) => {
  async function timeOut(options, timedOut, handler) {
    const { limiter, listener } = await createApp(options, timedOut, handler)
    const { http } = await listen(listener)
    const response = await http
      .get('/')
      .agent(new Agent({ keepAlive: true }))
      .expect(504)
    return {
      response,
      slotIsFreed: () =>
        vi.waitFor(async () => expect((await limiter.peek('slots')).remaining).toBe(1), 5000),
    }
  }

  test('a request that is answered before its decision runs no handler, and holds no slot', async () => {
    const [asked, answer, decided, handler] = [latch(), latch(), latch(), vi.fn()]
    const identify = () => asked.open() ?? answer.opened
    const { slotIsFreed } = await timeOut(
      { rules: rules('1h'), identify, onEvent: decided.open },
      asked.opened,
      handler,
    )
    answer.open()
    await decided.opened
    await slotIsFreed()
    expect(handler).not.toHaveBeenCalled()
  })

  test('the answer for a hung handler has the headers, and its slot is freed after maxHold', async () => {
    const begun = latch()
    const { response, slotIsFreed } = await timeOut(
      { rules: rules(20) },
      begun.opened,
      () => begun.open() ?? latch().opened,
    )
    expect(response.headers['x-ratelimit-remaining']).toBe('8')
    await slotIsFreed()
  })
})
