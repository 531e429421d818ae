// A child process that times one limiter's decisions.
import { Redis } from 'ioredis'
import { answerWith } from '../child.js'
import { createContender, keysOf, type LimiterName, refusedBy } from '../limiters.js'

export interface Workload {
  limiter: LimiterName
  redisUrl?: string | undefined
  decisions: number
  inFlight: number
  keys: number
  limit: number
  windowMs: number
  /** `'exhausted'`: every decision is a refusal. `'full'`: every one is an admission that expires an old hit. */
  state: 'fresh' | 'exhausted' | 'full'
}

let redis: Redis | undefined

answerWith(async (workload: Workload) => {
  const { limit, windowMs, state, decisions, inFlight } = workload
  if (workload.redisUrl) redis ??= new Redis(workload.redisUrl)
  await redis?.flushall()
  const keys = keysOf(workload.keys)
  let made = 0

  // For full windows in memory, each pass over the keys moves the clock on by one hit's share of the window.
  const clock =
    state === 'full' && !redis
      ? () => Math.floor(made / keys.length) * Math.ceil(windowMs / limit)
      : undefined
  const { decide, admits } = await createContender(workload.limiter, { limit, windowMs, redis, clock })

  async function run(count: number): Promise<number> {
    const end = made + count
    let admitted = 0
    async function caller() {
      while (made < end) {
        try {
          if (admits(await decide(keys[made++ % keys.length] as string))) admitted++
        } catch (rejection) {
          refusedBy(rejection)
        }
      }
    }
    await Promise.all(Array.from({ length: inFlight }, caller))
    return admitted
  }

  if (state !== 'fresh') await run(keys.length * limit)
  // Redis keeps its own time, so its windows are short ones, filled by the traffic itself.
  for (const until = performance.now() + windowMs; state === 'full' && redis && performance.now() < until; )
    await run(keys.length)

  gc?.()
  const start = performance.now()
  const admitted = await run(decisions)
  const seconds = (performance.now() - start) / 1000
  if (admitted !== (state === 'exhausted' ? 0 : decisions))
    throw new Error(`${admitted} of ${decisions} were admitted`)
  return decisions / seconds
})
