import { createLimiter, type DecisionEvent, topCallers } from 'slidegate'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'

beforeEach(() => void vi.useFakeTimers({ now: 0 }))
afterEach(() => void vi.useRealTimers())

const event = (who: object, type = 'allowed') =>
  ({ type, rule: 'api', decision: {}, ...who }) as DecisionEvent

test('ranks callers, and counts an IPv6 client as one', () => {
  const top = topCallers()
  for (const ip of ['2001:db8::1', '2001:db8::2']) top(event({ ip }))
  top(event({ callerId: 'acme', ip: '192.0.2.1' }, 'refused'))
  top({ type: 'store-down', cause: '' })
  const acme = { callerId: 'acme', count: 1 }
  expect(top.list()).toEqual([
    { rule: 'api', heaviest: [{ ip: '2001:db8::2', count: 2 }, acme], mostRefused: [acme] },
  ])
})

test('forgets what has left the window', () => {
  const top = topCallers({ window: '5m' })
  top(event({ callerId: 'a' }))
  vi.advanceTimersByTime(299_000)
  top(event({ callerId: 'a' }))
  expect(top.list()[0]?.heaviest).toEqual([{ callerId: 'a', count: 2 }])
  vi.advanceTimersByTime(61_000)
  expect(top.list()[0]?.heaviest).toEqual([{ callerId: 'a', count: 1 }])
  vi.advanceTimersByTime(300_000)
  expect(top.list()).toEqual([])
})

test('finds a heavy caller in a flood of others', () => {
  const top = topCallers({ size: 10 })
  for (let i = 0; i < 20_000; i++) top(event({ callerId: i % 10 ? `once-${i}` : 'heavy' }))
  const { heaviest = [] } = top.list()[0] ?? {}
  expect(heaviest.length).toBeLessThanOrEqual(10)
  expect(heaviest[0]?.callerId).toBe('heavy')
  expect(heaviest[0]?.count).toBeGreaterThan(1800)
  expect(heaviest[0]?.count).toBeLessThanOrEqual(2000)
})

test.for([
  [56, 1],
  [64, 2],
])("groups IPv6 clients by their limiter's ipv6Prefix of %i", async ([ipv6Prefix, clients]) => {
  const top = topCallers()
  const limiter = createLimiter({ by: 'ip', limit: 9, window: '1m', ipv6Prefix, onEvent: top })
  for (const ip of ['2001:db8:0:1::1', '2001:db8:0:1::2', '2001:db8:0:2::1']) await limiter.consume({ ip })
  expect(top.list()[0]?.heaviest).toHaveLength(clients)
})
