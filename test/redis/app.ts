import { once } from 'node:events'
import { Agent, createServer, get, type IncomingHttpHeaders, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { promisify } from 'node:util'
import { getRequestListener } from '@hono/node-server'
import express from 'express'
import { Hono } from 'hono'
import Koa from 'koa'
import type { Admin, RateLimitOptions, RateLimitRequest } from 'slidegate'
import { rateLimit as forExpress } from 'slidegate/express'
import { rateLimit as forHono } from 'slidegate/hono'
import { rateLimit as forKoa } from 'slidegate/koa'
import { createWitness, PATIENT, type Rig } from './rig.js'

export type Options = RateLimitOptions<unknown>

/** Gives the response's status. */
type Handler = (path: string) => number | Promise<number>

export interface Reply {
  status: number
  headers: IncomingHttpHeaders
  body: string
}

const BUILDERS = {
  Express(options: Options, handle: Handler): [RequestListener, Admin] {
    const limiter = forExpress(options)
    return [express().use(limiter, async (req, res) => res.status(await handle(req.path)).end()), limiter]
  },
  Koa(options: Options, handle: Handler): [RequestListener, Admin] {
    const limiter = forKoa(options)
    const app = new Koa().use(limiter).use(async (ctx) => {
      ctx.status = await handle(ctx.path)
    })
    return [app.callback(), limiter]
  },
  Hono(options: Options, handle: Handler): [RequestListener, Admin] {
    const limiter = forHono(options)
    const app = new Hono()
      .use(limiter)
      .all('*', async (c) => new Response(null, { status: await handle(c.req.path) }))
    return [getRequestListener(app.fetch, { overrideGlobalObjects: false }), limiter]
  },
}

type Framework = keyof typeof BUILDERS
export const FRAMEWORKS = Object.keys(BUILDERS) as Framework[]

export const byKey = (request: RateLimitRequest<unknown>) => request.header('x-key')

export type App = Awaited<ReturnType<typeof serve>>

/** An app on loopback, behind the middleware. */
export async function serve(
  rig: Rig,
  options: Options,
  { framework = 'Express', handle = () => 200 }: { framework?: Framework; handle?: Handler } = {},
) {
  const witness = createWitness()
  const [listener, admin] = BUILDERS[framework](
    { storeTimeout: PATIENT, ...witness.options, ...options },
    handle,
  )
  const server = createServer({ keepAliveTimeout: 0 }, listener)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  const agent = new Agent({ keepAlive: true })
  rig.own({
    stop() {
      agent.destroy()
      server.close().closeAllConnections()
    },
  })

  return {
    witness,
    peek: admin.peek,
    reset: admin.reset,
    port,
    connections: promisify(server.getConnections.bind(server)),
    get: (key: string, path = '/', headers = {}) =>
      new Promise<Reply>((resolve, reject) => {
        get({ host: '127.0.0.1', port, path, agent, headers: { 'x-key': key, ...headers } }, (response) => {
          const { statusCode: status = 0, headers } = response
          text(response).then((body) => resolve({ status, headers, body }), reject)
        }).on('error', reject)
      }),
  }
}

export async function statuses(app: App, count: number, key: string, path?: string): Promise<number[]> {
  const seen: number[] = []
  for (let i = 0; i < count; i++) seen.push((await app.get(key, path)).status)
  return seen
}

/** A handler that keeps requests for `/slow` in flight until `finish` is called. */
export function slowHandler() {
  const waiting: ((status: number) => void)[] = []
  return {
    handle: (path: string) =>
      path === '/slow' ? new Promise<number>((resolve) => waiting.push(resolve)) : 200,
    running: () => waiting.length,
    finish() {
      for (const resolve of waiting.splice(0)) resolve(200)
    },
  }
}
