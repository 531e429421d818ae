import { Redis } from 'ioredis'
import { memoryStore } from 'slidegate'
import { redisStore } from 'slidegate/redis'
import { afterAll } from 'vitest'
import { fromIoRedis } from '../../packages/redis/src/clients/ioredis.js'
import { withClock } from './fake-redis-clock.js'
import { startRedis } from './redis-server.js'

/** A maker of empty stores for each kind, for the length of a test file. Given `now`, Redis keeps that time. */
export async function startStores() {
  const server = await startRedis()
  const client = new Redis(server.url)
  afterAll(async () => {
    client.disconnect()
    await server.stop()
  })
  return {
    memory: () => memoryStore(),
    Redis: (now) =>
      redisStore({
        client: now ? withClock(fromIoRedis(client), now) : client,
        prefix: `${crypto.randomUUID()}:`,
      }),
  }
}
