import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import { fastifyApp } from '../fastify-routes.js'
import { getqrApp } from '../getqr-express.js'
import { honoApp } from '../hono-routes.js'
import { nestApp } from '../nest-app.js'
import { paybotApp } from '../paybot-koa.js'
import { storeFor } from '../store.js'

const HOST = '127.0.0.1'

/** Serves the apps on one port, told apart by path, and returns its origin. */
export async function serveExamples(port: string): Promise<string> {
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new Error(`PORT is '${port}'. Use a number from 1 to 65535, or 0 for any free port.`)
  }
  const getqr = getqrApp(storeFor('getqr'))
  const paybot = paybotApp(storeFor('paybot')).callback()
  const hono = getRequestListener(honoApp(storeFor('hono')).fetch)
  const fastify = fastifyApp(storeFor('fastify'))
  await fastify.ready()
  const nest = (await nestApp()).getHttpAdapter().getInstance()

  const server = createServer((req, res) => {
    if (req.url?.startsWith('/api/')) getqr(req, res)
    else if (req.url?.startsWith('/v2/') || req.url === '/usage') paybot(req, res)
    else if (req.url?.startsWith('/fastify/')) fastify.routing(req, res)
    else if (req.url?.startsWith('/nest/')) nest(req, res)
    else hono(req, res)
  })
  await once(server.listen(Number(port), HOST), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    const problem = code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${code})`
    throw new Error(`Port ${port} ${problem}. Set PORT to another, or to 0 for any free port.`)
  })
  return `http://${HOST}:${(server.address() as AddressInfo).port}`
}
