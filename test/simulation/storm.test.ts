import { afterEach, expect, test, vi } from 'vitest'
import { upTo } from '../engine/rig.js'
import { seeds } from './random.js'
import { violationsIn } from './violations.js'

afterEach(() => void vi.useRealTimers())

/** An episode has a clock and modules of its own, so it owes nothing to those before it, such as a used memory budget. */
async function runAlone(seed, tamper) {
  vi.useRealTimers()
  vi.useFakeTimers()
  vi.resetModules()
  const { runStorm } = await import('./storm.js')
  return runStorm(seed, tamper)
}

/** The first violation, with the seed of its episode. */
async function simulate(episodes, tamper) {
  for (const seed of episodes) {
    const [violation] = violationsIn(await runAlone(seed, tamper))
    if (violation) return `SEED=${seed}: ${violation}`
  }
  return undefined
}

test('random policies break no promise through random faults', { timeout: 3_600_000 }, async () => {
  expect(await simulate(seeds(20))).toBeUndefined()
})

test('an episode runs the same way each time', async () => {
  const story = async (seed) => (await runAlone(seed)).calls.map((call) => [call.answeredAt, call.decision])
  const first = await story(5)
  await story(6)
  expect(await story(5)).toEqual(first)
})

test.for([
  ['drops what is written back', () => ({ add: () => [] }), /passed the limit|limit was passed|recorded/],
  [
    'counts it twice',
    (store) => ({ add: (...args) => store.add(...args) && store.add(...args) }),
    /refused falsely|recorded/,
  ],
  [
    'frees no slot',
    (store) => ({ giveBack: (bucket, ...rest) => bucket.quota.windowMs && store.giveBack(bucket, ...rest) }),
    /refused falsely|still holds/,
  ],
])('a store that %s is caught', async ([, change, violation]) => {
  expect(await simulate(upTo(40).slice(9), (store) => ({ ...store, ...change(store) }))).toMatch(violation)
})
