// The two moments when a process has most to tell Redis: a burst, and the end of an outage.
import { setTimeout as sleep } from 'node:timers/promises'
import { Redis } from 'ioredis'
import { createLimiter } from 'slidegate'
import { redisStore } from 'slidegate/redis'
import { startRedis } from '../../../test/support/redis-server.js'
import type { Burst, BurstResult } from '../burster.js'
import { startChild } from '../child.js'
import { keysOf } from '../limiters.js'
import { most } from './findings.js'

export type Bound = [what: string, found: number, atMost: number]

const BURST = { limit: 1000, decisions: 20_000 }
const HEALED_KEYS = 10_000

async function burst(url: string): Promise<Bound[]> {
  const children = [1, 2, 3].map(() =>
    startChild<Burst, BurstResult>(new URL('../burster.js', import.meta.url)),
  )
  const results = await Promise.all(children.map((child) => child.ask({ url, ...BURST }).finally(child.stop)))
  const total = (field: keyof BurstResult) => results.reduce((sum, result) => sum + result[field], 0)
  const title = `A burst of 3 × ${BURST.decisions} on one key, over in ${Math.round(most(results.map(({ ms }) => ms)))} ms`
  return [
    [`${title}: admitted, away from the limit`, Math.abs(total('admitted') - BURST.limit), 0],
    ['Of those, decided without Redis', total('degraded'), 0],
  ]
}

async function heal(url: string): Promise<Bound[]> {
  const [client, admin] = [new Redis(url), new Redis(url)]
  const open = (client: Redis) =>
    createLimiter({ name: 'heal', limit: 5, window: '1m', store: redisStore({ client }), logger: false })
  const [here, there] = [open(client), open(admin)]
  const keys = keysOf(HEALED_KEYS)

  await admin.config('SET', 'maxmemory', 1)
  for (const key of [...keys, ...keys]) await here.consume(key)
  await admin.slowlog('RESET')
  await admin.config('SET', 'slowlog-log-slower-than', 0, 'slowlog-max-len', 100_000, 'maxmemory', 0)
  const startMs = performance.now()
  while ((await there.peek(keys.at(-1) as string)).remaining > 3) await sleep(5)
  const healedMs = performance.now() - startMs

  const calls = (await admin.slowlog('GET', 100_000)) as [id: number, at: number, microseconds: number][]
  const left = await Promise.all(keys.map(async (key) => (await there.peek(key)).remaining))
  client.disconnect()
  admin.disconnect()
  return [
    [`From an outage's end, with no traffic, until ${HEALED_KEYS} keys are written back, ms`, healedMs, 2000],
    ['Of those, keys with a wrong count', left.filter((remaining) => remaining !== 3).length, 0],
    [
      "Redis's longest command meanwhile, ms",
      most(calls.map(([, , microseconds]) => microseconds)) / 1000,
      20,
    ],
  ]
}

export async function measureSurges(): Promise<Bound[]> {
  const server = await startRedis()
  try {
    return [...(await burst(server.url)), ...(await heal(server.url))]
  } finally {
    await server.stop()
  }
}
