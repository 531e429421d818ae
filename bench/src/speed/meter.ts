import { Redis } from 'ioredis'
import { createLimiter, memoryStore } from 'slidegate'
import { redisStore } from 'slidegate/redis'
import { answerWith } from '../child.js'
import { keysOf } from '../limiters.js'
import type { Round } from './decider.js'

// A child process that times one way of metering.

export interface Metering {
  by: { window: string } | { period: 'month' }
  /** What is done with each key: a decision, two of them, or one and its settlement at this cost. */
  next: 'nothing' | 'another' | number
  redisUrl: string | undefined
  calls: number
}

const RESERVED = 500

function prepare({ by, next, redisUrl, calls }: Metering): () => Promise<Round> {
  const store = redisUrl ? redisStore({ client: new Redis(redisUrl) }) : memoryStore()
  const limiter = createLimiter({ name: 'tokens', limit: 1e9, store, storeTimeout: '10s', ...by })
  const keys = keysOf(10_000, `${process.pid}`)
  const inFlight = redisUrl ? 64 : 1
  let made = 0

  async function callUntil(end: number): Promise<void> {
    while (made < end) {
      const key = keys[made++ % keys.length] as string
      const decision = await limiter.consume(key, { cost: RESERVED })
      if (!decision.allowed || decision.degraded) throw new Error('A call was refused, or the store failed.')
      if (next === 'another') await limiter.consume(key, { cost: RESERVED })
      else if (next !== 'nothing') await limiter.settle(decision, { cost: next })
    }
  }

  return async () => {
    const [end, startMs, startCpu] = [made + calls, performance.now(), process.cpuUsage()]
    await Promise.all(Array.from({ length: inFlight }, () => callUntil(end)))
    const { user, system } = process.cpuUsage(startCpu)
    return { rate: (1000 * calls) / (performance.now() - startMs), cpuUs: (user + system) / calls }
  }
}

let round: (() => Promise<Round>) | undefined

answerWith(async (metering: Metering) => {
  round ??= prepare(metering)
  return round()
})
