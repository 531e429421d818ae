import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { startPostgres } from '../../../test/support/postgres-server.js'
import { startProxy } from '../../../test/support/proxy.js'
import { startChild } from '../child.js'
import { figure, printTable } from '../report.js'
import { median, type Runner, race, rate, ratio } from '../speed/rounds.js'
import { benchCluster } from './cluster.js'
import type { ContenderName } from './contenders.js'
import type { Round, Workload } from './decider.js'

// In a checkout, slidegate is not installed beside its optional peer. This lets child processes find it.
process.env.NODE_PATH = fileURLToPath(new URL('../../../../node_modules', import.meta.url))

type Shape = Omit<Workload, 'contender' | 'place'> & { processes?: number }

const USUAL: Shape = { keys: 10_000, inFlight: 64, limit: 600, windowMs: 60_000 }
const CASES: Record<string, Partial<Shape>> = {
  '10,000 keys, 64 in flight': {},
  '8 in flight': { inFlight: 8 },
  '1 in flight': { inFlight: 1 },
  'One key, 64 in flight': { keys: 1, limit: 1e9 },
  'Four processes, 64 in flight in each': { processes: 4 },
}
const SCALES: Record<string, Partial<Shape>> = {
  'Usual case': {},
  'Logs of 900 to 1,000 hits': { keys: 2000, limit: 1000, windowMs: 3_600_000, hits: 900 },
  'A million keys, 50,000 of them in use': { keys: 50_000, windowMs: 3_600_000, hits: 1, idleKeys: 950_000 },
}

export async function benchSqlite(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'slidegate-bench-'))
  try {
    await benchDatabase('SQLite', USUAL, CASES, (name) => join(folder, `${name}.db`))
  } finally {
    rmSync(folder, { recursive: true })
  }
  await benchCluster()
}

export async function benchPostgres(): Promise<void> {
  const server = await startPostgres()
  const proxy = await startProxy(server, { delayMs: 2 })
  const far = { url: proxy.inFrontOf(server.url) }
  const cases = {
    ...CASES,
    '2 ms away, 64 in flight': far,
    '2 ms away, 1 in flight': { ...far, inFlight: 1 },
  }
  try {
    await benchDatabase('Postgres', { ...USUAL, url: server.url }, cases, (name) => name)
  } finally {
    await proxy.stop()
    await server.stop()
  }
}

async function benchDatabase(
  database: string,
  usual: Shape,
  cases: typeof CASES,
  placeOf: (name: string) => string,
): Promise<void> {
  let places = 0
  const start = (contender: ContenderName, shape: Partial<Shape>) =>
    runner({ ...usual, ...shape, contender, place: placeOf(`bench${++places}`) })

  const rows: string[][] = []
  for (const [title, shape] of Object.entries(cases)) {
    const slidegate = start('slidegate', shape)
    const { ours, flexible, hitlimit } = await race(`${database}, ${title}`, {
      ours: slidegate,
      flexible: start('rate-limiter-flexible', shape),
      hitlimit: start('@joint-ops/hitlimit', shape),
    })
    const stalls = slidegate.stallsMs.slice(-ours.length)
    const stall = `${figure(median(stalls))} (${figure(Math.max(...stalls))})`
    rows.push([title, rate(ours), ratio(ours, flexible), ratio(ours, hitlimit), stall])
  }
  const head = ['Case', 'Slidegate', '÷ rate-limiter-flexible', '÷ @joint-ops/hitlimit']
  printTable(`Decisions a second on ${database}`, [...head, 'Longest stall in a round, ms (in any)'], rows)

  const runners = Object.entries(SCALES).map(([title, shape]) => [title, start('slidegate', shape)] as const)
  const all = await race(`Scaling on ${database}`, Object.fromEntries(runners))
  printTable(
    `Scaling on ${database}`,
    ['Case', 'Decisions a second', '÷ usual case'],
    Object.entries(all).map(([title, rates]) => [title, rate(rates), ratio(rates, all['Usual case'] ?? [])]),
  )
}

/** The rate of all its processes together, and the longest stall of their event loops in each round. */
function runner({ processes = 1, ...workload }: Shape & Workload): Runner & { stallsMs: number[] } {
  const children = Array.from({ length: processes }, () =>
    startChild<Workload, Round>(new URL('decider.js', import.meta.url)),
  )
  const stallsMs: number[] = []
  return {
    stallsMs,
    async measure() {
      // The peers cannot make their tables from several processes at once.
      if (stallsMs.length === 0 && processes > 1) for (const child of children) await child.ask(workload)
      const rounds = await Promise.all(children.map((child) => child.ask(workload)))
      stallsMs.push(Math.max(...rounds.map(({ stallMs }) => stallMs)))
      return rounds.reduce((sum, { rate }) => sum + rate, 0)
    },
    stop() {
      for (const child of children) child.stop()
    },
  }
}
