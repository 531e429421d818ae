import { createGate } from 'slidegate'
import { expect, test, vi } from 'vitest'

/** A request is just its headers, and comes from a balancer. */
const framework = {
  method: () => 'GET',
  path: () => '/',
  header: (headers, name) => headers[name],
  peer: () => '10.0.0.1',
  proxy: () => undefined,
  hasLeft: () => false,
}

test('a proxy that appears after much traffic is warned of, and its exempt address never exempts', () => {
  const warn = vi.fn()
  const gate = createGate(framework, { limit: 500, window: '1h', exemptIps: '10.0.0.0/8', logger: { warn } })
  const send = (count, headers) =>
    Array.from({ length: count }, () => gate.check(headers)?.decision.remaining)

  expect(new Set(send(1050, {}))).toEqual(new Set([undefined]))
  expect(send(100, { 'x-forwarded-for': '203.0.113.7' })).toEqual(
    Array.from({ length: 100 }, (_, i) => 499 - i),
  )
  expect(warn.mock.calls).toEqual([[expect.stringContaining('X-Forwarded-For was ignored')]])
})
