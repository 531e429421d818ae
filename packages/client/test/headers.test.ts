import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { parseHttpDate, TIME_FORMS } from '../src/forms.js'
import { readOptions } from '../src/options.js'
import { readResponse } from '../src/read-response.js'
import { readHeaders } from '../src/request-headers.js'
import { createServerClock } from '../src/server-clock.js'

const NOW_MS = Date.UTC(2030, 0, 1)
const read = (headers: Record<string, string>, status = 200) =>
  readResponse(status, new Headers(headers), () => NOW_MS, readOptions({}))

describe('rate-limit headers', () => {
  const trio = (prefix: string, reset: number | string) => ({
    [`${prefix}-limit`]: '20',
    [`${prefix}-remaining`]: '7',
    [`${prefix}-reset`]: `${reset}`,
  })

  it.each([
    trio('x-ratelimit', NOW_MS + 37_000),
    trio('x-ratelimit', NOW_MS / 1000 + 37),
    trio('x-ratelimit', 37),
    trio('x-rate-limit', 37),
    trio('x-ratelimit', '2030-01-01T00:00:37.000000Z'),
    trio('x-ratelimit', '2030-01-01T03:00:37+03:00'),
    trio('x-ratelimit', '2030-01-01 00:00:37'),
    trio('x-ratelimit', 'Tue, 01 Jan 2030 00:00:37 GMT, Tue, 01 Jan 2030 00:00:05 GMT'),
    trio('x-ratelimit', '0h0m36.5s500ms'),
    { 'x-ratelimit-limit': '1000, 20', 'x-ratelimit-remaining': '902, 7', 'x-ratelimit-reset': '900, 37' },
    { ratelimit: 'limit=20, remaining=7, reset=37, limit=99, remaining=50, reset=900' },
    { ratelimit: '"default";a=7;w=37', 'ratelimit-policy': '"default";q=20;w=60' },
    { ...trio('ratelimit', 37), 'ratelimit-limit': '20, 20;w=60' },
    { ratelimit: 'limit=20, remaining=7, reset=37', 'ratelimit-policy': '20;w=60' },
    { ratelimit: '"a,b;c"; r=7; t=37', 'ratelimit-policy': '"a,b;c"; q=20; w=60; pk=:YQ==:' },
    { ratelimit: '"api";r=soon', ...trio('x-ratelimit', 37) },
    {
      ratelimit: '"busy";r=0, "api";r=7;t=37',
      'ratelimit-policy': '"api";q=20;w=60, "busy";q=5;qu="concurrent-requests"',
    },
  ])('reads %o', (headers) => {
    expect(read(headers).quotas).toMatchObject([{ size: 20, remaining: 7, reset: { inMs: 37_000 } }])
  })

  it.each(['', '-1', 'many', '1e3', '0x10', '1,000'])('ignores a Remaining of %j', (remaining) => {
    expect(read({ 'x-ratelimit-remaining': remaining }).quotas).toEqual([])
  })

  it('takes Retry-After on a success for information', () => {
    expect(read({ 'retry-after': '30' }).askedWaitMs).toBeUndefined()
  })

  it('waits for the last of the exhausted policies', () => {
    expect(read({ ratelimit: '"a";r=0;t=5, "b";r=0;t=9, "c";r=1;t=99' }, 429).askedWaitMs).toBe(9000)
  })
})

describe('arbitrary text', () => {
  const pieces = [
    ...'0 1 60 1893456037 99999999999999999999 . , ; = " \\ / - : T Z e ms s m h r t a w q remaining false'.split(
      ' ',
    ),
    ...[' ', ', ', '2030-01-01T00:00:37', 'Tue, 01 Jan 2030 00:00:37 GMT', '"a";r=0;t=', '__proto__'],
  ]
  const text = fc.oneof(fc.string(), fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 }))
  const settings = readOptions({})
  const { common, specific, retryAfter, shouldRetry } = settings.dialects
  const names = new Set([
    ...['ratelimit', 'ratelimit-policy', 'age', ...retryAfter.map(({ name }) => name), ...shouldRetry],
    ...[...common, ...specific].flatMap(({ counter, limit, name, resets }) =>
      [counter, limit, name, ...resets.map(({ name }) => name)].flatMap((header) => header ?? []),
    ),
  ])
  const isSane = (ms = 0) => Number.isFinite(ms) && ms <= 32 * 86_400_000

  it('gives each form a sane time or none', () => {
    const property = fc.property(fc.oneof(text, fc.string({ unit: 'binary' })), (value) =>
      Object.values(TIME_FORMS).every((readTime) => isSane(readTime(value, NOW_MS)?.inMs)),
    )
    fc.assert(property, { seed: 17, numRuns: 2000 })
  })

  it('gives whole counts and sane waits, whichever headers it is in', () => {
    const headers = fc.array(fc.tuple(fc.constantFrom(...names), text), { maxLength: 60, size: 'max' })
    const property = fc.property(headers, fc.constantFrom(200, 403, 429, 503), (headers, status) => {
      const { quotas, askedWaitMs = 0 } = readResponse(status, new Headers(headers), () => NOW_MS, settings)
      expect(askedWaitMs >= 0 && isSane(askedWaitMs)).toBe(true)
      for (const { remaining, reset } of quotas) {
        expect(Number.isInteger(remaining) && remaining >= 0 && isSane(reset?.inMs)).toBe(true)
      }
    })
    fc.assert(property, { seed: 17, numRuns: 1000 })
  })
})

describe('the server clock', () => {
  it.each(['Tue, 01 Jan 2030 00:00:00 GMT', 'Tuesday, 01-Jan-30 00:00:00 GMT', 'Tue Jan  1 00:00:00 2030'])(
    'reads %s as GMT',
    (text) => expect(parseHttpDate(text)).toBe(NOW_MS),
  )

  const dated = (unixMs: number) => new Date(unixMs).toUTCString()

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

it("reads a call's headers as Headers does, and fails where it does", () => {
  const name = fc.oneof(fc.constantFrom('Accept', 'accept', 'X-Key', 'constructor', '__proto__'), fc.string())
  const value = fc.oneof(fc.constantFrom('a', ' a', 'a\r\nb: c', 'é', 'я', 7), fc.string())
  const outcomeOf = (read) => {
    try {
      return Object.entries(read()).sort()
    } catch (error) {
      return error.name
    }
  }
  const property = fc.property(fc.array(fc.tuple(name, value), { maxLength: 3 }), (entries) => {
    const given = Object.fromEntries(entries)
    expect(outcomeOf(() => readHeaders(given))).toEqual(
      outcomeOf(() => Object.fromEntries(new Headers(given))),
    )
  })
  fc.assert(property, { seed: 17, numRuns: 1000 })
})
