import { createLimiter } from 'slidegate'
import { describe, expect, test } from 'vitest'
import { advance, farServer, STORES, serve, sleep, useFakeClock } from './rig.js'

useFakeClock()

describe.for(STORES)('%s', ([, makeStore]) => {
  const rules = [
    { name: 'calls', limit: 2, window: '1m' },
    { name: 'tokens', by: 'pool', limit: 1000, period: 'month' },
  ]
  const caller = { id: 'key1', pool: 'acme' }

  function start() {
    const events = []
    const limiter = createLimiter({ store: makeStore(), rules, onEvent: (event) => events.push(event) })
    return { limiter, events }
  }

  test("a decision's event has each rule's decision and cost", async () => {
    const { limiter, events } = start()
    for (const tokens of [600, 600]) await limiter.consume(caller, { cost: { tokens } })
    const calls = { rule: 'calls', cost: 1, used: 1, allowed: true }
    const tokens = { rule: 'tokens', cost: 600, used: 600 }
    expect(events).toMatchObject([
      { type: 'allowed', rule: 'tokens', decisions: [calls, { ...tokens, allowed: true }] },
      { type: 'refused', rule: 'tokens', decisions: [calls, { ...tokens, allowed: false }] },
    ])
  })

  test.for([0, 100, 5000])(
    'a settlement at %i is reported once, for the rule that it names',
    async (cost) => {
      const { limiter, events } = start()
      const decision = await limiter.consume({ caller, ip: '192.0.2.1' }, { cost: { tokens: 100 } })
      for (const tokens of [cost, 1]) await limiter.settle(decision, { cost: { tokens } })
      expect(events.slice(1)).toEqual([
        {
          type: 'settled',
          at: Date.now(),
          decision: expect.objectContaining({ rule: 'tokens', used: 100, resetAt: Date.UTC(2027, 1, 1) }),
          rule: 'tokens',
          estimate: 100,
          cost,
          callerId: 'key1',
          pool: 'acme',
          ip: '192.0.2.1',
        },
      ])
    },
  )

  test("a settlement after a month's end names the month that was charged", async () => {
    const { limiter, events } = start()
    const end = Date.UTC(2027, 1, 1)
    await advance(end - 2000 - Date.now())
    const decision = await limiter.consume(caller)
    await advance(5000)
    await limiter.settle(decision, { cost: { tokens: 7 } })
    expect(events).toMatchObject([
      { type: 'allowed', at: end - 2000 },
      { type: 'settled', at: end + 3000, decision: { rule: 'tokens', period: 'month', resetAt: end } },
    ])
  })

  test('a refused call settles nothing, and a bare key stays out', async () => {
    const { limiter, events } = start()
    await limiter.refund(await limiter.consume('secret', { cost: 5 }))
    await limiter.refund(await limiter.wait('secret'))
    expect(events.map(({ type }) => type)).toEqual(['refused', 'allowed', 'settled', 'settled'])
    expect(JSON.stringify(events)).not.toContain('secret')
  })

  test("the middleware's refunds are settlements at 0, and a freed slot is none", async () => {
    const events = []
    const { send } = serve(
      {
        store: makeStore(),
        onEvent: (event) => events.push(event),
        rules: [
          { name: 'calls', limit: 5, window: '1m', refundWhen: () => true },
          { name: 'slots', concurrency: 5 },
        ],
      },
      () => new Response(null, { status: 204 }),
    )
    const { decision } = await send()
    await advance(1)
    expect(events.slice(1)).toEqual([
      {
        type: 'settled',
        rule: 'calls',
        estimate: 1,
        cost: 0,
        ip: '203.0.113.1',
        at: Date.now() - 1,
        decision,
      },
    ])
  })
})

test('a call that the store answers after midnight belongs to the day that it was charged to', async () => {
  const store = farServer()()
  const { decide } = store
  store.decide = (...args) => sleep(100).then(() => decide(...args))
  const events = []
  const limiter = createLimiter({
    store,
    name: 'daily',
    limit: 5,
    period: 'day',
    onEvent: (event) => events.push(event),
  })
  const end = Date.UTC(2027, 0, 11)
  await advance(end - 50 - Date.now())
  await Promise.all([limiter.consume('a'), advance(100)])
  expect(events).toMatchObject([{ at: end - 1, decision: { resetAt: end } }])
})

test("every kind of event has the time on the limiter's clock", async () => {
  const store = farServer()()
  const { decide } = store
  const events = []
  const limiter = createLimiter({
    store,
    rules: [
      { name: 'api', limit: 1, window: '1m', warnAt: 1 },
      { name: 'trial', limit: 0, window: '1m', shadow: true },
    ],
    controls: true,
    logger: false,
    clock: () => 1234,
    onEvent: (event) => events.push(event),
  })
  const decision = await limiter.consume('a')
  await limiter.consume('a')
  await limiter.refund(decision)
  await limiter.setLimit('api', { limit: 9 })
  store.decide = () => Promise.reject(new Error('gone'))
  await limiter.consume('b')
  store.decide = decide
  await advance(2000)
  expect([...new Set(events.map(({ type, at }) => `${type} ${at}`))].sort()).toEqual(
    ['allowed', 'control', 'refused', 'settled', 'shadow-refused', 'store-down', 'store-up', 'threshold'].map(
      (type) => `${type} 1234`,
    ),
  )
})
