import { metrics } from '@opentelemetry/api'
import { Hono } from 'hono'
import { Redis } from 'ioredis'
import { createLimiter, memoryStore } from 'slidegate'
import { rateLimit } from 'slidegate/hono'
import { otelMetrics } from 'slidegate/otel'
import { redisStore } from 'slidegate/redis'
import { expect, onTestFinished, test } from 'vitest'
import { startMetrics } from './recipes/metrics.js'
import { startRedis } from './support/redis-server.js'

const clientIp = () => '192.0.2.1'
const NO_OUTAGE = Object.fromEntries(
  ['down', 'outages', 'recoveries'].map((name) => [`slidegate.store.${name}`, [{ value: 0 }]]),
)
const ONE_AN_HOUR = { limit: 1, window: '1h' }

test('counts decisions by rule and outcome', async () => {
  const { meterProvider, read } = startMetrics()
  const rules = [
    { name: 'api', match: '/api', limit: 3, window: '1h' },
    { name: 'trial', match: '/api', ...ONE_AN_HOUR, shadow: true },
    { name: 'export', match: '/export', ...ONE_AN_HOUR, cost: 2 },
  ]
  const app = new Hono().use(rateLimit({ rules, clientIp, onEvent: otelMetrics({ meterProvider }) }))
  for (const path of ['/api', '/api', '/api', '/api', '/export', '/uncounted']) await app.request(path)

  expect(await read()).toEqual({
    ...NO_OUTAGE,
    'slidegate.decisions': [
      { rule: 'api', outcome: 'allowed', degraded: false, value: 3 },
      { rule: 'trial', outcome: 'shadow-refused', reason: 'limit', degraded: false, value: 3 },
      { rule: 'api', outcome: 'refused', reason: 'limit', degraded: false, value: 1 },
      { rule: 'export', outcome: 'refused', reason: 'never', degraded: false, value: 1 },
    ],
    'slidegate.units.charged': [
      { rule: 'api', value: 3 },
      { rule: 'trial', value: 1 },
    ],
  })
})

test('the series of outages are at 0 before any event, so that the first one shows as an increase', async () => {
  const { meterProvider, read } = startMetrics()
  otelMetrics({ meterProvider })
  expect(await read()).toEqual(NO_OUTAGE)
})

test('units charged less units refunded is what each rule has counted', async () => {
  const { meterProvider, read } = startMetrics()
  const rules = [
    { name: 'calls', limit: 3, window: '1h' },
    { name: 'tokens', limit: 1000, window: '1h' },
    { name: 'slots', concurrency: 5 },
  ]
  const limiter = createLimiter({ rules, onEvent: otelMetrics({ meterProvider }) })
  const spend = (tokens) =>
    limiter.run('key', (decision) => limiter.settle(decision, { cost: { tokens } }), {
      cost: { tokens: 100 },
    })
  await limiter.run('key', limiter.refund, { cost: { tokens: 7 } })
  for (const tokens of [40, 100, 250]) await spend(tokens)
  await expect(spend(1)).rejects.toThrow()

  expect(await read()).toMatchObject({
    'slidegate.units.charged': [
      { rule: 'calls', value: 4 },
      { rule: 'tokens', value: 457 },
    ],
    'slidegate.units.refunded': [
      { rule: 'calls', value: 1 },
      { rule: 'tokens', value: 457 - (40 + 100 + 250) },
    ],
  })
})

test('makes no label of a caller, its address or its path', async () => {
  const { meterProvider, read } = startMetrics()
  const app = new Hono().use(
    rateLimit({
      name: 'api',
      by: 'caller',
      ...ONE_AN_HOUR,
      identify: ({ path }) => ({ id: path, plan: path, pool: path }),
      clientIp: ({ path }) => `192.0.2.${path.slice(1)}`,
      onEvent: otelMetrics({ meterProvider }),
    }),
  )
  for (let i = 0; i < 100; i++) await app.request(`/${i % 50}`)

  expect(await read()).toEqual({
    ...NO_OUTAGE,
    'slidegate.decisions': [
      { rule: 'api', outcome: 'allowed', degraded: false, value: 50 },
      { rule: 'api', outcome: 'refused', reason: 'limit', degraded: false, value: 50 },
    ],
    'slidegate.units.charged': [{ rule: 'api', value: 50 }],
  })
})

test('counts a killed Redis as one outage for all its limiters, and then its recovery', async () => {
  const redis = await startRedis()
  const client = new Redis(redis.url, { retryStrategy: () => 20 }).on('error', () => {})
  onTestFinished(() => {
    client.disconnect()
    return redis.stop()
  })
  const { meterProvider, read } = startMetrics()
  const shared = {
    ...ONE_AN_HOUR,
    store: redisStore({ client }),
    // Long enough that a busy machine is not taken for an outage.
    storeTimeout: '2s',
    logger: false,
    onEvent: otelMetrics({ meterProvider }),
  } as const
  const sms = createLimiter({ name: 'sms', ...shared })
  const mail = createLimiter({ name: 'mail', ...shared, onStoreFailure: 'refuse' })

  await sms.consume('before')
  await redis.kill()
  for (const key of ['a', 'b', 'c']) await sms.consume(key)
  await mail.consume('a')

  expect(await read()).toEqual({
    ...NO_OUTAGE,
    'slidegate.decisions': [
      { rule: 'sms', outcome: 'allowed', degraded: false, value: 1 },
      { rule: 'sms', outcome: 'allowed', degraded: true, value: 3 },
      { rule: 'mail', outcome: 'refused', reason: 'unavailable', degraded: true, value: 1 },
    ],
    'slidegate.units.charged': [{ rule: 'sms', value: 4 }],
    'slidegate.store.outages': [{ value: 1 }],
    'slidegate.store.down': [{ value: 1 }],
  })

  await redis.start()
  await expect.poll(read, { timeout: 20_000 }).toMatchObject({
    'slidegate.store.outages': [{ value: 1 }],
    'slidegate.store.recoveries': [{ value: 1 }],
    'slidegate.store.down': [{ value: 0 }],
  })
})

test('counts each eviction under its rule', async () => {
  const { meterProvider, read } = startMetrics()
  const limiter = createLimiter({
    name: 'sms',
    ...ONE_AN_HOUR,
    store: memoryStore({ maxBytes: 65_536 }),
    logger: false,
    onEvent: otelMetrics({ meterProvider }),
  })
  const keys = Array.from({ length: 2000 }, (_, i) => i)
  for (const key of keys) await limiter.consume(key)
  const forgotten = (await Promise.all(keys.map((key) => limiter.peek(key)))).filter(({ allowed }) => allowed)

  expect((await read())['slidegate.evictions']).toEqual([{ rule: 'sms', value: forgotten.length }])
})

test('finds an SDK that is registered after the listener was made and used', async () => {
  const limiter = createLimiter({ ...ONE_AN_HOUR, onEvent: otelMetrics() })
  await limiter.consume('key')

  const { meterProvider, read } = startMetrics()
  metrics.setGlobalMeterProvider(meterProvider)
  onTestFinished(() => metrics.disable())
  await limiter.consume('key')

  expect(await read()).toEqual({
    ...NO_OUTAGE,
    'slidegate.decisions': [
      { rule: 'default', outcome: 'refused', reason: 'limit', degraded: false, value: 1 },
    ],
  })
})

test('rejects a bad option at once', () => {
  expect(() => otelMetrics({ meterProvider: {} as never })).toThrow(/meterProvider.*Pass a MeterProvider/)
  expect(() => otelMetrics({ meter: {} } as never)).toThrow(/meter\b/)
})
