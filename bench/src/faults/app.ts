// An app process with a limiter on each kind of Redis. Clients and limiters have their default options.
import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import express, { type RequestHandler } from 'express'
import { Cluster, Redis } from 'ioredis'
import { rateLimit } from 'slidegate/express'
import { redisStore } from 'slidegate/redis'
import { answerWith } from '../child.js'
import { nowMs } from '../clock.js'
import {
  type Addresses,
  type Happening,
  LIMIT,
  type Status,
  TOPOLOGIES,
  type Topology,
  type Trace,
  WINDOW_MS,
} from './terms.js'

const happenings: Happening[] = []

function limited(topology: Topology, client: Redis | Cluster): RequestHandler {
  let down = false
  client.on('error', () => {})
  client.on('ready', () => happenings.push({ topology, type: 'ready', atMs: nowMs() }))
  const limiter = rateLimit({
    store: redisStore({ client }),
    rules: [
      { name: 'api', by: ({ path }) => path, limit: LIMIT, window: WINDOW_MS },
      { name: 'in-flight', by: ({ path }) => path, concurrency: 1000 },
    ],
    logger: false,
    onEvent({ type }) {
      if (type !== 'store-down' && type !== 'store-up') return
      down = type === 'store-down'
      happenings.push({ topology, type, atMs: nowMs() })
    },
  })

  return (req, res, next) => {
    const [startMs, wasDown, { end }] = [nowMs(), down, res]
    let yielded = false
    setImmediate(() => {
      yielded = true
    })
    res.end = (...args: unknown[]) => {
      const afterTrip = wasDown && res.locals.rateLimit?.degraded === true
      res.setHeader(
        'x-trace',
        JSON.stringify({ startMs, endMs: nowMs(), afterTrip, yielded } satisfies Trace),
      )
      return Reflect.apply(end, res, args)
    }
    limiter(req, res, next)
  }
}

async function start(addresses: Addresses) {
  const clients = {
    single: new Redis(addresses.single),
    sentinel: new Redis(addresses.sentinel),
    cluster: new Cluster(addresses.cluster),
  }
  const app = express()
  for (const topology of TOPOLOGIES) {
    app.use(`/${topology}`, limited(topology, clients[topology]), (_req, res) => res.end())
  }
  const server = app.listen(0, '127.0.0.1')
  server.keepAliveTimeout = 0
  await Promise.all([once(server, 'listening'), clients.sentinel.ping(), clients.cluster.ping()])
  return { port: (server.address() as AddressInfo).port, single: clients.single }
}

let started: ReturnType<typeof start> | undefined

answerWith(async (addresses: Addresses): Promise<Status> => {
  started ??= start(addresses)
  const { port, single } = await started
  globalThis.gc?.()
  const { offlineQueue } = single as unknown as { offlineQueue: { length: number } }
  const queued = single.commandQueue.length + offlineQueue.length
  return { port, atMs: nowMs(), heapBytes: process.memoryUsage().heapUsed, queued, happenings }
})
