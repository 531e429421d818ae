import { createLimiter, memoryStore } from 'slidegate'
import { rateLimit } from 'slidegate/express'
import { expect, test, vi } from 'vitest'

const rule = { limit: 1, window: '1m' }

test.each([
  ['15 minutes', 900_000],
  ['15min', 900_000],
  ['1 Hour', 3_600_000],
  ['1H', 3_600_000],
  ['1h30m', 5_400_000],
  ['1 day 12 hrs', 129_600_000],
  ['1w', 604_800_000],
  ['PT1M', 60_000],
  ['P1DT1.5S', 86_401_500],
  ['500MS', 500],
  [' 900000\n', 900_000],
  [60_000n, 60_000],
])('a window of %s is %i ms', async (window, windowMs) => {
  expect(await createLimiter({ limit: 1, window }).peek('key')).toMatchObject({ windowMs })
})

test.each([
  ['1M', /ambiguous: write '1m'/],
  ['1 month', /'30d'.*period/],
  ['P1M', /'30d'.*period/],
  ['1y', /vary in length/],
  ...[
    '',
    'm',
    '1h30',
    '1m1m',
    '30m1h',
    '-1m',
    '1e3',
    '1,5h',
    '1.5',
    '1.2.3s',
    'P',
    'PT',
    '5 mice',
    '0s',
    [5000],
  ].map((junk) => [junk, /Use whole milliseconds/]),
])('a window of %j is refused', (window, message) => {
  expect(() => createLimiter({ limit: 1, window })).toThrow(message)
})

test.each([100, '100', ' 100 ', 100n])('a limit of %s is 100', async (limit) => {
  const limiter = createLimiter({ limit, window: '1m' })
  expect(await limiter.consume('key', { cost: '40' })).toMatchObject({ limit: 100, remaining: 60 })
})

test.each([
  '',
  ' ',
  '12abc',
  '1e3',
  '0x10',
  '-1',
  '1.5',
  '1,000',
  Number.NaN,
  -1n,
  2n ** 53n,
  null,
  true,
  [[1]],
])('a limit of %s is refused', (limit) =>
  expect(() => createLimiter({ limit, window: '1m' })).toThrow('Use a whole number'),
)

test("another limiter's duration is answered with its unit, and a small bare number is warned of", () => {
  expect(() => rateLimit({ limit: 1, duration: 60 })).toThrow("Use window, with a unit: '60s'")
  const logger = { warn: vi.fn() }
  for (const window of [1000, '60ms', '1s']) rateLimit({ limit: 1, window, logger })
  rateLimit({ limit: 1, window: 60, logger })
  createLimiter({ ...rule, blockFor: '900', logger })
  expect(logger.warn.mock.calls).toEqual([
    [expect.stringMatching(/window is 60, .* milliseconds. Write '60s'/)],
    [expect.stringContaining('blockFor is 900')],
  ])
})

test.each([
  [true, [1800, 3600, '3600', 7200, 86_400, 604_800, 2_592_000]],
  [false, [1500, 3000, 60_000, 900_000, 3_600_000, 86_400_000, '3600ms']],
])('a longer number that is round only as seconds warns: %s', async (warns, lengths) => {
  for (const length of lengths) {
    const logger = { warn: vi.fn() }
    const limiter = createLimiter({ limit: 1, window: length, controls: true, logger })
    await limiter.ban({ caller: 'ann' }, { for: length })
    const options = logger.warn.mock.calls.map(([text]) => text.split(' ')[1])
    expect([length, options]).toEqual([length, warns ? ['window', 'for'] : []])
  }
})

test('a key is its text, however it is given', async () => {
  const limiter = createLimiter({ limit: 9, window: '1m' })
  for (const key of [7, '7', 7n, { toString: () => '7' }]) await limiter.consume(key)
  expect(await limiter.peek(7)).toMatchObject({ remaining: 5 })
  for (const key of [[7], new Map(), Promise.resolve(7), Buffer.from([0xff]), null])
    await expect(limiter.consume(key)).rejects.toThrow('key is')
  for (const key of [{}, Object.create(null)])
    await expect(limiter.consume(key)).rejects.toThrow('Pass { key }')
})

test('an option that would be ignored is rejected', async () => {
  const [limiter, other] = [createLimiter(rule), createLimiter(rule)]
  expect(await limiter.peek('key', { cost: 2 })).toMatchObject({ reason: 'never' })
  const decision = await limiter.consume('key')
  await expect(limiter.peek('key', { junk: 1 })).rejects.toThrow('unknown option junk')
  await expect(other.refund(decision)).rejects.toThrow("this limiter's")
  expect(await limiter.peek('key')).toMatchObject({ remaining: 0 })
})

test('resetAll forgets counts and lockouts in memory, and rejects on a shared store', async () => {
  const limiter = createLimiter({ ...rule, blockFor: '1h' })
  for (const key of ['a', 'a', 'b']) await limiter.consume(key)
  await limiter.resetAll()
  for (const key of ['a', 'b']) expect(await limiter.consume(key)).toMatchObject({ allowed: true })

  const shared = { ...rule, name: 'a', store: { ...memoryStore(), inProcess: false } }
  await expect(createLimiter(shared).resetAll()).rejects.toThrow('resetAll')
  await expect(rateLimit(shared).resetAll()).rejects.toThrow('resetAll')
})
