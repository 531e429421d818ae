import { describe, expect, it } from 'vitest'
import { readAdvice } from '../src/advice.js'
import { createServerClock, parseHttpDate } from '../src/server-clock.js'

const NOW_MS = Date.UTC(2030, 0, 1)
const read = (headers: Record<string, string>, status = 200) =>
  readAdvice(new Response(null, { status, headers }), NOW_MS)

describe('rate-limit headers', () => {
  const trio = (prefix: string, reset: number) => ({
    [`${prefix}-limit`]: '20',
    [`${prefix}-remaining`]: '7',
    [`${prefix}-reset`]: `${reset}`,
  })

  it.each([
    trio('x-ratelimit', NOW_MS + 37_000),
    trio('x-ratelimit', NOW_MS / 1000 + 37),
    trio('x-ratelimit', 37),
    trio('x-rate-limit', 37),
    { ...trio('ratelimit', 37), 'ratelimit-limit': '20, 20;w=60' },
    { ratelimit: 'limit=20, remaining=7, reset=37', 'ratelimit-policy': '20;w=60' },
    { ratelimit: '"a,b;c"; r=7; t=37', 'ratelimit-policy': '"a,b;c"; q=20; w=60; pk=:YQ==:' },
    { ratelimit: '"api";r=soon', ...trio('x-ratelimit', 37) },
    {
      ratelimit: '"busy";r=0, "api";r=7;t=37',
      'ratelimit-policy': '"api";q=20;w=60, "busy";q=5;qu="concurrent-requests"',
    },
  ])('reads %o', (headers) => {
    expect(read(headers).quotas).toMatchObject([
      { label: expect.stringMatching(/^20 /), remaining: 7, reset: { inMs: 37_000 } },
    ])
  })

  it.each(['', '-1', 'many', '1e3', '0x10', '3, 4'])('ignores a Remaining of %j', (remaining) => {
    expect(read({ 'x-ratelimit-remaining': remaining }).quotas).toEqual([])
  })

  it('takes Retry-After on a success for information', () => {
    expect(read({ 'retry-after': '30' }).askedWaitMs).toBeUndefined()
  })

  it('waits for the last of the exhausted policies', () => {
    expect(read({ ratelimit: '"a";r=0;t=5, "b";r=0;t=9, "c";r=1;t=99' }, 429).askedWaitMs).toBe(9000)
  })
})

describe('the server clock', () => {
  it.each(['Tue, 01 Jan 2030 00:00:00 GMT', 'Tuesday, 01-Jan-30 00:00:00 GMT', 'Tue Jan  1 00:00:00 2030'])(
    'reads %s as GMT',
    (text) => expect(parseHttpDate(text)).toBe(NOW_MS),
  )

  const dated = (unixMs: number) => new Headers({ date: new Date(unixMs).toUTCString() })

  it('keeps the best estimate that Date has allowed', () => {
    const clock = createServerClock()
    clock(dated(NOW_MS), 0, 10)
    expect(clock(dated(NOW_MS), 900, 910)).toBeCloseTo(NOW_MS + 900, 0)
  })

  it('follows a clock that is set back', () => {
    const clock = createServerClock()
    clock(dated(NOW_MS), 0, 10)
    expect(clock(dated(NOW_MS - 5000), 20, 30)).toBe(NOW_MS - 5000)
  })
})
