import { Redis } from 'ioredis'
import { memoryStore, type Store } from 'slidegate'
import { redisStore } from 'slidegate/redis'

const { REDIS_URL } = process.env

// Slidegate warns once for an outage. With no listener, ioredis would log every attempt to reconnect.
export const redis = REDIS_URL ? new Redis(REDIS_URL).on('error', () => {}) : undefined

/** A prefix for each app, since rules with one name and window share their quota on a store. */
export function storeFor(app: string): Store {
  return redis ? redisStore({ client: redis, prefix: `slidegate:${app}:` }) : memoryStore()
}
