import { createLimiter, memoryStore } from 'slidegate'
import { expect, test } from 'vitest'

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
