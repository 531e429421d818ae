import { betterAuth } from 'better-auth'
import { memoryAdapter } from 'better-auth/adapters/memory'
import { rateLimitStorage } from 'slidegate/better-auth'
import { describe, expect, test, vi } from 'vitest'
import { startStores } from '../support/stores.js'
import { blocksOf, exportsOf, readPage, stopClock, tally } from './page.js'

const [block] = blocksOf(readPage('frameworks.md'))['Better Auth']

const ORIGIN = 'http://localhost:3000'
const ANN = { name: 'Ann', email: 'ann@example.com', password: 'correct horse' }
const SETTINGS = {
  baseURL: ORIGIN,
  secret: crypto.randomUUID(),
  logger: { disabled: true },
  telemetry: { enabled: false },
}

describe.each(Object.entries(await startStores()))('on %s', (_, createStore) => {
  /** Two instances of one app, which take requests in turn. */
  async function serve() {
    stopClock()
    const store = createStore(() => Date.now())
    const options = {
      ...SETTINGS,
      database: memoryAdapter({ user: [], session: [], account: [], verification: [] }),
      emailAndPassword: { enabled: true },
    }
    const apps = [await exportsOf(block, { options, store }), await exportsOf(block, { options, store })]
    await apps[0].auth.api.signUpEmail({ body: ANN })
    return (password, address = '203.0.113.1') =>
      apps.reverse()[0].auth.handler(
        new Request(`${ORIGIN}/api/auth/sign-in/email`, {
          method: 'POST',
          headers: { 'Content-Type': 'application/json', Origin: ORIGIN, 'X-Forwarded-For': address },
          body: JSON.stringify({ email: ANN.email, password }),
        }),
      )
  }

  test('three sign-ins in 10 s are shared by two instances, and a refusal has the true wait', async () => {
    const signIn = await serve()
    expect(await tally(3, () => signIn('wrong'))).toEqual({ 401: 3 })
    vi.advanceTimersByTime(3500)
    const refusal = await signIn(ANN.password)
    expect([refusal.status, refusal.headers.get('x-retry-after')]).toEqual([429, '7'])
    expect((await signIn(ANN.password, '203.0.113.2')).status).toBe(200)
    vi.advanceTimersByTime(6500)
    expect((await signIn(ANN.password)).headers.get('set-cookie')).toContain('session_token')
  })

  test('sign-ins 9 s apart are never refused', async () => {
    const signIn = await serve()
    expect(await tally(5, () => signIn('wrong').finally(() => vi.advanceTimersByTime(9000)))).toEqual({
      401: 5,
    })
  })
})

describe('a custom rule', () => {
  /** Four requests at once and a fifth 11 s later, from an address that no other call has. */
  async function responsesUnder(rule, customStorage) {
    const auth = betterAuth({
      ...SETTINGS,
      rateLimit: { enabled: true, customRules: { '/ok': rule }, customStorage },
    })
    const headers = { 'X-Forwarded-For': `198.51.100.${++addresses}` }
    const responses = []
    for (const waitMs of [0, 0, 0, 0, 11_000]) {
      vi.advanceTimersByTime(waitMs)
      responses.push(await auth.handler(new Request(`${ORIGIN}/api/auth/ok`, { headers })))
    }
    return responses
  }
  let addresses = 0

  test.each([
    [{ window: 0, max: 1 }, '200 200 200 200 200'],
    [{ window: -1, max: 1 }, '200 200 200 200 200'],
    [{ max: 2 }, '200 200 429 429 200'],
    [{ window: 0.0004, max: 2 }, '200 200 429 429 200'],
    [{ window: 100 / 3, max: 2 }, '200 200 429 429 429'],
    [{ window: Number.POSITIVE_INFINITY, max: 2 }, '200 200 429 429 429'],
    [{ window: '60', max: '2' }, '200 200 429 429 429'],
    [{ window: 60, max: 2.5 }, '200 200 200 429 429'],
    [{ window: 60, max: 0.1 }, '200 429 429 429 429'],
    [{ window: 60, max: Number.MAX_SAFE_INTEGER }, '200 200 200 200 200'],
    [{ window: 60, max: Number.POSITIVE_INFINITY }, '200 200 200 200 200'],
    [{ window: 60 }, '200 200 200 200 200'],
  ])("of %o admits what Better Auth's own storage does", async (rule, expected) => {
    stopClock()
    for (const storage of [undefined, rateLimitStorage()])
      expect((await responsesUnder(rule, storage)).map(({ status }) => status).join(' ')).toBe(expected)
  })

  test.each([0, -1])('with a max of %i and no window refuses all', async (max) => {
    stopClock()
    const responses = await responsesUnder({ max }, rateLimitStorage())
    expect(responses.map(({ status, headers }) => `${status} ${headers.get('x-retry-after')}`)).toEqual(
      Array(5).fill('429 10'),
    )
  })
})

test('the methods that an older Better Auth calls name the oldest version, as the page does', () => {
  const [oldest] = /Better Auth [\d.]+ or later/.exec(readPage('frameworks.md'))
  const { get, set } = rateLimitStorage()
  expect(get).toThrow(oldest)
  expect(set).toThrow(oldest)
})

test('a key keeps its count when its max changes, and each window has its own', async () => {
  stopClock()
  const { consume } = rateLimitStorage()
  expect(await consume('key', { window: 60, max: 2 })).toEqual({ allowed: true, retryAfter: null })
  expect(await consume('key', { window: 60, max: 1 })).toEqual({ allowed: false, retryAfter: 60 })
  expect(await consume('key', { window: 0.5, max: 1 })).toEqual({ allowed: true, retryAfter: null })
  expect(await consume('key', { window: 60, max: 0 })).toEqual({ allowed: false, retryAfter: 60 })
})

test('each window is a rule with a name of its own', async () => {
  const rules = []
  const { consume } = rateLimitStorage({ onEvent: ({ rule }) => rules.push(rule) })
  for (const window of [10, 60]) await consume('key', { window, max: 1 })
  expect(rules).toEqual(['better-auth-10s', 'better-auth-60s'])
})

test('a bad option throws at once', () => {
  expect(() => rateLimitStorage({ store: 'redis://localhost' })).toThrow('store is a string')
  expect(() => rateLimitStorage({ limit: 5 })).toThrow('unknown option limit')
})
