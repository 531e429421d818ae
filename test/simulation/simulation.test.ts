import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { runEpisode } from './episode.js'
import { violationsIn } from './violations.js'

/** `pnpm bench:faults` raises this to a million. `SEED` is the first episode's. */
const DECISIONS = Number(process.env.DECISIONS ?? 30_000)
const SEED = Number(process.env.SEED ?? 1)

beforeEach(() => vi.useFakeTimers({ now: 1_800_000_000_000 }))
afterEach(() => vi.useRealTimers())

/** The first violation, with the seed of its episode. */
async function simulate(decisions, tamper) {
  for (let [seed, made] = [SEED, 0]; made < decisions; seed++) {
    const history = await runEpisode(seed, tamper)
    const [violation] = violationsIn(history)
    if (violation) return `SEED=${seed}: ${violation}`
    made += history.requests.length
  }
  return undefined
}

test(`${DECISIONS} decisions through random faults break no promise`, {
  timeout: 60_000 + DECISIONS,
}, async () => {
  expect(await simulate(DECISIONS)).toBeUndefined()
})

test.for([
  ['drops what is written back', () => ({ add: () => [] }), /limit was passed|recorded/],
  [
    'counts it twice',
    (store) => ({ add: (...args) => store.add(...args) && store.add(...args) }),
    /refused falsely|recorded/,
  ],
  [
    'frees no slot',
    (store) => ({ giveBack: (bucket, ...rest) => bucket.quota.windowMs && store.giveBack(bucket, ...rest) }),
    /refused falsely/,
  ],
])('a store that %s is caught', async ([, change, violation]) => {
  expect(await simulate(20_000, (store) => ({ ...store, ...change(store) }))).toMatch(violation)
})
