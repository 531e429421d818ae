import { command } from '../../../test/support/redis-command.js'
import type { RedisServer } from '../../../test/support/redis-server.js'
import { startChild } from '../child.js'
import type { LimiterName } from '../limiters.js'
import { printTable } from '../report.js'
import type { Round, Workload } from './decider.js'
import { ALL_ROUNDS, type Runner, race, rate, ratio } from './rounds.js'

export type Shape = Omit<Workload, 'limiter'>

const USUAL = { keys: 10_000, limit: 600, windowMs: 60_000, state: 'filling' } as const
const EXHAUSTED = { limit: 5, windowMs: 3_600_000, state: 'exhausted' } as const

/** The most decisions in a round for which no key runs out. */
const ROOM = Math.floor((USUAL.keys * USUAL.limit) / ALL_ROUNDS)

function runner(limiter: LimiterName, shape: Shape): Runner {
  const child = startChild<Workload, Round>(new URL('decider.js', import.meta.url))
  return { measure: async () => (await child.ask({ ...shape, limiter })).rate, stop: child.stop }
}

const shapesOf = (redisUrl: string) => ({
  memory: { ...USUAL, decisions: Math.min(500_000, ROOM), inFlight: 1 },
  redis: { ...USUAL, decisions: Math.min(100_000, ROOM), inFlight: 64, redisUrl },
})

export const usualOnRedis = (redisUrl: string): Shape => shapesOf(redisUrl).redis

export async function benchDecisions(server: RedisServer): Promise<void> {
  const { memory, redis } = shapesOf(server.url)
  const both: LimiterName[] = ['express-rate-limit', 'rate-limiter-flexible']
  const cases: [string, Shape, LimiterName[]][] = [
    ['Redis, 64 in flight', redis, ['rate-limiter-flexible', 'koa-ratelimit']],
    ['Redis, 1 in flight', { ...redis, inFlight: 1, decisions: 20_000 }, ['rate-limiter-flexible']],
    ['Redis, refusals', { ...redis, ...EXHAUSTED }, both],
    ['Memory', memory, [...both, 'koa-ratelimit', 'hono-rate-limiter']],
    ['Memory, refusals', { ...memory, ...EXHAUSTED }, both],
  ]

  const rows: string[][] = []
  for (const [title, shape, peers] of cases) {
    const runners = Object.fromEntries(
      ['slidegate' as const, ...peers].map((name) => [name, runner(name, shape)]),
    )
    await command(server, 'FLUSHALL')
    const all = await race(title, runners)
    const { slidegate: ours = [], ...theirs } = all
    for (const [peer, rates] of Object.entries(theirs))
      rows.push([title, peer, rate(ours), rate(rates), ratio(ours, rates)])
  }
  printTable('Decisions a second', ['Case', 'Peer', 'Slidegate', "Peer's", 'Ratio'], rows)
}

export async function benchScaling(server: RedisServer): Promise<void> {
  const rows: string[][] = []
  for (const [store, usual] of Object.entries<Shape>(shapesOf(server.url))) {
    const full: Shape = usual.redisUrl
      ? { ...usual, state: 'full', keys: 1000, windowMs: 1000 }
      : { ...usual, state: 'full' }
    const shapes: Record<string, Shape> = {
      'Usual case': usual,
      'Full windows': full,
      '100,000 keys': { ...usual, keys: 100_000, maxBytes: 2 ** 28 },
      'Limit 6,000': { ...usual, limit: 6000 },
      'Limit 6,000,000': { ...usual, limit: 6_000_000 },
    }
    const runners = Object.fromEntries(
      Object.entries(shapes).map(([name, shape]) => [name, runner('slidegate', shape)]),
    )
    await command(server, 'FLUSHALL')
    const all = await race(`Scaling on ${store}`, runners)
    for (const [name, rates] of Object.entries(all))
      rows.push([store, name, rate(rates), ratio(rates, all['Usual case'] ?? [])])
  }
  printTable('Scaling', ['Store', 'Case', 'Decisions a second', '÷ usual case'], rows)
}
