import { setTimeout as sleep } from 'node:timers/promises'
import { Redis } from 'ioredis'
import type { Decision, RateLimitRequest } from 'slidegate'
import { redisStore } from 'slidegate/redis'
import { describe, expect, vi } from 'vitest'
import { command } from '../support/redis-command.js'
import type { RedisServer } from '../support/redis-server.js'
import { until } from '../support/until.js'
import { type App, byKey, type Options, serve, statuses } from './app.js'
import { limiterOn, type Rig, test, times } from './rig.js'

const cost = (request: RateLimitRequest<unknown>) => Number(request.path.slice(1) || 1)
const KEY = { name: 'key', by: byKey, limit: 4, window: '1m', cost } as const
const IP = { name: 'ip', by: 'ip', limit: 2, window: '2m' } as const

/** A store, and how many calls it has made. */
function counted(rig: Rig, { url }: RedisServer) {
  const client = rig.client(new Redis(url))
  const { mock } = vi.spyOn(client, 'evalsha')
  return { store: redisStore({ client }), calls: () => mock.calls.length }
}

async function ask(app: App, path: string) {
  const { status, headers } = await app.get('a', path)
  const { resetAt: _, retryAfterMs, ...decision } = app.witness.decisions().at(-1) as Decision
  const shown = [
    status,
    headers['x-ratelimit-limit'],
    headers['x-ratelimit-remaining'],
    headers['ratelimit-policy'],
  ]
  return { retryAfterMs, rest: { shown, decision } }
}

/** Redis counts the commands that scripts run along with the rest. */
async function commandsDuring(server: RedisServer, work: () => Promise<unknown>): Promise<number> {
  await command(server, 'CONFIG', 'RESETSTAT')
  await work()
  return Number(/total_commands_processed:(\d+)/.exec(await command(server, 'INFO', 'stats'))?.[1])
}

describe('a remembered refusal is the answer that Redis gives', { concurrent: true }, () => {
  // A path is the request's cost.
  const cases: [name: string, rules: Options['rules'], spent: string[], refused: string][] = [
    ['at the limit', [KEY], ['/1', '/1', '/1', '/1'], '/1'],
    ['to a cost that must wait for a later hit', [KEY], ['/1', '/1', '/1'], '/3'],
    ['to a cost that never fits', [KEY], ['/1'], '/5'],
    ['when the longer of two waits is the second', [KEY, IP], ['/2', '/2'], '/1'],
    [
      'when only one of three rules refuses',
      [KEY, { ...IP, limit: 9 }, { name: 'slots', concurrency: 2 }],
      ['/4'],
      '/1',
    ],
    ['in a lockout', [{ ...KEY, blockFor: '1h' }], ['/4'], '/1'],
    ['in a lockout shorter than the wait', [{ ...KEY, blockFor: '40s' }], ['/4'], '/1'],
    ['beside a full shadow rule', [KEY, { ...IP, shadow: true }], ['/2', '/2'], '/1'],
  ]
  for (const [name, rules, spent, refused] of cases) {
    test(name, async ({ rig }) => {
      const server = await rig.server()
      const { store, calls } = counted(rig, server)
      const options = { rules, ietfHeaders: 'draft-10' } as Options
      const app = await serve(rig, { ...options, store })
      const other = await serve(rig, { ...options, store: rig.store(server) })
      for (const path of spent) {
        expect((await app.get('a', path)).status).toBe(200)
        await sleep(300)
      }

      const startedAt = performance.now()
      await app.get('a', refused)
      await sleep(200)
      let remembered = await ask(app, refused)
      await until('one is answered from memory', async () => {
        const before = calls()
        remembered = await ask(app, refused)
        return calls() === before
      })
      const stored = await ask(other, refused)

      expect(remembered.rest).toEqual(stored.rest)
      // Redis was asked a moment later, so its wait is shorter by about that moment.
      expect(remembered.retryAfterMs).toBeGreaterThanOrEqual(stored.retryAfterMs - 1)
      expect(remembered.retryAfterMs).toBeLessThanOrEqual(
        stored.retryAfterMs + performance.now() - startedAt - 190,
      )
    })
  }

  test('and ends when the request fits', async ({ rig }) => {
    const limiter = limiterOn(rig.store(await rig.server()), { limit: 1, window: 600 })
    let refusal = await limiter.consume('a')
    for (let i = 0; i < 20 && refusal.allowed; i++) refusal = await limiter.consume('a')
    await sleep(refusal.retryAfterMs + 3)
    expect([refusal.allowed, (await limiter.consume('a')).allowed]).toEqual([false, true])
  })

  test('and is not given to a smaller cost, nor to a request without the rule', async ({ rig }) => {
    const rules = [KEY, { ...IP, limit: 1, match: '/2' }]
    const app = await serve(rig, { store: rig.store(await rig.server()), rules })
    const seen = []
    for (const path of ['/2', '/2', '/3', '/1', '/1', '/1']) seen.push((await app.get('a', path)).status)
    expect(seen).toEqual([200, 429, 429, 200, 200, 429])
  })
})

describe.for(['in normal times', 'after an outage'])('%s', { concurrent: true }, (when) => {
  /** Two processes that are both refusing the key from memory. */
  async function refusing(rig: Rig) {
    const server = await rig.server()
    const stores = [rig.store(server), rig.store(server)] as const
    const [here, there] = [limiterOn(stores[0]), limiterOn(stores[1])]
    const first = await here.consume('a')
    await there.admitted('a', 2)
    if (when === 'after an outage') {
      await command(server, 'CONFIG', 'SET', 'maxmemory', 1)
      for (const limiter of [here, there]) expect((await limiter.consume('b')).degraded).toBe(true)
      await command(server, 'CONFIG', 'SET', 'maxmemory', 0)
      for (const limiter of [here, there])
        await until('recovery', async () => !(await limiter.peek('b')).degraded)
    }
    expect([await here.admitted('a', 3), await there.admitted('a', 3)]).toEqual([0, 0])
    return { stores, here, there, first }
  }

  test('a reset takes effect at once here, and within a second elsewhere', async ({ rig }) => {
    const { here, there } = await refusing(rig)
    await here.reset('a')
    expect(await here.admitted('a', 1)).toBe(1)
    await sleep(1000)
    expect(await there.admitted('a', 3)).toBe(2)
  })

  test('a refund takes effect at once here', async ({ rig }) => {
    const { here, first } = await refusing(rig)
    await here.refund(first)
    expect(await here.admitted('a', 2)).toBe(1)
  })

  test('a refund takes effect within a second elsewhere', async ({ rig }) => {
    const { here, there, first } = await refusing(rig)
    await here.refund(first)
    await sleep(1000)
    expect(await there.admitted('a', 2)).toBe(1)
  })

  test('a raised limit takes effect at once', async ({ rig }) => {
    const { stores } = await refusing(rig)
    expect(await limiterOn(stores[0], { limit: 4 }).admitted('a', 2)).toBe(1)
    expect(await limiterOn(stores[1], { limit: 5 }).admitted('a', 2)).toBe(1)
  })
})

describe('a flood from an exhausted key', () => {
  test.for([1, 64])(
    'of 20,000 requests, %i at a time, costs under 200 commands',
    async (inFlight, { rig }) => {
      const server = await rig.server()
      const limiter = limiterOn(rig.store(server), { onEvent: undefined })
      expect(await limiter.admitted('a', 3)).toBe(3)
      const flood = async () => {
        const workers = times(inFlight, () => limiter.admitted('a', Math.ceil(20_000 / inFlight)))
        expect(await Promise.all(workers)).toEqual(times(inFlight, () => 0))
      }
      expect(await commandsDuring(server, flood)).toBeLessThan(200)
    },
  )

  test('is held off while other callers are admitted under a rule that they share', async ({ rig }) => {
    const { store, calls } = counted(rig, await rig.server())
    const rules = [
      KEY,
      { name: 'all', by: 'all', limit: 1000, window: '10m' },
      { name: 'slots', by: 'all', concurrency: 99 },
    ] as const
    const app = await serve(rig, { store, rules })
    expect(await statuses(app, 2, 'a', '/4')).toEqual([200, 429])

    let reached = 0
    const startedAt = performance.now()
    for (let i = 0; i < 40; i++) {
      expect((await app.get(`other ${i}`)).status).toBe(200)
      await app.peek('slots')
      const before = calls()
      expect((await app.get('a', '/4')).status).toBe(429)
      reached += calls() - before
    }
    expect(reached).toBeLessThanOrEqual(1 + (performance.now() - startedAt) / 300)
  })
})
