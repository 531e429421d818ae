import { startChild } from '../child.js'
import type { LimiterName } from '../limiters.js'
import { printTable } from '../report.js'
import type { Workload } from './decider.js'
import { median, type Runner, race, rate, ratio } from './rounds.js'

type Shape = Omit<Workload, 'limiter'>

const USUAL = { keys: 10_000, limit: 600, windowMs: 60_000, state: 'fresh' } as const

function runner(limiter: LimiterName, shape: Shape): Runner {
  const child = startChild<Workload, number>(new URL('decider.js', import.meta.url))
  return { measure: () => child.ask({ ...shape, limiter }), stop: child.stop }
}

const shapesOf = (redisUrl: string) => ({
  memory: { ...USUAL, decisions: 1_000_000, inFlight: 1 },
  redis: { ...USUAL, decisions: 150_000, inFlight: 64, redisUrl },
})

/** Returns each limiter's median rate on Redis, for the chart. */
export async function benchDecisions(redisUrl: string): Promise<Record<string, number>> {
  const { memory, redis } = shapesOf(redisUrl)
  const both: LimiterName[] = ['express-rate-limit', 'rate-limiter-flexible']
  const cases: [string, Shape, LimiterName[]][] = [
    ['Redis, 64 in flight', redis, [...both, 'koa-ratelimit']],
    ['Redis, 1 in flight', { ...redis, inFlight: 1, decisions: 30_000 }, both],
    ['Redis, refusals', { ...redis, state: 'exhausted', limit: 5 }, both],
    ['Memory', memory, [...both, 'koa-ratelimit', 'hono-rate-limiter']],
    ['Memory, refusals', { ...memory, state: 'exhausted', limit: 5, decisions: 500_000 }, both],
  ]

  const rows: string[][] = []
  let chart: Record<string, number> | undefined
  for (const [title, shape, peers] of cases) {
    const runners = Object.fromEntries(
      ['slidegate' as const, ...peers].map((name) => [name, runner(name, shape)]),
    )
    const all = await race(title, runners)
    const { slidegate: ours = [], ...theirs } = all
    for (const [peer, rates] of Object.entries(theirs))
      rows.push([title, peer, rate(ours), rate(rates), ratio(ours, rates)])
    chart ??= Object.fromEntries(Object.entries(all).map(([name, rates]) => [name, median(rates)]))
  }
  printTable('Decisions a second', ['Case', 'Peer', 'Slidegate', "Peer's", 'Ratio'], rows)
  return chart ?? {}
}

export async function benchScaling(redisUrl: string): Promise<void> {
  const rows: string[][] = []
  for (const [store, usual] of Object.entries<Shape>(shapesOf(redisUrl))) {
    const full: Shape = usual.redisUrl
      ? { ...usual, state: 'full', keys: 1000, windowMs: 1000 }
      : { ...usual, state: 'full' }
    const shapes: Record<string, Shape> = {
      'Usual case': usual,
      'Full windows': full,
      '100,000 keys': { ...usual, keys: 100_000, decisions: usual.decisions * 2 },
      'Limit 6,000': { ...usual, limit: 6000 },
      'Limit 6,000,000': { ...usual, limit: 6_000_000 },
    }
    const runners = Object.fromEntries(
      Object.entries(shapes).map(([name, shape]) => [name, runner('slidegate', shape)]),
    )
    const all = await race(`Scaling on ${store}`, runners)
    for (const [name, rates] of Object.entries(all))
      rows.push([store, name, rate(rates), ratio(rates, all['Usual case'] ?? [])])
  }
  printTable('Scaling', ['Store', 'Case', 'Decisions a second', '÷ usual case'], rows)
}
