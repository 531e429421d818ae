import { fromNodeRedis, fromUpstash, redisStore } from 'slidegate/redis'

/** The store that a process's arguments ask for, if any. Only that client is loaded. */
export async function storeFrom([kind, url, token]: string[]) {
  if (kind === 'ioredis') {
    const { Redis } = await import('ioredis')
    return redisStore({ client: new Redis(url) })
  }
  if (kind === 'node-redis') {
    const { createClient } = await import('redis')
    return redisStore({ client: fromNodeRedis(await createClient({ url }).connect()) })
  }
  if (kind === 'Upstash') {
    const { Redis } = await import('@upstash/redis')
    return redisStore({ client: fromUpstash(new Redis({ url, token, enableTelemetry: false })) })
  }
  return undefined
}
