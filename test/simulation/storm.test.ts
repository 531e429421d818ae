import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { upTo } from '../engine/rig.js'
import { seeds } from './random.js'
import { runStorm } from './storm.js'
import { violationsIn } from './violations.js'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

/** The first violation, with the seed of its episode. */
async function simulate(episodes, tamper) {
  for (const seed of episodes) {
    const [violation] = violationsIn(await runStorm(seed, tamper))
    if (violation) return `SEED=${seed}: ${violation}`
  }
  return undefined
}

test('random policies break no promise through random faults', { timeout: 3_600_000 }, async () => {
  expect(await simulate(seeds(20))).toBeUndefined()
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
