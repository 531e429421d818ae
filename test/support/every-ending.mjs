// Serves 10,000 requests that end in every possible way, prints what is left over, and returns.
import { once } from 'node:events'
import { Agent, createServer, get } from 'node:http'
import { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { getRequestListener } from '@hono/node-server'
import express from 'express'
import { Hono } from 'hono'
import { Redis } from 'ioredis'
import Koa from 'koa'
import { redisStore } from 'slidegate/redis'

const [framework, redisUrl] = process.argv.slice(2)
const CONCURRENCY = 40
const ENDINGS = [
  'ok',
  'throws',
  'streams',
  'stream-fails',
  'bad-token',
  'leaves-identify',
  'leaves-handler',
  'leaves-stream',
  'leaves-hung',
]

// A lease that was still being renewed would be in the background, and so not keep the process alive.
const intervals = new Set()
const { setInterval, clearInterval } = globalThis
globalThis.setInterval = (...args) => {
  const timer = setInterval(...args)
  intervals.add(timer)
  return timer
}
globalThis.clearInterval = (timer) => intervals.delete(timer) && clearInterval(timer)

const requests = new Map()
async function leave(path) {
  requests.get(path).destroy()
  await sleep(2)
}

async function* pieces(path) {
  yield 'begun'
  await sleep(1)
  if (path.endsWith('/stream-fails')) throw new Error('failed')
  if (path.endsWith('/leaves-stream')) await leave(path)
  yield 'ended'
}

async function work(path) {
  if (path.endsWith('/throws')) throw new Error('failed')
  if (path.endsWith('/leaves-handler') || path.endsWith('/leaves-hung')) await leave(path)
  if (path.endsWith('/leaves-hung')) await new Promise(() => {})
  return Readable.from(path.includes('stream') ? pieces(path) : ['ok'], { objectMode: false })
}

async function identify({ path }) {
  if (path.endsWith('/bad-token')) throw new Error('bad token')
  if (path.endsWith('/leaves-identify')) await leave(path)
}

const client = redisUrl && new Redis(redisUrl)
const store = client ? redisStore({ client, prefix: `${framework}:` }) : undefined
const { rateLimit } = await import(`slidegate/${framework}`)
const limiter = rateLimit({
  name: 'slots',
  concurrency: CONCURRENCY,
  maxHold: 5,
  by: 'all',
  identify,
  store,
  storeTimeout: '30s',
})

console.error = () => {}
console.info = () => {}
const apps = {
  express: () =>
    express().use(limiter, async (req, res) =>
      (await work(req.path)).on('error', () => res.destroy()).pipe(res),
    ),
  koa: () =>
    new Koa()
      .use(limiter)
      .use(async (ctx) => Object.assign(ctx, { body: await work(ctx.path) }))
      .callback(),
  hono: () =>
    getRequestListener(
      new Hono().use(limiter, async (c) => new Response(Readable.toWeb(await work(c.req.path)))).fetch,
    ),
}
const server = createServer(apps[framework]()).listen(0, '127.0.0.1')
await once(server, 'listening')

const agent = new Agent({ keepAlive: true })
let sent = 0
async function caller() {
  while (sent < 10_000) {
    const path = `/${sent}/${ENDINGS[sent++ % ENDINGS.length]}`
    const request = get({ host: '127.0.0.1', port: server.address().port, path, agent }, (response) =>
      response.resume(),
    )
    requests.set(path, request)
    await new Promise((resolve) => request.on('error', () => {}).on('close', resolve))
  }
}
// More callers than slots, so that refusals are among the endings.
await Promise.all(Array.from({ length: CONCURRENCY + 5 }, caller))

const held = async () => CONCURRENCY - (await limiter.peek('slots')).remaining
await sleep(50)
for (let tries = 0; tries < 100 && (await held()) > 0; tries++) await sleep(20)
console.log(JSON.stringify({ sent, held: await held(), timers: intervals.size }))
agent.destroy()
server.close()
if (client) await client.quit()
