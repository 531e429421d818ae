import { env } from 'cloudflare:workers'
import { Redis } from '@upstash/redis/cloudflare'
import { durableObjectStore } from 'slidegate/cloudflare'
import { fromUpstash, redisStore } from 'slidegate/redis'
import { createApp } from './app.ts'

export { RateLimitObject } from 'slidegate/cloudflare'

function chooseStore() {
  if (env.RATE_LIMIT) return durableObjectStore({ namespace: env.RATE_LIMIT })
  if (env.UPSTASH_REDIS_REST_URL) return redisStore({ client: fromUpstash(Redis.fromEnv(env)) })
  return undefined
}

export default createApp(chooseStore())
