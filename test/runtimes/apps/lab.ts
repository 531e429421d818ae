import { env, waitUntil } from 'cloudflare:workers'
import { Redis } from '@upstash/redis/cloudflare'
import { Hono } from 'hono'
import { createLimiter, digest } from 'slidegate'
import { durableObjectStore, RateLimitObject as Original } from 'slidegate/cloudflare'
import { fromUpstash, redisStore } from 'slidegate/redis'

/** The real object, which a test can also look into, break, freeze and evict. */
export class RateLimitObject extends Original {
  #state
  #fault = 'none'

  constructor(state) {
    super(state)
    this.#state = state
  }

  override async fetch(request: Request) {
    const [, order, fault] = new URL(request.url).pathname.split('/')
    if (order === 'evict') this.#state.abort()
    if (order === 'fault') this.#fault = fault
    if (order) return Response.json(await this.#contents())
    if (this.#fault === 'throws') throw new Error('the object is overloaded')
    while (this.#fault === 'frozen') await scheduler.wait(20)
    // As across a network, so that a probe is still on its way when the response ends.
    if (this.#fault === 'distant') await scheduler.wait(100)
    const response = await super.fetch(request)
    if (this.#fault === 'mute') throw new Error('Network connection lost.')
    return response
  }

  async #contents() {
    const { storage } = this.#state
    const own = "SELECT name FROM sqlite_master WHERE name NOT GLOB '_cf_*' AND name NOT GLOB '__miniflare*'"
    const tables = storage.sql
      .exec(own)
      .toArray()
      .map(({ name }) => name)
    const rows = tables.flatMap((table) => storage.sql.exec(`SELECT * FROM ${table}`).toArray())
    return { tables, rows, alarm: await storage.getAlarm() }
  }
}

export class Stranger {
  fetch = () => new Response('[]')
}

export class KeyValueObject extends Original {}

const log: string[] = []
const limiters = new Map()

function storeOn(binding: string) {
  if (binding !== 'UPSTASH') return durableObjectStore({ namespace: env[binding] })
  return { ...redisStore({ client: fromUpstash(Redis.fromEnv(env)) }), defer: waitUntil }
}

const store = storeOn('RATE_LIMIT')

function limiterFor({ binding, ...options }) {
  const id = JSON.stringify([binding, options])
  const limiter =
    limiters.get(id) ??
    createLimiter({
      name: 'lab',
      limit: 3,
      window: '1h',
      storeTimeout: '20s',
      store: binding ? storeOn(binding) : store,
      logger: { warn: (message) => log.push(message) },
      ...options,
    })
  limiters.set(id, limiter)
  return limiter
}

export default new Hono()
  .onError((error, c) => c.json({ error: String(error) }))
  .post('/log', (c) => c.json(log.splice(0)))
  .post('/object/:order{.+}', async (c) => {
    const { key } = await c.req.json()
    const stub = env.RATE_LIMIT.getByName(digest(key))
    return stub.fetch(`https://object.invalid/${c.req.param('order')}`)
  })
  // Settles one charge down and one up while the object has a fault, and flushes once it has none.
  .post('/settle/:fault', async (c) => {
    const { key } = await c.req.json()
    const limiter = limiterFor({ limit: 1000 })
    const setFault = (fault) =>
      env.RATE_LIMIT.getByName(digest(key)).fetch(`https://object.invalid/fault/${fault}`)
    const [down, up] = [await limiter.consume(key, { cost: 400 }), await limiter.consume(key, { cost: 400 })]
    await setFault(c.req.param('fault'))
    await Promise.all([limiter.settle(down, { cost: 300 }), limiter.settle(up, { cost: 407 })])
    await setFault('none')
    const flushed = await limiter.flush()
    return c.json({
      flushed,
      stored: (await limiterFor({ binding: 'RATE_LIMIT', limit: 1000 }).peek(key)).used,
    })
  })
  .post('/:method', async (c) => {
    const { key, options } = await c.req.json()
    return c.json((await limiterFor(options)[c.req.param('method')](key)) ?? null)
  })
