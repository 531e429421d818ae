// What `createFetch` adds to a call, and whether that grows with its queue.
import { startChild } from './child.js'
import type { Question, Result } from './client-caller.js'
import { figure, printTable, progress } from './report.js'
import { median, medianRatio, type Runner, raceAfresh } from './speed/rounds.js'

const CALLS_IN_ROUND = 2000

const startCaller = () => startChild<Question, Result>(new URL('client-caller.js', import.meta.url))

async function compareWithFetch(url: string, method: 'GET' | 'POST'): Promise<string[]> {
  function runner(isPaced: boolean): Runner {
    const { ask, stop } = startCaller()
    const question = { kind: 'http', url, method, calls: CALLS_IN_ROUND, isPaced } as const
    return { measure: async () => (await ask(question)).callUs, stop }
  }
  const { bare, paced } = await raceAfresh(`client: ${method}`, () => ({
    bare: runner(false),
    paced: runner(true),
  }))
  return [
    method,
    figure(median(bare)),
    figure(median(paced)),
    `${(100 * (medianRatio(paced, bare) - 1)).toFixed(0)}%`,
  ]
}

async function drainQueue(routes: 'one' | 'distinct', isScarce: boolean, calls: number): Promise<string[]> {
  progress(`client: ${calls} queued, ${routes}`)
  const caller = startCaller()
  await caller.ask({ kind: 'queue', routes, isScarce, calls: 10_000 })
  const { callUs, stallMs = 0, keptBytes = 0 } = await caller.ask({ kind: 'queue', routes, isScarce, calls })
  caller.stop()
  return [
    routes,
    isScarce ? 'one at a time' : 'ample',
    figure(calls),
    figure(callUs),
    figure(stallMs),
    figure(keptBytes / 1000),
  ]
}

const server = startChild<null, string>(new URL('client-server.js', import.meta.url))
const url = await server.ask(null)
printTable(
  'A call over loopback HTTP, 10 in flight',
  ['Method', 'fetch, µs', 'createFetch, µs', 'Added'],
  [await compareWithFetch(url, 'GET'), await compareWithFetch(url, 'POST')],
)
server.stop()

const rows: string[][] = []
for (const [routes, isScarce] of [
  ['one', false],
  ['distinct', false],
  ['distinct', true],
] as const) {
  for (const calls of [1000, 10_000, 100_000]) rows.push(await drainQueue(routes, isScarce, calls))
}
printTable(
  'A queue of calls on one signal, with no network',
  ['Routes', 'Quota', 'Queued', 'µs a call', 'Longest stall, ms', 'Heap kept, KB'],
  rows,
)
