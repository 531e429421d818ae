import { describe, expect, test } from 'vitest'
import { FRAMEWORKS } from '../support/frameworks.js'
import { numbers, repeat, statuses } from '../support/requests.js'

const one = { limit: 1, window: '1m' }
const from = (app, address) => app.http.get('/').set('x-forwarded-for', address)
const identify = (request) => JSON.parse(request.header('x-caller') ?? 'null')
const as = (app, caller) => app.http.get('/').set('x-caller', JSON.stringify(caller))

describe.each(FRAMEWORKS)('$name', ({ name, serve }) => {
  test.each([
    ['a forged first entry', '198.51.100.1, 203.0.113.7', '198.51.100.2,203.0.113.7'],
    ['ports', '203.0.113.7:5001', '203.0.113.7:5002'],
    ['IPv6 rotation', '2001:db8:0:1::1', '2001:db8:0:2::2'],
    ['IPv6 spellings', '[2001:DB8::1%eth0]:443', '2001:0db8:0:0:0:0:0:1'],
    ['a mapped address', '::ffff:c000:201', '192.0.2.1'],
    ['junk', 'unknown', '<script>'],
    ['what only a lenient parser takes for an address', '1234', '0x7f.1'],
    ['empty entries', ',', '203.0.113.7,'],
  ])('one bucket despite %s', async (_, first, second) => {
    const app = await serve({ ...one, trustProxy: 1 })
    expect([(await from(app, first)).status, (await from(app, second)).status]).toEqual([200, 429])
  })

  test.each([
    ['::ffff:192.0.2.1', '::ffff:192.0.2.2'],
    ['64:ff9b::192.0.2.1', '64:ff9b::192.0.2.2'],
    ['2001:db8:0:100::1', '2001:db8:0:200::1'],
  ])('%s and %s are two buckets', async (first, second) => {
    const app = await serve({ ...one, trustProxy: 1 })
    expect([(await from(app, first)).status, (await from(app, second)).status]).toEqual([200, 200])
  })

  test.each([
    [0, '203.0.113.7', '127.0.0.1'],
    [2, '192.0.2.1, 203.0.113.7, 10.0.0.1', '203.0.113.7'],
    [5, '203.0.113.7, 10.0.0.1', '203.0.113.7'],
    [2, 'junk, 10.0.0.1', '10.0.0.1'],
    [['127.0.0.1', '10.0.0.0/8'], '10.9.9.9, 203.0.113.7, 10.0.0.2:80, 10.0.0.1', '203.0.113.7'],
    [['::ffff:127.0.0.0/104'], '2001:DB8::1', '2001:db8::1'],
    [['10.0.0.0/8'], '203.0.113.7', '127.0.0.1'],
  ])('trustProxy %j reads %s as %s', async (trustProxy, forwarded, ip) => {
    const events = []
    await from(await serve({ ...one, trustProxy, onEvent: (event) => events.push(event) }), forwarded)
    expect(events[0].ip).toBe(ip)
  })

  test('ignores forwarding by default, and warns once', async () => {
    const app = await serve(one)
    expect(await statuses(3, (i) => from(app, `203.0.113.${i}`))).toEqual([200, 429, 429])
    expect(app.warnings).toEqual([expect.stringContaining('trustProxy')])
  })

  // These have no such setting.
  for (const trustAll of /^(Hono|fetch)/.test(name) ? [] : [true]) {
    test('takes a framework that trusts every hop to trust one', async () => {
      const app = await serve(one, { trustAll })
      const chains = ['192.0.2.1, 203.0.113.7', '192.0.2.2, 203.0.113.7', '203.0.113.8']
      expect(await statuses(3, (i) => from(app, chains[i]))).toEqual([200, 429, 200])
      expect(app.warnings).toHaveLength(1)
    })
  }

  test('takes the address from clientIp, and the socket where that gives none', async () => {
    const app = await serve({ ...one, clientIp: async (request) => request.header('x-client') })
    const clients = ['192.0.2.1', '192.0.2.1:80', '192.0.2.2', 'junk', 'other junk']
    expect(await statuses(5, (i) => app.http.get('/').set('x-client', clients[i]))).toEqual([
      200, 429, 200, 200, 429,
    ])
  })

  test('exempts listed addresses, but never a balancer on behalf of others', async () => {
    const closed = { limit: 0, window: '1m', exemptIps: ['127.0.0.0/8', '203.0.113.7'] }
    const direct = await serve(closed)
    expect(numbers(await direct.http.get('/').expect(200))).toEqual({})
    await from(direct, '192.0.2.1').expect(429)
    await direct.http.get('/').set('forwarded', 'for=192.0.2.1').expect(429)
    await direct.http.get('/').set('x-real-ip', '192.0.2.1').expect(429)

    const proxied = await serve({ ...closed, trustProxy: 1 })
    const chains = ['203.0.113.7', '203.0.113.7, 192.0.2.1', 'junk', '', '192.0.2.1, 203.0.113.7']
    expect(await statuses(5, (i) => from(proxied, chains[i]))).toEqual([200, ...repeat(4, 429)])
  })

  test.each([
    ['identify', { identify: () => Promise.reject(new Error('bad token')), by: 'caller' }],
    ['identify, with no Error,', { identify: () => Promise.reject('route'), by: () => crypto.randomUUID() }],
    ['by', { by: () => JSON.parse('{') }],
  ])('if %s throws, the request counts by IP and then fails', async (_, options) => {
    const app = await serve({ limit: 20, window: '1m', ...options })
    expect(numbers(await app.http.get('/').expect(500)).remaining).toBe(19)
    expect(await statuses(29, () => app.http.get('/'))).toEqual([...repeat(19, 500), ...repeat(10, 429)])
    expect([app.handled.length, app.errors.length]).toEqual([0, 20])
  })

  test.each([{}, true, 'id', { id: '' }, { id: 'a', plan: 1 }, { id: 'a', limits: { default: 'nine' } }])(
    'identify may not return %j',
    async (caller) => {
      const app = await serve({ ...one, identify, by: 'caller' })
      expect(await statuses(2, () => as(app, caller))).toEqual([500, 429])
    },
  )

  test('calls identify once, and only if a rule matches', async () => {
    let calls = 0
    const rule = { ...one, match: '/api', by: 'caller' }
    const app = await serve({
      identify: () => ({ id: ++calls }),
      rules: [
        { ...rule, name: 'a' },
        { ...rule, name: 'b' },
      ],
    })
    await app.http.get('/other')
    await app.http.get('/api')
    expect(calls).toBe(1)
  })

  test("gives each caller its own limit, its plan's, or the rule's", async () => {
    const plans = { anonymous: 1, pro: 600, enterprise: 'unlimited' }
    const app = await serve({ name: 'api', limit: 20, window: '1m', by: 'caller', identify, plans })
    const limitOf = async (caller) => numbers(await as(app, caller)).limit
    expect(await limitOf(null)).toBe(1)
    expect(await limitOf({ id: 'a' })).toBe(20)
    expect(await limitOf({ id: 'a', plan: 'pro' })).toBe(600)
    expect(await limitOf({ id: 'a', plan: 'constructor' })).toBe(20)
    expect(await limitOf({ id: 'a', plan: 'enterprise' })).toBeUndefined()
    expect(await limitOf({ id: 'a', plan: 'enterprise', limits: { api: 7 } })).toBe(7)
    expect(await app.limiter.peek('api', { caller: 'a' })).toMatchObject({ limit: 20, remaining: 16 })
    expect(await app.limiter.peek('api', { caller: { id: 'a', plan: 'pro' } })).toMatchObject({
      remaining: 596,
    })
  })

  test('shares a pool, and never mixes up addresses, ids, pools and keys', async () => {
    const pools = await serve({ ...one, identify, by: 'pool' })
    const callers = [
      null,
      { id: '127.0.0.1' },
      { id: 'a', pool: '127.0.0.1' },
      { id: '\0ip:127.0.0.1' },
      { id: 'b', pool: '127.0.0.1' },
    ]
    expect(await statuses(5, (i) => as(pools, callers[i]))).toEqual([200, 200, 200, 200, 429])

    const keys = await serve({ ...one, by: identify })
    const long = 'k'.repeat(8000)
    const sent = [null, '127.0.0.1', '\0ip:127.0.0.1', `${long}1`, `${long}2`, `${long}2`, '']
    expect(await statuses(7, (i) => as(keys, sent[i]))).toEqual([200, 200, 200, 200, 200, 429, 429])
  })

  test('events name the caller and no key, and a failing listener affects nothing', async () => {
    const events = []
    const onEvent = (event) => {
      events.push(event)
      if (event.type === 'allowed') throw new Error('listener')
      return Promise.reject(new Error('listener'))
    }
    const app = await serve({ ...one, identify, by: () => 'kp_live_SECRET', onEvent })
    expect(await statuses(2, () => as(app, { id: 42 }))).toEqual([200, 429])
    expect(events).toMatchObject([
      { type: 'allowed', callerId: '42' },
      { type: 'refused', decision: { reason: 'limit' } },
    ])
    expect(JSON.stringify(events)).not.toContain('SECRET')
  })
})
