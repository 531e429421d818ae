import { MemoryStore as ExpressMemoryStore, type Options, type Store } from 'express-rate-limit'
import { MemoryStore as HonoMemoryStore } from 'hono-rate-limiter'
import type { Cluster, Redis } from 'ioredis'
import type { Context } from 'koa'
import koaRateLimit from 'koa-ratelimit'
import { type RedisReply, RedisStore } from 'rate-limit-redis'
import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible'
import { createLimiter, type Decision, memoryStore } from 'slidegate'
import { redisStore } from 'slidegate/redis'

export interface Setting {
  limit: number
  windowMs: number
  /** Absent for the limiter's memory store. */
  redis?: Redis | Cluster | undefined
  /** The rest are for Slidegate alone. */
  prefetch?: boolean | undefined
  maxBytes?: number | undefined
  clock?: (() => number) | undefined
}

/** A limiter without HTTP. `admits` is kept apart so that nothing but the limiter's own promise is awaited. */
export interface Contender<Result = unknown> {
  decide(key: string): Promise<Result>
  admits(result: Result): boolean
}

export function rateLimitRedis(redis: Redis | Cluster, prefix = 'rl:'): RedisStore {
  // Its scripts have to be loaded on every node of a Cluster.
  const load = async (args: string[]) => {
    await redis.ping()
    const nodes = 'nodes' in redis ? redis.nodes('master') : [redis]
    return (await Promise.all(nodes.map((node) => node.call('SCRIPT', ...args))))[0]
  }
  return new RedisStore({
    prefix,
    sendCommand: (command: string, ...args: string[]) =>
      (command === 'SCRIPT' ? load(args) : redis.call(command, ...args)) as Promise<RedisReply>,
  })
}

/** Default options throughout. */
export function slidegateOptions({ limit, windowMs, redis, maxBytes, clock, prefetch }: Setting) {
  const store = redis ? redisStore({ client: redis }) : memoryStore({ maxBytes })
  return { name: 'bench', limit, window: windowMs, store, clock, prefetch }
}

function slidegate(setting: Setting): Contender<Decision> {
  return {
    decide: createLimiter(slidegateOptions(setting)).consume,
    admits({ allowed, degraded }) {
      if (degraded) throw new Error('a decision was made without Redis')
      return allowed
    },
  }
}

async function counter(
  store: Pick<Store, 'init' | 'increment'>,
  { limit, windowMs }: Setting,
): Promise<Contender<{ totalHits: number }>> {
  await store.init?.({ windowMs } as Options)
  return {
    decide: (key) => Promise.resolve(store.increment(key)),
    admits: ({ totalHits }) => totalHits <= limit,
  }
}

/** It refuses by rejecting, which the caller of `decide` counts as a refusal. */
function flexible({ limit, windowMs, redis }: Setting): Contender {
  const options = { points: limit, duration: windowMs / 1000 }
  const limiter: RateLimiterAbstract = redis
    ? new RateLimiterRedis({ ...options, storeClient: redis })
    : new RateLimiterMemory(options)
  return { decide: (key) => limiter.consume(key), admits: () => true }
}

export function koaOptions({ limit, windowMs, redis }: Setting): Parameters<typeof koaRateLimit>[0] {
  return {
    driver: redis ? 'redis' : 'memory',
    db: redis ?? new Map(),
    max: limit,
    duration: windowMs,
  } as never
}

/** It has no store to call, so its middleware is given the least of a context. */
function koa(setting: Setting): Contender {
  const middleware = koaRateLimit(koaOptions(setting))
  return {
    decide: (ip) => middleware({ ip, state: {}, set() {} } as unknown as Context, async () => true),
    admits: (passed) => passed === true,
  }
}

export const LIMITERS = {
  slidegate,
  'express-rate-limit': (setting: Setting) =>
    counter(setting.redis ? rateLimitRedis(setting.redis) : new ExpressMemoryStore(), setting),
  'rate-limiter-flexible': flexible,
  'koa-ratelimit': koa,
  'hono-rate-limiter': (setting: Setting) => counter(new HonoMemoryStore() as unknown as Store, setting),
}

export type LimiterName = keyof typeof LIMITERS

export async function createContender(name: LimiterName, setting: Setting): Promise<Contender> {
  return LIMITERS[name](setting)
}

/** An error is the benchmark's failure; any other rejection is a refusal. */
export function refusedBy(rejection: unknown): false {
  if (rejection instanceof Error) throw rejection
  return false
}

export function keysOf(count: number, prefix = 'key'): string[] {
  return Array.from({ length: count }, (_, i) => `${prefix}-${i}`)
}
