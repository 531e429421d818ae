// What each feature costs, with the usual number of callers and with ten times as many.
import { setTimeout as sleep } from 'node:timers/promises'
import { command } from '../../../test/support/redis-command.js'
import type { RedisServer } from '../../../test/support/redis-server.js'
import { startChild } from '../child.js'
import { printTable } from '../report.js'
import type { Trial } from './feature-host.js'
import { FEATURES, PLAIN } from './feature-list.js'
import { load, requestsFor } from './load.js'
import { medianRatio, type Runner, race, rate } from './rounds.js'
import { skewedKeys } from './skewed-keys.js'

const SIZES = [10_000, 100_000]
const SECONDS = 0.3

function runner(trial: Trial, requests: readonly Buffer[]): Runner {
  const { ask, stop } = startChild<Trial & { seconds: number }, number>(
    new URL('feature-host.js', import.meta.url),
  )
  const port = trial.via === 'middleware' ? ask({ ...trial, seconds: 0 }) : undefined
  const run = async (seconds: number) =>
    port ? load(await port, seconds, requests) : ask({ ...trial, seconds })
  const prefetches = FEATURES[trial.feature]?.rules?.[0]?.prefetch
  let isWarm = false

  // Stocks last a second. They are built up before each round, and given back before the next runner's.
  async function measure(): Promise<number> {
    if (prefetches || !isWarm) await run(2)
    isWarm = true
    const rate = await run(prefetches ? 1 : SECONDS)
    if (prefetches) await sleep(1000)
    return rate
  }
  return { measure, stop }
}

/** The plain rule's rate, and each other feature's as a share of that. */
async function compare(setting: Omit<Trial, 'feature'>): Promise<Record<string, string>> {
  const { via, callers, redisUrl } = setting
  const requests = via === 'middleware' ? requestsFor(skewedKeys(callers)) : []
  const runners = Object.entries(FEATURES)
    .filter(([, { needs }]) => !needs || needs === via || (needs === 'Redis' && redisUrl))
    .map(([feature]) => [feature, runner({ ...setting, feature }, requests)])
  const rates = await race<string>(`Features, ${via}, ${callers} callers`, Object.fromEntries(runners))
  const plain = rates[PLAIN] ?? []
  const shareOf = (own: number[]) => medianRatio(own, plain).toFixed(2)
  return Object.fromEntries(
    Object.entries(rates).map(([feature, own]) => [feature, feature === PLAIN ? rate(own) : shareOf(own)]),
  )
}

export async function benchFeatures(server: RedisServer): Promise<void> {
  for (const via of ['middleware', 'createLimiter'] as const) {
    const columns: Record<string, Record<string, string>> = {}
    for (const [store, redisUrl] of Object.entries({ Memory: undefined, Redis: server.url })) {
      for (const callers of SIZES) {
        await command(server, 'FLUSHALL')
        columns[`${store}, ${callers.toLocaleString('en')}`] = await compare({ via, callers, redisUrl })
      }
    }
    const measured = Object.values(columns)
    const features = Object.keys(FEATURES).filter((feature) => measured.some((column) => column[feature]))
    printTable(
      `Features through ${via}: calls a second, and then shares of that`,
      ['Feature', ...Object.keys(columns)],
      features.map((feature) => [feature, ...measured.map((column) => column[feature] ?? '')]),
    )
  }
}
