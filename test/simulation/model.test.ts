import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { runInTurn, WORLDS } from './calm.js'
import { seeds } from './random.js'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const LONG = { timeout: 3_600_000 }
const worldOf = (seed) => WORLDS[seed % WORLDS.length]

const decisionsOf = async (seed, way) =>
  (await runInTurn(seed, { world: worldOf(seed), ...way })).calls.map(({ decision }) => decision)

test('under a random policy, decisions, thresholds and activity are what the model gives', LONG, async () => {
  for (const seed of seeds(150)) {
    const front = seed % 2 ? 'middleware' : 'createLimiter'
    const { calls, wrongThresholds, activity, totals } = await runInTurn(seed, {
      front,
      world: worldOf(seed),
    })
    expect(wrongThresholds, `SEED=${seed}`).toEqual([])
    expect(activity, `SEED=${seed}`).toMatchObject(totals)
    for (const [index, { decision, expected }] of calls.entries()) {
      const where = `SEED=${seed}, call ${index}`
      const all = expected.standings.map(({ numbers }) => numbers)
      const { reason, ...numbers } = all.find(({ rule }) => rule === decision?.rule) ?? {}
      expect(decision === undefined, where).toBe(all.length === 0)
      if (!decision) continue
      expect(decision, where).toMatchObject({ ...numbers, allowed: expected.allowed, degraded: false })
      expect(decision.reason, where).toBe(reason)
      expect(decision.retryAfterMs, where).toBe(Math.max(...all.map(({ retryAfterMs }) => retryAfterMs)))
      const windows = expected.standings.filter(
        ({ isWindow, cost, numbers }) => isWindow && cost > 0 && Number.isFinite(numbers.limit),
      )
      const left = ({ numbers, cost }) => Math.floor(numbers.remaining / cost)
      const shown = windows.find(({ numbers }) => numbers.rule === decision.rule)
      if (decision.allowed && windows.length > 0)
        expect(left(shown), where).toBe(Math.min(...windows.map(left)))
    }
  }
})

test('the middleware and createLimiter decide alike', LONG, async () => {
  for (const seed of seeds(45))
    expect(await decisionsOf(seed, { front: 'middleware' }), `SEED=${seed}`).toEqual(
      await decisionsOf(seed, { front: 'createLimiter' }),
    )
})

test.for([
  ["the middleware's maxWait", { front: 'middleware', maxWait: 1 }],
  ["run's maxWait", { front: 'createLimiter', maxWait: 1 }],
  ['wait', { front: 'createLimiter', insists: true }],
])('where nothing has to wait, %s changes nothing', LONG, async ([, way]) => {
  for (const seed of seeds(45))
    expect(await decisionsOf(seed, way), `SEED=${seed}`).toEqual(
      await decisionsOf(seed, { front: way.front }),
    )
})
