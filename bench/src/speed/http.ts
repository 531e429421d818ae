import { startChild } from '../child.js'
import { printTable } from '../report.js'
import { load } from './load.js'
import { median, type Runner, race, raceAfresh, rate, ratio } from './rounds.js'
import type { App } from './server.js'

const SECONDS = 1
const PEERS = {
  Express: 'express-rate-limit',
  Koa: 'koa-ratelimit',
  Hono: 'hono-rate-limiter',
  Fastify: '@fastify/rate-limit',
  NestJS: '@nestjs/throttler',
  fetch: 'rate-limiter-flexible',
  'async fetch': 'rate-limiter-flexible',
} as const

function runners<Name extends App['middleware']>(
  app: Omit<App, 'middleware'>,
  names: Name[],
): Record<Name, Runner> {
  const entries = names.map((middleware): [Name, Runner] => {
    const child = startChild<App, number>(new URL('server.js', import.meta.url))
    const port = child.ask({ ...app, middleware })
    return [middleware, { measure: async () => load(await port, SECONDS), stop: child.stop }]
  })
  return Object.fromEntries(entries) as Record<Name, Runner>
}

const storeOf = ({ redisUrl }: Pick<App, 'redisUrl'>) => (redisUrl ? 'Redis' : 'memory')

export function benchHttp(redisUrl: string): Promise<void> {
  return compare('HTTP requests a second', [
    { framework: 'Express' },
    { framework: 'Koa' },
    { framework: 'Hono' },
    { framework: 'Express', redisUrl },
    { framework: 'Koa', redisUrl },
  ])
}

/** One framework, in memory and on Redis. */
export const benchFramework = (framework: App['framework'], redisUrl: string): Promise<void> =>
  compare(`HTTP requests a second, on ${framework}`, [{ framework }, { framework, redisUrl }])

async function compare(heading: string, apps: Omit<App, 'middleware'>[]): Promise<void> {
  const rows: string[][] = []
  for (const app of apps) {
    const title = `${app.framework}, ${storeOf(app)}`
    if (process.env.CASE && !title.includes(process.env.CASE)) continue
    const rates = await raceAfresh(title, () => runners(app, ['slidegate', 'peer', 'constant headers']))
    const { slidegate, peer, 'constant headers': constant } = rates
    // No limiter can be quicker than one that sends the same three headers, and counts nothing.
    const extraUs = (own: number[]) =>
      median(own.map((each, round) => 1e6 / each - 1e6 / (constant[round] as number))).toFixed(1)
    rows.push([
      title,
      rate(slidegate),
      `${PEERS[app.framework]}: ${rate(peer)}`,
      rate(constant),
      ratio(slidegate, peer),
      `${extraUs(slidegate)}, ${extraUs(peer)}`,
    ])
  }
  printTable(
    heading,
    ['Case', 'Slidegate', 'Peer', 'Three constant headers', '÷ peer', "µs above those: ours, the peer's"],
    rows,
  )
}

export async function benchPolicies(redisUrl: string): Promise<void> {
  const rows: string[][] = []
  for (const app of [{ framework: 'Koa' }, { framework: 'Koa', redisUrl }] as const) {
    const store = storeOf(app as App)
    const {
      slidegate,
      paybot,
      'ten rules': ten,
    } = await race(`Policies, ${store}`, runners(app, ['slidegate', 'paybot', 'ten rules']))
    rows.push(
      [store, 'The PayBot preset', rate(paybot), ratio(paybot, slidegate)],
      [store, 'Ten rules', rate(ten), ratio(ten, slidegate)],
    )
  }
  printTable('Larger policies, on Koa', ['Store', 'Policy', 'Requests a second', '÷ one rule'], rows)

  const three = await race(
    'Three rules',
    runners({ framework: 'Express', redisUrl }, ['three rules', 'three peers']),
  )
  printTable(
    'Three rules, on Express and Redis',
    ['Slidegate', `Three of ${PEERS.Express}`, 'Ratio'],
    [
      [
        rate(three['three rules']),
        rate(three['three peers']),
        ratio(three['three rules'], three['three peers']),
      ],
    ],
  )
}
