import type { RedisServer } from '../../../test/support/redis-server.js'
import { startChild } from '../child.js'
import { printTable } from '../report.js'
import type { Round } from './decider.js'
import type { Metering } from './meter.js'
import { totals } from './redis-totals.js'
import { median, type Runner, raceAfresh, rate, ratio } from './rounds.js'

type Case = Pick<Metering, 'by' | 'next'>

const MONTH_LONG = { window: '31d' }

/** Each case, and the one that it is compared with. */
const CASES: Record<string, [Case, against?: string]> = {
  'By window': [{ by: MONTH_LONG, next: 'nothing' }],
  'By period': [{ by: { period: 'month' }, next: 'nothing' }, 'By window'],
  'Two decisions': [{ by: MONTH_LONG, next: 'another' }],
  'Reserve, settle lower': [{ by: MONTH_LONG, next: 100 }, 'Two decisions'],
  'Reserve, settle higher': [{ by: MONTH_LONG, next: 900 }, 'Two decisions'],
}

/** Adds each round's CPU for one key, Node's and Redis's together, to `cpuUs`. */
function runner(metering: Case, server: RedisServer | undefined, cpuUs: number[]): Runner {
  const child = startChild<Metering, Round>(new URL('meter.js', import.meta.url))
  const [calls, servers] = server ? [20_000, [server]] : [200_000, []]
  return {
    stop: child.stop,
    async measure() {
      const [before] = await totals(servers)
      const round = await child.ask({ ...metering, calls, redisUrl: server?.url })
      const [after] = await totals(servers)
      cpuUs.push(round.cpuUs + (after - before) / calls)
      return round.rate
    },
  }
}

export async function benchMetering(redis: RedisServer): Promise<void> {
  const rows: string[][] = []
  for (const [store, server] of Object.entries({ memory: undefined, Redis: redis })) {
    const cases = Object.entries(CASES).map(([name, [metering, against]]) => ({
      name,
      metering,
      against,
      cpuUs: [] as number[],
    }))
    const rates = await raceAfresh(`Metering on ${store}`, () =>
      Object.fromEntries(cases.map(({ name, metering, cpuUs }) => [name, runner(metering, server, cpuUs)])),
    )
    for (const { name, against, cpuUs } of cases) {
      const own = rates[name] ?? []
      const compared = against ? `${ratio(own, rates[against] ?? [])} of '${against}'` : ''
      rows.push([store, name, rate(own), compared, median(cpuUs).toFixed(2)])
    }
  }
  printTable('Metering', ['Store', 'Case', 'A second', 'Ratio', 'CPU, µs'], rows)
}
