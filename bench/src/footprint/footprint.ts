import { Redis } from 'ioredis'
import { createLimiter } from 'slidegate'
import { redisStore } from 'slidegate/redis'
import { withClock } from '../../../test/support/fake-redis-clock.js'
import { startChild } from '../child.js'
import { figure, printTable, progress } from '../report.js'
import type { Filling } from './heap.js'

const MINUTE = { limit: 600, windowMs: 60_000 }
const DAY = { limit: 1_000_000, windowMs: 86_400_000 }

async function heapBytes(filling: Filling): Promise<number> {
  const child = startChild<Filling, number>(new URL('heap.js', import.meta.url))
  return child.ask(filling).finally(child.stop)
}

/** The most that one key takes at the end of each of `steps` bursts a window, spread evenly over `windows`. */
async function redisBytes(
  redis: Redis,
  { limit, windowMs }: typeof MINUTE,
  steps: number,
  windows: number,
): Promise<number> {
  await redis.flushall()
  let now = Date.now()
  const clock = () => now
  const client = withClock(
    {
      run: (command, script, keys, args) =>
        redis[command](script, keys.length, ...keys, ...args) as Promise<string>,
    },
    clock,
  )
  const limiter = createLimiter({
    name: 'api',
    limit,
    window: windowMs,
    store: redisStore({ client }),
    clock,
    storeTimeout: '1m',
  })
  let most = 0
  for (let step = 0; step < Math.round(steps * windows); step++) {
    await Promise.all(Array.from({ length: limit / steps }, () => limiter.consume('key')))
    now += windowMs / steps
    const [key = ''] = await redis.keys('*:api:*')
    most = Math.max(most, Number(await redis.memory('USAGE', key)))
  }
  return most
}

export async function benchFootprint(redisUrl: string): Promise<void> {
  const redis = new Redis(redisUrl)
  const measures: Record<string, () => Promise<string>> = {
    'Heap for a key with one hit, of 10,000': async () => perKey({ ...MINUTE, keys: 10_000, hits: 1 }),
    'Heap for a key with one hit, of 200,000': async () => perKey({ ...MINUTE, keys: 200_000, hits: 1 }),
    'Heap for a key with 600 hits': async () => perKey({ ...MINUTE, keys: 2000, hits: 600 }),
    // Hits merge into slices, so these leave the log that a million would, for enough keys to drown the heap's noise.
    'Heap for a key at 1,000,000 a day, filled': async () =>
      perKey({ ...DAY, keys: 2000, hits: 2000, cost: 500 }),
    'Heap after 3,000,000 distinct keys': async () =>
      `${figure((await heapBytes({ ...MINUTE, keys: 3_000_000, hits: 1 })) / 2 ** 20)} MiB`,
    'Redis for a key with one hit': async () => bytes(await redisBytes(redis, MINUTE, 600, 1 / 600)),
    'Redis for a key with 600 hits, once filled': async () => bytes(await redisBytes(redis, MINUTE, 600, 1)),
    'Redis for that key, at most, over five windows': async () =>
      bytes(await redisBytes(redis, MINUTE, 600, 5)),
    'Redis for a key at 1,000,000 a day, at most, over two days': async () =>
      bytes(await redisBytes(redis, DAY, 1000, 2)),
  }
  const rows: string[][] = []
  for (const [name, measure] of Object.entries(measures)) {
    progress(name)
    rows.push([name, await measure()])
  }
  redis.disconnect()
  printTable('Memory', ['Measure', 'Size'], rows)
}

const perKey = async (filling: Filling) => bytes((await heapBytes(filling)) / filling.keys)
const bytes = (count: number) => (count < 1000 ? `${figure(count)} B` : `${figure(count / 1000)} KB`)
