import { startChild } from '../child.js'
import { printTable } from '../report.js'
import type { Metering } from './meter.js'
import { type Runner, raceAfresh, rate, ratio } from './rounds.js'

const MONTH_LONG = { window: '31d' }

/** Each case, and the one that it is compared with. */
const CASES: Record<string, [Omit<Metering, 'redisUrl'>, against?: string]> = {
  'By window': [{ by: MONTH_LONG, next: 'nothing' }],
  'By period': [{ by: { period: 'month' }, next: 'nothing' }, 'By window'],
  'Two decisions': [{ by: MONTH_LONG, next: 'another' }],
  'Reserve, settle lower': [{ by: MONTH_LONG, next: 100 }, 'Two decisions'],
  'Reserve, settle higher': [{ by: MONTH_LONG, next: 900 }, 'Two decisions'],
}

function runners(redisUrl: string | undefined): Record<string, Runner> {
  const entries = Object.entries(CASES).map(([name, [metering]]) => {
    const child = startChild<Metering, number>(new URL('meter.js', import.meta.url))
    return [name, { measure: () => child.ask({ ...metering, redisUrl }), stop: child.stop }]
  })
  return Object.fromEntries(entries)
}

export async function benchMetering(url: string): Promise<void> {
  const rows: string[][] = []
  for (const [store, redisUrl] of Object.entries({ memory: undefined, Redis: url })) {
    const rates = await raceAfresh(`Metering on ${store}`, () => runners(redisUrl))
    for (const [name, [, against]] of Object.entries(CASES)) {
      const own = rates[name] ?? []
      rows.push([
        store,
        name,
        rate(own),
        against ? `${ratio(own, rates[against] ?? [])} of '${against}'` : '',
      ])
    }
  }
  printTable('Metering', ['Store', 'Case', 'A second', 'Ratio'], rows)
}
