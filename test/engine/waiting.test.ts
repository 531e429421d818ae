import { AsyncLocalStorage } from 'node:async_hooks'
import { createLimiter } from 'slidegate'
import { describe, expect, test, vi } from 'vitest'
import { advance, farServer, STORES, serve, sleep, upTo, useFakeClock, watch } from './rig.js'

useFakeClock()

const IP = '203.0.113.1'

describe.for(STORES)('%s', ([, makeStore]) => {
  const base = () => ({ name: 'api', store: makeStore(), clock: Date.now })

  test('keys that have room are admitted, however many wait for another or for the store', async () => {
    const limiter = createLimiter({ ...base(), limit: 1, window: '1h', maxQueue: 100 })
    await limiter.consume('busy')
    const waiters = upTo(101).map(() => watch(limiter.wait('busy')))
    const idle = upTo(150).map((i) => watch(limiter.wait(`idle ${i}`)))
    await advance(0)
    expect(new Set(idle.map(({ state }) => state))).toEqual(new Set(['resolved']))
    expect(waiters.map(({ error }) => error?.name)).toEqual([...Array(100), 'QueueFullError'])
  })

  test('a higher plan does not wait behind a lower one on the same count', async () => {
    const limiter = createLimiter({ ...base(), by: 'all', limit: 2, window: '10s', plans: { pro: 4 } })
    const wait = (plan) => watch(limiter.wait({ id: 'a', plan }))
    const first = await limiter.consume({ id: 'a' })
    const calls = ['free', 'free', 'free', 'pro', 'pro', 'pro'].map(wait)
    await advance(5000)
    await limiter.refund(first)
    await advance(20_000)
    expect(calls.map(({ afterMs }) => afterMs)).toEqual([0, 10_000, 15_000, 0, 0, 5000])
  })

  test('a wait under a lowered limit is known to end when that lapses', async () => {
    const limiter = createLimiter({ ...base(), limit: 5, period: 'month', controls: true })
    await limiter.consume('a', { cost: 2 })
    await limiter.setLimit('api', { limit: 2, for: '1h' })
    await limiter.override('api', 'a', { limit: 2, for: '1m' })
    expect(await limiter.peek('a')).toMatchObject({
      retryAfterMs: 3_600_000,
      resetAt: Date.now() + 3_600_000,
    })
    const waiting = watch(limiter.wait('a', { maxWait: '2h' }))
    await advance(3_600_000)
    expect(waiting).toMatchObject({ state: 'resolved', afterMs: 3_600_000 })
  })

  test("each waiter's event runs in its own async context", async () => {
    const [context, seen] = [new AsyncLocalStorage(), []]
    const onEvent = ({ callerId }) => seen.push([callerId, context.getStore()])
    const limiter = createLimiter({ ...base(), by: 'all', limit: 1, window: '1s', onEvent })
    for (const id of 'abcd') void context.run(id, () => limiter.wait({ id }))
    await advance(4000)
    expect(seen).toEqual([...'abcd'].map((id) => [id, id]))
  })

  test('a waiter stays who it was, though the app uses its caller object again', async () => {
    const limiter = createLimiter({ ...base(), limit: 1, window: '1s', by: 'caller' })
    const caller = { id: 'ann' }
    await limiter.consume(caller)
    const waiting = watch(limiter.wait(caller))
    caller.id = 'bob'
    await advance(1100)
    expect(waiting.value.allowed).toBe(true)
    expect([(await limiter.peek('ann')).used, (await limiter.peek('bob')).used]).toEqual([1, 0])
  })

  test.for([0, '100ms'])(
    'refunds lift the lockout that they caused, with a maxWait of %s',
    async (maxWait) => {
      const options = { ...base(), limit: 2, window: '1m', blockFor: '15m', maxWait }
      const { send } = serve({ ...options, refundWhen: (status) => status === 200 }, () =>
        sleep(500).then(() => new Response()),
      )
      const sent = upTo(3).map(() => watch(send()))
      await advance(2000)
      expect(sent.map(({ value }) => value.status)).toEqual([200, 200, 429])
      const next = watch(send())
      await advance(500)
      expect(next.value.status).toBe(200)
    },
  )

  test('so do the refunds of calls that were admitted by wait', async () => {
    const limiter = createLimiter({ ...base(), limit: 2, window: '1m', blockFor: '15m' })
    const admitted = [await limiter.wait('key'), await limiter.wait('key')]
    expect(await limiter.consume('key')).toMatchObject({ retryAfterMs: 900_000 })
    for (const decision of admitted) await limiter.refund(decision)
    expect(await limiter.consume('key')).toMatchObject({ allowed: true })
  })

  test("one member's settlement wakes another who waits for the pool", async () => {
    const limiter = createLimiter({ ...base(), by: 'pool', limit: 1000, period: 'month' })
    const first = await limiter.consume({ id: 'ann', pool: 'acme' }, { cost: 600 })
    const second = watch(limiter.wait({ id: 'bob', pool: 'acme' }, { cost: 600 }))
    await advance(100)
    await limiter.settle(first, { cost: 10 })
    await advance(0)
    expect(second).toMatchObject({ afterMs: 100, value: { allowed: true, remaining: 390 } })
  })

  test.for([
    ['a reset', (limiter) => limiter.reset('api', { ip: IP }), 200],
    ['an override', (limiter) => limiter.override('api', { ip: IP }, { limit: 100 }), 200],
    ['a ban', (limiter) => limiter.ban({ ip: IP }, { for: '1h' }), 429],
  ])('%s reaches a held request at once', async ([, change, status]) => {
    const { limiter, send } = serve({ ...base(), limit: 1, window: '10s', maxWait: '12s', controls: true })
    await send()
    const held = watch(send())
    await advance(100)
    await change(limiter)
    await advance(0)
    expect(held).toMatchObject({ afterMs: 100, value: { status } })
  })

  test('calls with keys of their own keep their order at a bucket that they share', async () => {
    const options = base()
    const decide = vi.spyOn(options.store, 'decide')
    const limiter = createLimiter({ ...options, by: 'all', limit: 10, window: 20, logger: false })
    const order = []
    for (const index of upTo(1000)) limiter.wait(`key ${index}`).then(() => order.push(index))
    await advance(2100)
    expect(order).toEqual(upTo(1000))
    expect(decide.mock.calls.length).toBeLessThan(1300)
  })

  test('a call rejects at once if the line ahead of it is longer than its maxWait', async () => {
    const limiter = createLimiter({ ...base(), limit: 1, window: '1h' })
    await limiter.consume('key')
    const patient = watch(limiter.wait('key'))
    await advance(10)
    const hasty = watch(limiter.wait('key', { maxWait: '1s' }))
    await advance(0)
    expect(hasty).toMatchObject({ afterMs: 0, error: { name: 'TimeoutError' } })
    expect(patient.state).toBe('pending')
  })

  test("one client's long line gives way to another client", async () => {
    const { send } = serve({ ...base(), limit: 25, window: '1s', maxWait: '5s', maxQueue: 100 })
    const flood = upTo(125).map(() => watch(send('203.0.113.1')))
    await advance(10)
    const other = upTo(26).map(() => watch(send('203.0.113.2')))
    await advance(6000)
    expect(other.filter(({ value }) => value.status !== 200)).toEqual([])
    expect(flood.map(({ value }) => value.status)).toEqual([...Array(124).fill(200), 429])
  })

  test('a refund through one limiter wakes those who wait in another on the same store', async () => {
    const options = { ...base(), limit: 1, window: '1h' }
    const [one, other] = [createLimiter(options), createLimiter(options)]
    const decision = await one.consume('key')
    const waiting = watch(other.wait('key'))
    await advance(10)
    await one.refund(decision)
    await advance(0)
    expect(waiting).toMatchObject({ state: 'resolved', afterMs: 10 })
  })
})

test.for([
  ['reset', (limiter) => limiter.reset('api', { ip: IP }), 200],
  ['override', (limiter) => limiter.override('api', { ip: IP }, { limit: 100 }), 200],
  ['addition', (limiter) => limiter.override('api', { ip: IP }, { add: 1 }), 200],
  ['changed limit', (limiter) => limiter.setLimit('api', { limit: 2 }), 200],
  ['ban', (limiter) => limiter.ban({ ip: IP }, { for: '1h' }), 429],
])("another process's %s reaches a held request within two seconds", async ([, change, status]) => {
  const connect = farServer()
  const options = { name: 'api', limit: 1, window: '10s', maxWait: '12s', controls: true }
  const [here, there] = [serve({ ...options, store: connect() }), serve({ ...options, store: connect() })]
  await here.send()
  const held = watch(here.send())
  await advance(100)
  await change(there.limiter)
  await advance(2000)
  expect(held).toMatchObject({ value: { status } })
})
