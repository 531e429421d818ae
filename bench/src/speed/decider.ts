// A child process that times one limiter's decisions.
import { answerWith } from '../child.js'
import { createContender, keysOf, type LimiterName, refusedBy } from '../limiters.js'
import { connect, connectToCluster } from '../redis-client.js'

export interface Workload {
  limiter: LimiterName
  redisUrl?: string | undefined
  cluster?: { host: string; port: number }[] | undefined
  prefetch?: boolean | undefined
  /** In each round. */
  decisions: number
  inFlight: number
  keys: number
  limit: number
  windowMs: number
  maxBytes?: number | undefined
  /**
   * `'exhausted'`: every decision is a refusal. `'full'`: every one is an admission that expires an old hit.
   * `'new'`: every one is for a key never seen before.
   */
  state: 'filling' | 'exhausted' | 'full' | 'new'
}

export interface Round {
  rate: number
  /** This process's, for one decision. */
  cpuUs: number
}

/**
 * Returns a function that runs a round and gives its rate. One limiter serves all rounds, as it does an app:
 * with a new one each time, V8 would compile it anew and the rounds would time that.
 */
async function prepare(workload: Workload): Promise<() => Promise<Round>> {
  const { cluster, prefetch, limit, windowMs, maxBytes, state, decisions, inFlight } = workload
  const redis = await (cluster
    ? connectToCluster(cluster)
    : workload.redisUrl
      ? connect(workload.redisUrl)
      : undefined)
  // Contenders share the Redis, but not their keys.
  const keys = keysOf(workload.keys, `${process.pid}`)
  let made = 0

  // For full windows in memory, each pass over the keys moves the clock on by one hit's share of the window.
  const start = Date.now()
  const clock =
    state === 'full' && !redis
      ? () => start + Math.floor(made / keys.length) * Math.ceil(windowMs / limit)
      : undefined
  const setting = { limit, windowMs, maxBytes, redis, clock, prefetch }
  const { decide, admits } = await createContender(workload.limiter, setting)

  async function decideUntil(end: number): Promise<number> {
    let admitted = 0
    while (made < end) {
      try {
        const key = state === 'new' ? `${process.pid}-${made++}` : (keys[made++ % keys.length] as string)
        if (admits(await decide(key))) admitted++
      } catch (rejection) {
        refusedBy(rejection)
      }
    }
    return admitted
  }

  async function run(count: number): Promise<number> {
    const end = made + count
    const admitted = await Promise.all(Array.from({ length: inFlight }, () => decideUntil(end)))
    return admitted.reduce((sum, each) => sum + each)
  }

  if (state === 'exhausted' || clock) await run(keys.length * limit)

  return async () => {
    // Redis keeps its own time, so its windows are short ones, filled by the traffic itself.
    for (const until = performance.now() + windowMs; state === 'full' && redis && performance.now() < until; )
      await run(keys.length)

    const [startMs, cpuBefore] = [performance.now(), process.cpuUsage()]
    const admitted = await run(decisions)
    const seconds = (performance.now() - startMs) / 1000
    if (admitted !== (state === 'exhausted' ? 0 : decisions))
      throw new Error(`${admitted} of ${decisions} were admitted`)
    const { user, system } = process.cpuUsage(cpuBefore)
    return { rate: decisions / seconds, cpuUs: (user + system) / decisions }
  }
}

let round: (() => Promise<Round>) | undefined

answerWith(async (workload: Workload) => {
  round ??= await prepare(workload)
  return round()
})
