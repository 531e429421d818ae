import { createLimiter, RateLimitError } from 'slidegate'
import { describe, expect, test, vi } from 'vitest'
import { advance, STORES, sleep, upTo, useFakeClock, watch } from './rig.js'

useFakeClock()

describe.for(STORES)('run, %s', ([, makeStore]) => {
  const limiterOf = (options) =>
    createLimiter({ name: 'jobs', store: makeStore(), clock: Date.now, ...options })

  test('gives the work its decision, and rejects a refusal without doing the work', async () => {
    const limiter = limiterOf({ limit: 3, window: '1m' })
    expect(await limiter.run('key', ({ remaining }) => remaining, { cost: 2 })).toBe(1)
    const work = vi.fn()
    const error = await limiter.run('key', work, { cost: 2 }).catch((error) => error)
    expect(error).toBeInstanceOf(RateLimitError)
    expect(error.decision).toMatchObject({ reason: 'limit', retryAfterMs: 60_000 })
    expect(work).not.toHaveBeenCalled()
  })

  test('does no work and spends nothing if it is aborted while the store is asked', async () => {
    const rules = [
      { name: 'slots', concurrency: 1 },
      { name: 'calls', limit: 1, window: '1m' },
    ]
    const limiter = createLimiter({ store: makeStore(), rules })
    const [work, controller] = [vi.fn(), new AbortController()]
    const running = limiter.run('key', work, { signal: controller.signal })
    controller.abort(new Error('left'))
    await expect(running).rejects.toThrow('left')
    expect(work).not.toHaveBeenCalled()
    expect(await limiter.run('key', () => 'had room')).toBe('had room')
  })

  test('frees the slot of work that throws, and keeps its charge', async () => {
    const rules = [
      { name: 'slots', concurrency: 1 },
      { name: 'calls', limit: 5, window: '1m' },
    ]
    const limiter = createLimiter({ store: makeStore(), rules })
    await expect(limiter.run('key', () => Promise.reject(new Error('failed')))).rejects.toThrow('failed')
    expect(await limiter.run('key', (decision) => decision)).toMatchObject({ rule: 'calls', remaining: 3 })
  })

  test('holds a slot for as long as the work lasts, a refund notwithstanding', async () => {
    const limiter = limiterOf({ concurrency: 1 })
    const long = watch(limiter.run('key', (decision) => limiter.refund(decision).then(() => sleep(120_000))))
    await advance(119_000)
    await expect(limiter.run('key', () => {})).rejects.toMatchObject({ decision: { reason: 'concurrency' } })
    await advance(1000)
    expect(long.state).toBe('resolved')
    expect(await limiter.run('key', () => 'ran')).toBe('ran')
  })

  test('with maxWait, work takes each slot as it is freed, in order', async () => {
    const limiter = limiterOf({ concurrency: 2 })
    const started = []
    const startMs = Date.now()
    const work = (index) => sleep(100, started.push([index, Date.now() - startMs]))
    const runs = upTo(7).map((index) => watch(limiter.run('key', () => work(index), { maxWait: 250 })))
    await advance(1000)
    expect(started).toEqual(upTo(6).map((index) => [index, Math.floor(index / 2) * 100]))
    expect(runs[6]).toMatchObject({ afterMs: 250, error: { decision: { reason: 'concurrency' } } })
  })

  test('a signal ends the wait, and nothing is spent', async () => {
    const limiter = limiterOf({ limit: 1, window: '1s' })
    await limiter.consume('key')
    const controller = new AbortController()
    const aborted = watch(limiter.run('key', () => {}, { maxWait: '5s', signal: controller.signal }))
    await advance(10)
    controller.abort()
    await advance(1000)
    expect(aborted).toMatchObject({ afterMs: 10, error: { name: 'AbortError' } })
    expect(await limiter.peek('key')).toMatchObject({ remaining: 1 })
  })

  test('the work may settle its own cost', async () => {
    const limiter = limiterOf({ limit: 100, window: '1m' })
    await limiter.run('key', (decision) => limiter.settle(decision, { cost: 7 }), { cost: 50 })
    expect(await limiter.peek('key')).toMatchObject({ remaining: 93 })
  })
})

test.for(['consume', 'wait'])('under a concurrency rule, %s rejects and names run', async (method) => {
  await expect(createLimiter({ concurrency: 1 })[method]('key')).rejects.toThrow('Use run(key, work)')
})
