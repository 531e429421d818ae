import { createLimiter, memoryStore } from 'slidegate'
import { describe, expect, test } from 'vitest'

/** A limiter on a shared store that goes down for good when told to. */
function failing() {
  const { decide, giveBack, renew, reset } = memoryStore()
  let down = false
  const store = { giveBack, renew, reset, decide: async (...args) => (down ? fail() : decide(...args)) }
  const fail = () => Promise.reject(new Error('down'))
  const limiter = createLimiter({ name: 'api', limit: 100, window: '1h', store, logger: false })
  async function leftInOutage() {
    down = true
    const { degraded, remaining } = await limiter.peek('key')
    expect(degraded).toBe(true)
    return remaining
  }
  const admit = (count) => Promise.all(Array.from({ length: count }, () => limiter.consume('key')))
  return { limiter, admit, leftInOutage }
}

test.each([1, 32, 33, 34, 70])('an outage finds all of the %i admissions before it', async (count) => {
  const { admit, leftInOutage } = failing()
  await admit(count)
  expect(await leftInOutage()).toBe(100 - count)
})

test('an outage finds the refund of an admission made just before it', async () => {
  const { limiter, admit, leftInOutage } = failing()
  await limiter.refund((await admit(3))[2])
  expect(await leftInOutage()).toBe(98)
})

test('an outage finds only the admissions since a reset', async () => {
  const { limiter, admit, leftInOutage } = failing()
  await admit(3)
  await limiter.reset('key')
  expect(await leftInOutage()).toBe(100)
})

describe('a bucket that another process has spent, and the store has refused', () => {
  const HOUR_MS = 3_600_000

  async function refused(rule, spent = 10, cost = 1) {
    const memory = memoryStore()
    const world = { now: Date.UTC(2027, 0, 10), isDown: false }
    const decide = async (...args) =>
      world.isDown ? Promise.reject(new Error('down')) : memory.decide(...args)
    const [other, limiter] = [0, 1].map(() => {
      const store = { ...memory, inProcess: false, decide }
      return createLimiter({ name: 'api', limit: 10, ...rule, store, clock: () => world.now, logger: false })
    })
    await other.consume('key', { cost: spent })
    expect(await limiter.consume('key', { cost })).toMatchObject({ reason: 'limit', degraded: false })
    world.now += HOUR_MS / 2
    async function admittedInOutage() {
      world.isDown = true
      const decisions = await Promise.all(Array.from({ length: 20 }, () => limiter.consume('key')))
      return decisions.filter(({ allowed }) => allowed).length
    }
    return { world, other, limiter, admittedInOutage }
  }

  test.for([
    [{ period: 'month' }, Date.UTC(2027, 1, 1)],
    [{ window: '1h' }, Date.UTC(2027, 0, 10, 1)],
  ])('stays refused in an outage until that refusal would have ended: %o', async ([rule, endsAt]) => {
    const { world, limiter, admittedInOutage } = await refused(rule)
    expect(await admittedInOutage()).toBe(0)
    world.now = endsAt - 1
    expect(await limiter.consume('key')).toMatchObject({ reason: 'limit', used: 10, resetAt: endsAt })
    world.now = endsAt
    expect(await admittedInOutage()).toBe(10)
  })

  test('gives smaller costs what was left, once', async () => {
    const { limiter, admittedInOutage } = await refused({ window: '1h' }, 7, 5)
    await limiter.consume('key')
    expect(await admittedInOutage()).toBe(2)
  })

  test('has room for what this process refunds, and no more', async () => {
    const { world, limiter, admittedInOutage } = await refused({ window: '1h' }, 8, 5)
    const decision = await limiter.consume('key', { cost: 2 })
    world.isDown = true
    await limiter.refund(decision)
    expect(await admittedInOutage()).toBe(2)
  })

  test.for(['here', 'elsewhere'])('is free again after a reset %s', async (where) => {
    const { other, limiter, admittedInOutage } = await refused({ window: '1h' })
    await (where === 'here' ? limiter : other).reset('key')
    if (where === 'elsewhere') await limiter.peek('key')
    expect(await admittedInOutage()).toBe(10)
  })
})
