import { setTimeout as sleep } from 'node:timers/promises'
import { Redis } from 'ioredis'
import { createContender, LIMITERS, type LimiterName, refusedBy } from './limiters.js'
import { printTable, progress } from './report.js'

export const EDGE_LIMIT = 20
const WINDOW_MS = 3000
const MARGIN_MS = 150

/** One request opens a window. Returns how many of 30 just before its end, and 30 just after, are admitted. */
async function acrossTheEdge(name: LimiterName, redis: Redis | undefined): Promise<number> {
  const { decide, admits } = await createContender(name, { limit: EDGE_LIMIT, windowMs: WINDOW_MS, redis })
  const start = performance.now()
  async function burst(atMs: number, count: number): Promise<number> {
    await sleep(Math.max(0, start + atMs - performance.now()))
    let admitted = 0
    for (let i = 0; i < count; i++) if (await decide('edge').then(admits, refusedBy)) admitted++
    return admitted
  }
  await burst(0, 1)
  return (await burst(WINDOW_MS - MARGIN_MS, 30)) + (await burst(WINDOW_MS + MARGIN_MS, 30))
}

/** Returns what each limiter admitted in memory, for the chart. */
export async function benchEdge(redisUrl: string): Promise<Record<string, number>> {
  progress("The burst at a window's edge")
  const redis = new Redis(redisUrl)
  const names = Object.keys(LIMITERS) as LimiterName[]
  const results = await Promise.all(
    names.map(async (name) => ({
      name,
      memory: await acrossTheEdge(name, undefined),
      // Its Redis store is for another client than ioredis.
      shared: name === 'hono-rate-limiter' ? 'not run' : await acrossTheEdge(name, redis),
    })),
  )
  redis.disconnect()
  const rows = results.map(({ name, memory, shared }) => [name, `${memory}`, `${shared}`])
  printTable(
    `Admitted across a window's edge, with a limit of ${EDGE_LIMIT}`,
    ['Limiter', 'Memory', 'Redis'],
    rows,
  )
  return Object.fromEntries(results.map(({ name, memory }) => [name, memory]))
}
