import { createLedger, createLimiter, digest, memoryStore } from 'slidegate'
import { redisStore } from 'slidegate/redis'
import { expect, test, vi } from 'vitest'

/** A limiter with room for about a hundred keys. */
function capped(options = {}) {
  const clock = { now: 0 }
  const evictions = []
  const warn = vi.fn()
  const limiter = createLimiter({
    name: 'rule',
    limit: 3,
    window: '1m',
    store: memoryStore({ maxBytes: 25_000 }),
    clock: () => clock.now,
    logger: { warn },
    onEvent: (event) => event.type === 'evicted' && evictions.push(event),
    ...options,
  })
  async function flood(name, count, cost = 1) {
    for (let i = 0; i < count; i++) await limiter.consume(`${name}${i}`, { cost })
  }
  const remaining = async (key) => (await limiter.peek(key)).remaining
  return { limiter, clock, evictions, warn, flood, remaining }
}

test('a flood of new keys frees nobody who is exhausted or being refused', async () => {
  const { limiter, flood, remaining, evictions, warn } = capped()
  await limiter.consume('exhausted', { cost: 3 })
  await flood('refused', 1, 2)
  await flood('refused', 1, 2)
  await flood('new', 5000)
  expect([await remaining('exhausted'), await remaining('refused0'), await remaining('new0')]).toEqual([
    0, 1, 3,
  ])
  expect(evictions.length).toBeGreaterThan(4800)
  expect(evictions[0]).toEqual({ type: 'evicted', rule: 'rule', at: 0 })
  expect(warn.mock.calls).toEqual([[expect.stringContaining('maxBytes')]])
})

test('exhausted keys go when they alone fill the cap, and locked-out ones after them', async () => {
  const { flood, remaining, limiter } = capped({ blockFor: '1h' })
  await flood('locked', 1, 3)
  await flood('locked', 1, 3)
  await flood('exhausted', 500, 3)
  expect([await remaining('exhausted0'), await remaining('exhausted499')]).toEqual([3, 0])
  expect(await limiter.peek('locked0')).toMatchObject({ reason: 'blocked' })
})

test('expired keys go first, exhausted ones too, and silently', async () => {
  const { clock, flood, remaining, evictions } = capped()
  await flood('exhausted', 30, 3)
  await flood('old', 200)
  evictions.length = 0
  clock.now = 60_000
  await flood('new', 80)
  expect([evictions, await remaining('new0')]).toEqual([[], 2])
})

test('keys whose hits have all been refunded take no room', async () => {
  const { limiter, flood, remaining, evictions } = capped({ limit: 1 })
  await flood('exhausted', 1)
  for (let i = 0; i < 1000; i++) await limiter.refund(await limiter.consume(`refunded${i}`))
  expect([evictions, await remaining('exhausted0')]).toEqual([[], 0])
})

test('nor do refunded keys that had a whole log, so they evict no live key', async () => {
  const { limiter, flood, remaining, evictions } = capped()
  await flood('live', 1)
  for (let i = 0; i < 1000; i++) await limiter.refund(await limiter.consume(`refunded${i}`, { cost: 2 }))
  expect([evictions, await remaining('live0')]).toEqual([[], 2])
})

test('a lockout does not outlast the refund of a charge that caused it', async () => {
  const { limiter, flood } = capped({ limit: 2, blockFor: '1h' })
  const [first] = [await limiter.consume('key0'), await limiter.consume('key0')]
  await flood('key', 1)
  expect(await limiter.peek('key0')).toMatchObject({ reason: 'blocked' })
  await limiter.refund(first)
  expect(await limiter.peek('key0')).toMatchObject({ allowed: true, remaining: 1 })
})

test('a lifted lockout keeps no expired key from going first', async () => {
  const { limiter, clock, flood, evictions } = capped({ blockFor: '1h' })
  await flood('locked', 1, 3)
  await flood('locked', 1, 3)
  await limiter.reset('locked0')
  await flood('old', 80)
  clock.now = 120_000
  await flood('new', 80)
  expect(evictions).toEqual([])
})

test('each rule has a cap of its own', async () => {
  const store = memoryStore({ maxBytes: 25_000 })
  const [quiet, flooded] = [capped({ store, name: 'quiet' }), capped({ store })]
  await quiet.flood('key', 1)
  await flooded.flood('key', 1000)
  expect(await quiet.remaining('key0')).toBe(2)
})

test('a log that grows is weighed again', async () => {
  const { clock, flood, evictions } = capped({ limit: 1000 })
  for (; clock.now < 300; clock.now++) await flood('busy', 10)
  expect(evictions.length).toBeGreaterThan(0)
})

test('the default cap holds 16,000 full windows of 600', () => {
  const store = memoryStore()
  const quota = { id: 'rule', name: 'rule', windowMs: 60_000, blockMs: 0, shadow: false }
  const onEvict = vi.fn()
  for (let key = 0; key < 16_000; key++) {
    const buckets = [{ quota, subject: `key${key}`, limit: 600, cost: 1 }]
    for (let hit = 0; hit < 600; hit++) store.decide(buckets, 'charge', { now: 0, onEvict })
  }
  expect(onEvict).not.toHaveBeenCalled()
})

test('a ledger over a shelf of your own sees no key, and its failure is an outage', async () => {
  const load = vi.fn(() => JSON.parse('{'))
  const store = createLedger({ load, save() {} })
  const limiter = createLimiter({ name: 'own', limit: 1, window: '1m', store, logger: false })
  expect(await limiter.consume('secret')).toMatchObject({ allowed: true, degraded: true })
  expect(load.mock.calls[0]).toMatchObject([{ subject: digest('secret') }])
})

test("outageMaxBytes caps a rule's outage record", async () => {
  const store = redisStore({
    client: { run: () => Promise.reject(new Error('down')) },
    outageMaxBytes: 25_000,
  })
  const { flood, remaining, warn } = capped({ store })
  await flood('key', 200)
  expect([await remaining('key0'), await remaining('key199')]).toEqual([3, 2])
  expect(warn).toHaveBeenLastCalledWith(expect.stringContaining('outageMaxBytes'))
})
