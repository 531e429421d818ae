import { createLimiter, memoryStore } from 'slidegate'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'

// Remembered refusals, where a request's buckets are decided apart and their answers come at different times.

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

const tick = () => vi.advanceTimersByTimeAsync(1)

/** Each rule is on a node of its own. The answers of the rule `slow` can be held back, and let go one by one. */
function split({ slow, quick }) {
  const { decide, giveBack, renew, reset, add } = memoryStore()
  const state = { decisions: 0, holding: false, held: [] }
  const store = {
    async decide(buckets, mode, call) {
      state.decisions++
      const verdicts = decide(buckets, mode, call)
      if (state.holding && buckets[0].quota.name === 'slow') await new Promise((go) => state.held.push(go))
      return verdicts
    },
    giveBack,
    renew,
    reset,
    add,
    locate: ({ quota }) => ({ group: quota.name, node: quota.name }),
  }
  const rules = [
    { name: 'slow', limit: slow, window: '1m' },
    { name: 'quick', limit: quick, window: '1h' },
  ]
  async function letOneGo() {
    state.held.shift()()
    await tick()
  }
  return { state, letOneGo, store, limiter: createLimiter({ rules, store, logger: false }) }
}

test('a flood is remembered, though each of its requests is charged on one node and given back', async () => {
  const { state, limiter } = split({ slow: 1, quick: 100 })
  await limiter.consume('key')
  await limiter.consume('key')
  state.decisions = 0
  for (let i = 0; i < 50; i++) expect(await limiter.consume('key')).toMatchObject({ allowed: false })
  expect(state.decisions).toBe(0)
})

test('a refusal for charges that have since been undone is not remembered', async () => {
  const { state, letOneGo, limiter } = split({ slow: 1, quick: 2 })
  await limiter.consume('key')
  state.holding = true
  void limiter.consume('key')
  const second = limiter.consume('key')
  await tick()
  await letOneGo()
  await letOneGo()
  expect(await second).toMatchObject({ rule: 'quick' })

  state.holding = false
  expect(await limiter.consume('key')).toMatchObject({ allowed: false, rule: 'slow' })
})

test.each([
  ['refund', (limiter, decision) => limiter.refund(decision)],
  ['lower cost', (limiter, decision) => limiter.settle(decision, { cost: 0 })],
  ['reset', (limiter) => limiter.reset('key')],
])('a refusal from before a %s is not remembered, though it ends after', async (_, free) => {
  const { state, letOneGo, limiter } = split({ slow: 100, quick: 1 })
  const first = await limiter.consume('key')
  state.holding = true
  const second = limiter.consume('key')
  await tick()
  await free(limiter, first)
  await letOneGo()
  expect(await second).toMatchObject({ allowed: false })

  state.holding = false
  expect(await limiter.consume('key')).toMatchObject({ allowed: true })
})

test("a refusal that arrives after this process's own refund was confirmed is not remembered", async () => {
  const { state, letOneGo, store } = split({ slow: 1, quick: 1 })
  const limiter = createLimiter({ name: 'slow', limit: 1, window: '1m', store })
  const first = await limiter.consume('key')
  state.holding = true
  const second = limiter.consume('key')
  await limiter.refund(first)
  await letOneGo()
  expect(await second).toMatchObject({ allowed: false })

  state.holding = false
  expect(await limiter.consume('key')).toMatchObject({ allowed: true })
})
