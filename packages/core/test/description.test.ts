import { describePolicy } from 'slidegate'
import { expect, test } from 'vitest'

const never = () => expect.unreachable()

test('a policy is plain JSON, with what functions decide marked as variable', () => {
  const policy = describePolicy({
    identify: never,
    rules: [
      { name: 'api', by: 'pool', limit: '100', window: '1 hour', match: '/v1/*', plans: { pro: Infinity } },
      {
        name: 'login',
        by: ['ip', never],
        limit: never,
        window: '1m',
        cost: never,
        skip: never,
        blockFor: '1h',
      },
      { name: 'slots', by: 'caller', concurrency: 2, shadow: true },
    ],
  })
  expect(JSON.parse(JSON.stringify(policy))).toStrictEqual(policy)
  expect(policy).toMatchObject({
    rules: [
      {
        limit: 100,
        windowMs: 3_600_000,
        by: ['pool'],
        match: ['/v1/*'],
        plans: { pro: 'unlimited' },
        skip: null,
      },
      {
        limit: 'variable',
        by: ['ip', 'variable'],
        cost: 'variable',
        skip: 'variable',
        blockForMs: 3_600_000,
      },
      { limit: 2, windowMs: null, shadow: true },
    ],
    preflight: { limit: 600, windowMs: 60_000 },
  })
})

test('a bad rule throws', () => {
  expect(() => describePolicy({ limit: 1, window: 'soon' })).toThrow("window is 'soon'")
})

test("periods are described, and so are createLimiter's rules", () => {
  const rules = [
    { name: 'monthly', limit: 9, period: 'month', timeZone: 'Asia/Almaty', plans: { pro: 99 } },
  ] as const
  expect(describePolicy({ rules })).toMatchObject({
    rules: [{ windowMs: null, period: 'month', timeZone: 'Asia/Almaty', by: ['caller'], plans: { pro: 99 } }],
    preflight: null,
  })
})
