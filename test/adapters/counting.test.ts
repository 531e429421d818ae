import { memoryStore } from 'slidegate'
import { describe, expect, test } from 'vitest'
import { FRAMEWORKS, START } from '../support/frameworks.js'
import { numbers, repeat, statuses } from '../support/requests.js'

describe.each(FRAMEWORKS)('$name', ({ serve }) => {
  test("admits no double at a window's edge", async () => {
    const app = await serve({ limit: 20, window: '60s' })
    const admitted = []
    for (const [second, count] of [
      [0, 1],
      [59, 30],
      [61, 30],
    ]) {
      app.clock.now = START + second * 1000
      admitted.push(
        (await statuses(count, () => app.http.get('/'))).filter((status) => status === 200).length,
      )
    }
    expect(admitted).toEqual([1, 19, 1])
  })

  test('refusals do not prolong the wait', async () => {
    const app = await serve({ limit: 2, window: '4s' })
    const seen = await statuses(12, (second) => {
      app.clock.now = START + second * 1000
      return app.http.get('/')
    })
    expect([...seen.keys()].filter((second) => seen[second] === 200)).toEqual([0, 1, 4, 5, 8, 9])
  })

  test('rounds the wait up, in the header and the body alike', async () => {
    const app = await serve({ limit: 1, window: '60s' })
    await app.http.get('/')
    app.clock.now += 59_100
    const refused = await app.http.get('/')
    expect(numbers(refused).retryAfter).toBe(1)
    expect(refused.body.detail).toContain('in 1 s')
  })

  test('takes the wait from the oldest hit, and it is true to the second', async () => {
    const app = await serve({ limit: 2, window: '60s' })
    const at = (second) => {
      app.clock.now = START + second * 1000
      return app.http.get('/')
    }
    await at(0)
    await at(50)
    expect(numbers(await at(55)).retryAfter).toBe(5)
    expect([(await at(59)).status, (await at(60)).status]).toEqual([429, 200])
  })

  test('charges all rules or none, and takes the wait from the slowest', async () => {
    const app = await serve({
      rules: [
        { name: 'roomy', limit: 10, window: '1h' },
        { name: 'key', by: () => 'k', limit: 1, window: '60s' },
        { name: 'ip', limit: 1, window: '120s' },
      ],
    })
    expect(numbers(await app.http.get('/'))).toEqual({ limit: 1, remaining: 0, reset: START / 1000 + 120 })
    expect(numbers(await app.http.get('/')).retryAfter).toBe(120)
    expect(await app.limiter.peek('roomy', { ip: '127.0.0.1' })).toMatchObject({ remaining: 9 })
  })

  test("peek asks about the rule's own cost", async () => {
    const app = await serve({ limit: 10, window: '1m', cost: 4 })
    await statuses(2, () => app.http.get('/'))
    const decision = await app.limiter.peek('default', { ip: '127.0.0.1' })
    expect(decision).toMatchObject({ allowed: false, remaining: 2, retryAfterMs: 60_000 })
  })

  test('weighs requests', async () => {
    const app = await serve({
      limit: 10,
      window: '1m',
      cost: async (request) => Number(request.header('X-Cost')),
    })
    const costing = (cost) => app.http.get('/').set('x-cost', cost)
    expect(await statuses(3, (i) => costing([8, 5, 1][i]))).toEqual([200, 429, 200])
    const never = await costing(11)
    expect([never.status, numbers(never)]).toEqual([
      429,
      { limit: 10, remaining: 1, reset: START / 1000 + 60 },
    ])
    expect(numbers(await costing(0)).remaining).toBe(1)
  })

  test.each([
    ['limit', () => Number.NaN],
    ['limit', async () => '20x'],
    ['cost', () => -1],
    ['cost', () => undefined],
    ['skip', () => 'false'],
    ['skip', () => Number.NaN],
    ['by', () => ({})],
  ])('an invalid result of %s is an error, never an admission (%#)', async (field, compute) => {
    const app = await serve({ limit: 5, window: '1m', [field]: compute })
    await app.http.get('/').expect(500)
    expect(app.handled).toEqual([])
    expect(app.errors[0].message).toContain(`${field} of rule 'default' returned`)
  })

  test('a skipped request is not counted and has no headers', async () => {
    const app = await serve({ limit: 0, window: '1m', skip: async ({ path }) => path === '/free' })
    expect(numbers(await app.http.get('/free').expect(200))).toEqual({})
    await app.http.get('/').expect(429)
  })

  test('locks out for blockFor, no longer for further refusals, and until a reset', async () => {
    const app = await serve({ name: 'login', limit: 1, window: '1m', blockFor: '1h' })
    await app.http.get('/')
    expect(numbers(await app.http.get('/')).retryAfter).toBe(3600)
    app.clock.now += 3_000_000
    expect(numbers(await app.http.get('/'))).toMatchObject({ remaining: 0, retryAfter: 600 })
    app.clock.now += 600_000
    expect(await statuses(2, () => app.http.get('/'))).toEqual([200, 429])
    expect(await app.limiter.peek('login', { ip: '127.0.0.1' })).toMatchObject({
      allowed: false,
      reason: 'blocked',
    })
    await app.limiter.reset('login', { ip: '::ffff:127.0.0.1' })
    await app.http.get('/').expect(200)
  })

  test('a shadow rule reports, but neither refuses nor shows', async () => {
    const events = []
    const app = await serve({
      onEvent: ({ type, rule }) => events.push(`${type} ${rule}`),
      ietfHeaders: 'draft-10',
      rules: [
        { name: 'real', limit: 5, window: '1m' },
        { name: 'trial', limit: 1, window: '1m', shadow: true },
      ],
    })
    await app.http.get('/')
    const second = await app.http.get('/').expect(200)
    expect(numbers(second)).toMatchObject({ limit: 5, remaining: 3 })
    expect(second.headers.ratelimit).not.toContain('trial')
    expect(events).toEqual(['allowed real', 'shadow-refused trial', 'allowed real'])
  })

  test('one name and window on one store is one quota, which a shadow of it does not touch', async () => {
    const rule = { store: memoryStore(), name: 'api', limit: 2, window: '1m' }
    const [first, second, shadow] = [
      await serve(rule),
      await serve(rule),
      await serve({ ...rule, shadow: true }),
    ]
    expect(await statuses(3, () => shadow.http.get('/'))).toEqual(repeat(3, 200))
    expect(await statuses(3, (i) => [first, second, first][i].http.get('/'))).toEqual([200, 200, 429])
    await (await serve({ ...rule, limit: 3 })).http.get('/').expect('x-ratelimit-remaining', '0').expect(200)
    await (await serve({ ...rule, window: '2m' })).http.get('/').expect(200)
    await (await serve({ ...rule, by: () => undefined })).http.get('/').expect(200)
  })
})
