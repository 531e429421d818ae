import { Cluster, Redis } from 'ioredis'
import { Cluster as Cluster5, Redis as Redis5 } from 'ioredis5'
import { createLimiter, type LimiterOptions, type RateLimitEvent } from 'slidegate'
import { redisStore } from 'slidegate/redis'
import { test as base } from 'vitest'
import { startRedis } from '../support/redis-server.js'

export const CLIENTS = [
  { version: 'ioredis 6', Redis, Cluster },
  {
    version: 'ioredis 5',
    Redis: Redis5 as unknown as typeof Redis,
    Cluster: Cluster5 as unknown as typeof Cluster,
  },
]

/** A deadline that a busy machine does not miss, for tests in which there must be no outage. */
export const PATIENT = '20s'

export type Rig = ReturnType<typeof createRig>['rig']

function createRig() {
  const cleanups: (() => unknown)[] = []
  const rig = {
    /** Stops it when the test ends. */
    own<T extends { stop(): unknown }>(thing: T): T {
      cleanups.push(() => thing.stop())
      return thing
    },

    server: async (config?: string[]) => rig.own(await startRedis(config)),

    /** The listener only keeps ioredis from logging each failed reconnect. */
    client<T extends Redis | Cluster>(client: T): T {
      cleanups.push(() => client.disconnect())
      client.on('error', () => {})
      return client
    },

    /** Limiters on different stores know of each other only through Redis, as processes do. */
    store: ({ url }: { url: string }) => redisStore({ client: rig.client(new Redis(url)) }),
  }
  return { rig, cleanups }
}

export const test = base.extend<{ rig: Rig }>({
  rig: async ({ task: _ }, use) => {
    const { rig, cleanups } = createRig()
    await use(rig)
    for (const cleanup of cleanups.reverse()) await cleanup()
  },
})

/** Records what a limiter reports. Spread `options` into the limiter's own. */
export function createWitness() {
  const events: RateLimitEvent[] = []
  const warnings: string[] = []
  const decisions = () => events.flatMap((event) => ('decision' in event ? [event.decision] : []))
  return {
    events,
    warnings,
    decisions,
    degraded: () => decisions().filter(({ degraded }) => degraded).length,
    outages: () => events.map(({ type }) => type).filter((type) => type.startsWith('store-')),
    options: {
      onEvent: (event: RateLimitEvent) => events.push(event),
      logger: { warn: (message: string) => warnings.push(message) },
    },
  }
}

export function limiterOn(store: LimiterOptions['store'], options: Partial<LimiterOptions> = {}) {
  const witness = createWitness()
  const defaults = { name: 'api', limit: 3, window: '10m', storeTimeout: PATIENT } as const
  const limiter = createLimiter({ ...defaults, store, ...witness.options, ...options })
  return {
    ...limiter,
    witness,
    /** How many of `count` calls in turn are admitted. */
    async admitted(key: string, count: number) {
      let admitted = 0
      for (let i = 0; i < count; i++) if ((await limiter.consume(key)).allowed) admitted++
      return admitted
    },
  }
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index))
