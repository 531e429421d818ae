// A child process that starts many decisions at once, with default options.
import { Redis } from 'ioredis'
import { createLimiter } from 'slidegate'
import { redisStore } from 'slidegate/redis'
import { answerWith } from '../child.js'

export interface Burst {
  url: string
  limit: number
  decisions: number
}

export type BurstResult = Record<'admitted' | 'degraded' | 'ms', number>

answerWith(async ({ url, limit, decisions }: Burst): Promise<BurstResult> => {
  const store = redisStore({ client: new Redis(url) })
  const limiter = createLimiter({ name: 'burst', limit, window: '1m', store })
  const startMs = performance.now()
  const made = await Promise.all(Array.from({ length: decisions }, () => limiter.consume('key')))
  return {
    admitted: made.filter(({ allowed }) => allowed).length,
    degraded: made.filter(({ degraded }) => degraded).length,
    ms: performance.now() - startMs,
  }
})
