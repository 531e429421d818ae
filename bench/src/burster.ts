// A child process that makes many decisions on one key, with the default deadline.
import { Redis } from 'ioredis'
import { createLimiter } from 'slidegate'
import { redisStore } from 'slidegate/redis'
import { answerWith } from './child.js'

export interface Burst {
  url: string
  limit: number
  decisions: number
  /** @default all of them */
  inFlight?: number
  prefetch?: boolean
}

export type BurstResult = Record<'admitted' | 'degraded' | 'ms', number>

answerWith(async ({ url, limit, decisions, inFlight = decisions, prefetch }: Burst): Promise<BurstResult> => {
  const store = redisStore({ client: new Redis(url) })
  const limiter = createLimiter({ name: 'burst', limit, window: '1m', store, prefetch })
  const startMs = performance.now()
  const result = { admitted: 0, degraded: 0 }
  let started = 0
  async function decideInTurn(): Promise<void> {
    while (started++ < decisions) {
      const { allowed, degraded } = await limiter.consume('key')
      result.admitted += Number(allowed)
      result.degraded += Number(degraded)
    }
  }
  await Promise.all(Array.from({ length: inFlight }, decideInTurn))
  return { ...result, ms: performance.now() - startMs }
})
