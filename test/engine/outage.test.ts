import { createLimiter } from 'slidegate'
import { expect, test } from 'vitest'
import { advance, farServer, useFakeClock } from './rig.js'

useFakeClock()

/** A monthly quota, on a connection that can be cut. */
function start(onStoreFailure) {
  const connect = farServer()
  const [store, link] = [connect(), { isCut: false }]
  for (const verb of ['decide', 'add']) {
    const call = store[verb]
    store[verb] = (...args) => (link.isCut ? Promise.reject(new Error('gone')) : call(...args))
  }
  const rule = { name: 'tokens', limit: 100, period: 'month', plans: { top: 'unlimited' }, logger: false }
  const [limiter, other] = [store, connect()].map((store) =>
    createLimiter({ ...rule, store, onStoreFailure }),
  )
  return { limiter, other, link }
}

test.for(['local', 'allow', 'refuse'])(
  "under '%s', an outage neither refuses an unlimited caller nor loses its count",
  async (mode) => {
    const { limiter, other, link } = start(mode)
    const caller = { id: 'ann', plan: 'top' }
    link.isCut = true
    const decision = await limiter.consume(caller, { cost: 500 })
    expect(decision).toMatchObject({ allowed: true, degraded: true, limit: Infinity })
    await limiter.settle(decision, { cost: 700 })
    link.isCut = false
    await advance(2000)
    expect((await other.peek(caller)).used).toBe(700)
  },
)

test.for([
  ['before', false],
  ['in', true],
])(
  "another process's reset voids the settlement of a charge that was made %s an outage",
  async ([, isCut]) => {
    const { limiter, other, link } = start('local')
    link.isCut = isCut
    const earlier = await limiter.consume('a', { cost: 10 })
    link.isCut = true
    await limiter.peek('a')
    await advance(100)
    await other.reset('a')
    await advance(100)
    await limiter.consume('a', { cost: 5 })
    await limiter.settle(earlier, { cost: 90 })
    link.isCut = false
    await advance(2000)
    expect([(await other.peek('a')).used, (await limiter.peek('a')).used]).toEqual([5, 5])
  },
)
