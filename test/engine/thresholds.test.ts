import { createLimiter } from 'slidegate'
import { describe, expect, test } from 'vitest'
import { advance, farServer, STORES, serve, upTo, useFakeClock } from './rig.js'

useFakeClock()

const RULE = { name: 'tokens', limit: 100, window: '1m', warnAt: 0.8 }
const MONTH = { window: undefined, period: 'month' }
const DAY_MS = 86_400_000

/** Limiters that stand for processes, one on each store, and the thresholds that they have raised between them. */
function fleetOn(stores, rule = {}) {
  const events = []
  const onEvent = (event) => event.type === 'threshold' && events.push(event)
  const limiters = stores.map((store) =>
    createLimiter({ store, clock: Date.now, logger: false, onEvent, rules: [{ ...RULE, ...rule }] }),
  )
  async function raised() {
    await advance(0)
    return events.map(({ share, decision }) => [share, decision.used])
  }
  return { limiters, events, raised }
}

describe.for(STORES)('%s', ([, makeStore]) => {
  function start(rule?) {
    const store = makeStore()
    const { limiters, ...rest } = fleetOn([store, store], rule)
    return { one: limiters[0], other: limiters[1], ...rest }
  }

  test('each share is raised by the charge that reaches it, lowest first, and for each bucket', async () => {
    const { one, other, raised } = start({ warnAt: [1, 0.07, 0.8, '0.5', 0.8] })
    for (const cost of [6, 1, 200, 80, 1, 12, 1]) await (cost % 2 ? one : other).consume('a', { cost })
    await raised()
    await one.consume('b', { cost: 7 })
    expect((await raised()).map(String)).toEqual(['0.07,7', '0.5,87', '0.8,87', '1,100', '0.07,7'])
  })

  test('refunds that take a bucket back under the share do not raise it again', async () => {
    const { one, other, raised } = start()
    for (const limiter of [one, other, one]) await limiter.refund(await limiter.consume('a', { cost: 90 }))
    expect(await raised()).toEqual([[0.8, 90]])
  })

  test.for([
    ['window', {}, 59_999, 1],
    ['month', MONTH, 22 * DAY_MS - 1, 1],
  ])('the next %s has its own, and no sooner', async ([, rule, toLastMs, toNextMs]) => {
    const { one, raised } = start(rule)
    for (const [ms, count] of [
      [0, 1],
      [toLastMs, 1],
      [toNextMs, 2],
    ]) {
      await advance(ms)
      await one.refund(await one.consume('a', { cost: 80 }))
      expect(await raised()).toHaveLength(count)
    }
  })

  test('settlements that reach it only together raise it, with who', async () => {
    const { one, other, raised, events } = start({ by: 'pool' })
    const first = await one.consume({ id: 'a', pool: 'acme' }, { cost: 0 })
    const second = await other.consume({ id: 'b', pool: 'acme' })
    await one.settle(first, { cost: 60 })
    expect(await raised()).toEqual([])
    await other.settle(second, { cost: 60 })
    await raised()
    expect(events).toMatchObject([
      { rule: 'tokens', callerId: 'b', pool: 'acme', decision: { allowed: true, used: 120, remaining: 0 } },
    ])
  })

  test('a reset, by any process, begins anew', async () => {
    const { one, other, raised } = start(MONTH)
    await one.consume('a', { cost: 80 })
    await raised()
    await other.reset('a')
    await one.consume('a', { cost: 85 })
    expect((await raised()).map(String)).toEqual(['0.8,80', '0.8,85'])
  })

  test('a bucket that a lower limit has left past the share raises it with its next charge', async () => {
    const { one, raised } = start({ plans: { free: 50 } })
    await one.consume({ id: 'a' }, { cost: 45 })
    await one.peek({ id: 'a', plan: 'free' })
    expect(await raised()).toEqual([])
    await one.wait({ id: 'a', plan: 'free' })
    expect(await raised()).toEqual([[0.8, 46]])
  })

  test('the middleware raises it, for a shadow rule too, and not for a request that another rule refuses', async () => {
    const events = []
    const { send } = serve({
      store: makeStore(),
      onEvent: (event) => event.type === 'threshold' && events.push([event.rule, event.share, event.ip]),
      rules: [
        { name: 'calls', limit: 2, window: '1m' },
        { name: 'trial', limit: 4, window: '1m', shadow: true, warnAt: [0.5, 0.75] },
      ],
    })
    for (const _ of upTo(4)) await send()
    await advance(0)
    expect(events).toEqual([['trial', 0.5, '203.0.113.1']])
  })
})

describe('on a shared store', () => {
  test('it costs each process one call at each share, the one that raises it two, and nothing without a listener', async () => {
    const connect = farServer()
    const stores = [connect(), connect(), connect()]
    const { limiters, raised } = fleetOn(stores.slice(0, 2))
    const deaf = createLimiter({ store: stores[2], rules: [RULE] })
    for (const _ of upTo(33)) for (const limiter of [...limiters, deaf]) await limiter.consume('a')
    expect(await raised()).toEqual([[0.8, 80]])
    expect(stores.map(({ calls }) => calls)).toEqual([34, 35, 33])
  })

  test('prefetching processes raise it once, early by no more than their stocks', async () => {
    const connect = farServer()
    const { limiters, raised } = fleetOn(upTo(3).map(connect), { limit: 1000, prefetch: true })
    let spent = 0
    while ((await raised()).length === 0) await limiters[spent++ % 3].consume('a')
    expect(spent).toBeLessThanOrEqual(800)
    expect(spent).toBeGreaterThan(700)
    for (const i of upTo(400)) await limiters[i % 3].consume('a')
    expect(await raised()).toHaveLength(1)
  })

  test('a settlement of a prefetched charge raises it', async () => {
    const { limiters, raised } = fleetOn([farServer()()], { limit: 1000, prefetch: true })
    for (const _ of upTo(20)) await limiters[0].consume('a')
    await limiters[0].settle(await limiters[0].consume('a'), { cost: 800 })
    expect(await raised()).toHaveLength(1)
  })

  describe('an outage puts it off until the store is back, with no further request', () => {
    function start(rule?) {
      const connect = farServer()
      const outage = { covers: (_bucket) => false, addsAfter: 0 }
      const stores = upTo(2).map(() => {
        const store = connect()
        const unlessDown =
          (verb) =>
          (first, ...rest) =>
            outage.covers([first].flat()[0]) || (verb === 'add' && Date.now() < outage.addsAfter)
              ? Promise.reject(new Error('down'))
              : store[verb](first, ...rest)
        return { ...store, decide: unlessDown('decide'), add: unlessDown('add') }
      })
      const fleet = fleetOn(stores, { ...MONTH, ...rule })
      async function recover() {
        await advance(5000)
        expect(await fleet.raised()).toEqual([])
        outage.covers = () => false
        await advance(10_000)
        return fleet.raised()
      }
      return { ...fleet, outage, recover }
    }

    test.for([45, 90])('when two processes each spend %i in it', async (cost) => {
      const { limiters, outage, recover } = start()
      outage.covers = () => true
      for (const limiter of limiters) await limiter.consume('a', { cost })
      expect((await recover()).map(([share]) => share)).toEqual([0.8])
    })

    test('and has the hits, though it answers reads before it takes writes', async () => {
      const { limiters, outage, recover } = start()
      outage.covers = () => true
      await limiters[0].consume('a', { cost: 90 })
      outage.addsAfter = Date.now() + 9000
      expect(await recover()).toEqual([[0.8, 90]])
    })

    test('and flush says whether any is still to come', async () => {
      const { limiters, outage, events } = start()
      outage.covers = ({ quota }) => quota.id.includes('warn')
      await limiters[0].consume('a', { cost: 90 })
      expect(await limiters[0].flush()).toBe(false)
      outage.covers = () => false
      await advance(5000)
      expect([await limiters[0].flush(), events.length]).toEqual([true, 1])
    })

    test('when it takes in a settlement', async () => {
      const { limiters, outage, recover } = start()
      const decision = await limiters[0].consume('a')
      outage.covers = () => true
      await limiters[0].settle(decision, { cost: 95 })
      expect(await recover()).toEqual([[0.8, 95]])
    })

    test('when it begins just after the charge', async () => {
      const { limiters, outage, recover } = start()
      outage.covers = ({ quota }) => quota.id.includes('warn')
      await limiters[0].consume('a', { cost: 100 })
      expect(await recover()).toEqual([[0.8, 100]])
    })
  })
})

test.for([80, 0, -1, '80%', Number.NaN, true, null, [0.5, 2]].map((value) => [value]))(
  'warnAt: %o throws',
  ([warnAt]) => {
    expect(() => createLimiter({ ...RULE, warnAt })).toThrow(/warnAt is .*0\.8 for 80%/)
  },
)

test('warnAt does not go with concurrency', () => {
  expect(() => createLimiter({ concurrency: 5, warnAt: 0.8 })).toThrow('concurrency')
})

test('a caller that uses up its day in an outage that sees many others has its thresholds on recovery', async () => {
  const store = farServer()()
  let isDown = true
  const decide = (...args) => (isDown ? Promise.reject(new Error('down')) : store.decide(...args))
  const { limiters, raised } = fleetOn([{ ...store, decide }], { window: '1d', warnAt: [0.8, 1] })
  await Promise.all(upTo(12_000).map((i) => limiters[0].consume(`other ${i}`)))
  await limiters[0].consume('a', { cost: 100 })
  isDown = false
  await advance(3000)
  expect((await raised()).map(String)).toEqual(['0.8,100', '1,100'])
})
