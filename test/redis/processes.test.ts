import { fork } from 'node:child_process'
import { once } from 'node:events'
import { get } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { LEASE_MS } from 'slidegate'
import { describe, expect } from 'vitest'
import { command } from '../support/redis-command.js'
import type { RedisServer } from '../support/redis-server.js'
import { until } from '../support/until.js'
import { serve, slowHandler } from './app.js'
import { type Rig, test, times } from './rig.js'

const SLOTS = { name: 'slots', by: 'all', concurrency: 2 } as const
const IN_TURN = { concurrent: false }

async function startWorker(rig: Rig, role: 'race' | 'burst' | 'hold', { url }: RedisServer) {
  const child = fork(new URL('worker.mjs', import.meta.url), [role, url], { execArgv: [] })
  rig.own({ stop: () => child.kill('SIGKILL') })
  const [greeting] = await once(child, 'message')
  return { child, greeting }
}

/** Starts the workers, sends each the message once all are ready, and gives their reports. */
async function reportsOf(rig: Rig, count: number, role: 'race' | 'burst', message) {
  const server = await rig.server()
  const workers = await Promise.all(times(count, () => startWorker(rig, role, server)))
  for (const { child } of workers) child.send(message)
  return Promise.all(workers.map(({ child }) => once(child, 'message')))
}

describe('real processes', { concurrent: true, timeout: 90_000 }, () => {
  test('one that is killed while it holds slots gives them up within 30 s', async ({ rig }) => {
    const server = await rig.server()
    const { child, greeting: port } = await startWorker(rig, 'hold', server)
    const app = await serve(rig, { ...SLOTS, store: rig.store(server) })
    times(2, () => get({ host: '127.0.0.1', port, agent: false }).on('error', () => {}))
    await until('it holds both', async () => !(await app.peek('slots')).allowed)

    child.kill('SIGKILL')
    await once(child, 'exit')
    expect((await app.get('a')).status).toBe(429)
    const bothFree = () => sleep(200).then(async () => (await app.peek('slots')).remaining === 2)
    await until('its slots lapse', bothFree, 30_000)
    expect((await app.get('a')).status).toBe(200)
  })

  test('a request that outlives a lease keeps its slot, even through an empty restart', async ({ rig }) => {
    const slow = slowHandler()
    const [steady, restarted] = [await rig.server(), await rig.server()]
    const open = (server: RedisServer) =>
      serve(rig, { ...SLOTS, concurrency: 1, store: rig.store(server) }, slow)
    const holders = [await open(steady), await open(restarted)]
    const running = holders.map((app) => app.get('a', '/slow'))
    await until('they run', () => slow.running() === 2)
    await restarted.kill()
    await restarted.start()

    await sleep(LEASE_MS + 1000)
    const others = [await open(steady), await open(restarted)]
    for (const app of others) expect((await app.get('a')).status).toBe(429)
    slow.finish()
    await Promise.all(running)
    for (const server of [steady, restarted]) {
      await until(
        'it is released',
        async () => (await command<string[]>(server, 'KEYS', '*:slots:*')).length === 0,
      )
    }
    for (const app of others) expect((await app.get('a')).status).toBe(200)
  })

  // These keep the cores busy, so they take turns while the two above wait for a lease.
  describe('under load', () => {
    const races = [
      { processes: 4, limit: 600, calls: 600, inFlight: 20 },
      { processes: 2, limit: 10, calls: 50, inFlight: 50 },
    ]
    for (const { processes, ...race } of races) {
      test(
        `${processes} that race for a limit of ${race.limit} admit exactly that`,
        IN_TURN,
        async ({ rig }) => {
          const reports = await reportsOf(rig, processes, 'race', race)
          // Each admission saw a different count.
          expect(reports.flatMap(([remaining]) => remaining).sort((a, b) => a - b)).toEqual(
            times(race.limit, (i) => i),
          )
        },
      )
    }

    test(
      'three that each start 20,000 decisions at once admit exactly the limit, with no outage',
      IN_TURN,
      async ({ rig }) => {
        const reports = await reportsOf(rig, 3, 'burst', 'go')
        const total = (index) => reports.reduce((sum, [counts]) => sum + counts[index], 0)
        expect({ allowed: total(0), degraded: total(1) }).toEqual({ allowed: 1000, degraded: 0 })
      },
    )

    test(
      'four that prefetch from one bucket admit nearly all of the limit, and no more',
      IN_TURN,
      async ({ rig }) => {
        const reports = await reportsOf(rig, 4, 'race', {
          limit: 20_000,
          calls: 10_000,
          inFlight: 20,
          prefetch: true,
        })
        expect(reports.flatMap(([remaining]) => remaining).length).toSatisfy(
          (count) => count > 19_000 && count <= 20_000,
        )
      },
    )
  })
})
