import Fastify from 'fastify'
import LowestFastify from 'fastify-lowest'
import { rateLimit } from 'slidegate/fastify'
import { describe, expect, test } from 'vitest'
import { listen } from '../support/listen.js'
import { numbers, raw, statuses } from '../support/requests.js'

const one = { limit: 1, window: '1m', logger: false }
const ok = async () => 'ok'

describe.each([
  ['Fastify 5', Fastify, (routerOptions) => ({ routerOptions })],
  ['the lowest Fastify', LowestFastify, (routerOptions) => routerOptions],
])('%s', (_, Fastify, withRouter) => {
  async function addressOf(trustProxy, headers, options = {}) {
    const style = { body: (_, { ip }) => ip }
    const app = Fastify({ trustProxy }).addHook(
      'onRequest',
      rateLimit({ ...one, limit: 0, style, ...options }),
    )
    return (await app.inject({ url: '/', headers })).body
  }

  test.each([
    [false, '127.0.0.1'],
    [true, '10.0.0.1'],
    ['loopback', '10.0.0.1'],
    ['loopback, 10.0.0.0/8', '203.0.113.7'],
    [['10.0.0.0/8'], '127.0.0.1'],
    [(_, hop) => hop < 3, '203.0.113.7'],
  ])('follows trustProxy set to %j', async (trustProxy, ip) => {
    const headers = { 'x-forwarded-for': '192.0.2.1, 203.0.113.7, 10.0.0.2:80, 10.0.0.1' }
    expect(await addressOf(trustProxy, headers)).toBe(ip)
  })

  test('applies trustProxy to the proxyHeader, whatever X-Forwarded-For says', async () => {
    const headers = { forwarded: 'for=192.0.2.1, for=203.0.113.7', 'x-forwarded-for': '10.0.0.2, 10.0.0.1' }
    expect(await addressOf('loopback, 10.0.0.0/8', headers, { proxyHeader: 'forwarded' })).toBe('203.0.113.7')
  })

  test('no target reaches a route without being counted', async () => {
    const router = { useSemicolonDelimiter: true, ignoreDuplicateSlashes: true, caseSensitive: false }
    const app = Fastify({ ...withRouter(router), rewriteUrl: ({ url }) => url.replace('/en/', '/') })
    app.addHook('onRequest', rateLimit({ limit: 100, window: '1m', match: '/login' })).get('/login', ok)
    const served = await listen((await app.ready()).routing)
    const reached = []
    for (const target of [
      '/login;a',
      '//LOGIN',
      '/en/login',
      'HTTP://h/login',
      'http://h?/login',
      '*login',
    ]) {
      const response = await raw(served, target)
      if (response.status === 200) reached.push([target, numbers(response).limit])
    }
    expect(reached.length).toBeGreaterThanOrEqual(3)
    expect(reached).toEqual(reached.map(([target]) => [target, 100]))
  })

  test.each([
    ['a redirect with no status', (reply) => reply.redirect('/wait'), 302],
    ['an error', (reply) => reply.send(new Error('slow down')), 429],
  ])('onRefused may send %s', async (_, answer, status) => {
    const onRefused = (_, { native }) => void answer(native.reply)
    const app = Fastify().addHook('onRequest', rateLimit({ ...one, limit: 0, onRefused }))
    expect((await app.inject('/')).statusCode).toBe(status)
  })

  test('a semicolon is part of the path, unless Fastify is told otherwise', async () => {
    const app = Fastify().addHook('onRequest', rateLimit({ ...one, limit: 0, except: '/health' }))
    expect((await app.inject('/health;a')).statusCode).toBe(429)
  })
})

test("as a route's preHandler it sees the body, and joins the app's headers", async () => {
  const app = Fastify().addHook('onRequest', rateLimit({ ...one, limit: 9 }))
  const preHandler = rateLimit({ ...one, by: ({ native }) => native.body.email })
  app.post('/', { preHandler }, async (request) => request.rateLimit)
  const send = (email) => app.inject({ method: 'POST', url: '/', body: { email } })
  expect((await send('a')).json()).toMatchObject({ limit: 1, remaining: 0 })
  expect([(await send('a')).statusCode, (await send('b')).statusCode]).toEqual([429, 200])
})

test.each([
  ['the style', undefined, 'Too Many Requests'],
  ['onRefused', (_, { native }) => void native.reply.send('own words'), 'own words'],
  ['a Response from onRefused', () => new Response('own words', { status: 429 }), 'own words'],
])('an async onSend hook sees the one refusal of %s', async (_, onRefused, text) => {
  const seen = []
  const app = Fastify().addHook('onRequest', rateLimit({ ...one, limit: 0, onRefused }))
  app.addHook('onSend', async (request, reply) => {
    await new Promise(setImmediate)
    seen.push([reply.statusCode, reply.getHeader('x-ratelimit-limit'), request.rateLimit.allowed])
  })
  app.get('/', { schema: { response: { 429: { type: 'object', properties: {} } } } }, ok)
  expect((await app.inject('/')).body).toContain(text)
  expect(seen).toEqual([[429, '0', false]])
})

test('an error thrown by an onSend hook after a refusal is sent as JSON', async () => {
  const app = Fastify().addHook('onRequest', rateLimit({ ...one, limit: 0 }))
  app.setErrorHandler((error) => ({ failed: error.message }))
  app.addHook('onSend', async (_request, _reply, payload) =>
    payload.includes('Too Many') ? JSON.parse('{') : payload,
  )
  expect((await app.inject('/')).json()).toHaveProperty('failed')
})

test('a hijacked reply has the headers, and frees its slot', async () => {
  const rules = [
    { name: 'rate', limit: 2, window: '1m' },
    { name: 'slots', concurrency: 1 },
  ]
  const app = Fastify().addHook('onRequest', rateLimit({ rules }))
  app.get('/', (_request, reply) => void reply.hijack().raw.writeHead(200).end('raw'))
  const { http } = await listen((await app.ready()).routing)
  await http.get('/').expect('x-ratelimit-remaining', '1').expect('raw')
  expect(await statuses(2, () => http.get('/'))).toEqual([200, 429])
})

test('frees slots and refunds under app.inject', async () => {
  const rules = [
    { name: 'rate', limit: 1, window: '1m', refundWhen: () => true },
    { name: 'slots', concurrency: 1 },
  ]
  const app = Fastify().addHook('onRequest', rateLimit({ rules })).get('/', ok)
  for (let i = 0; i < 3; i++) expect((await app.inject('/')).statusCode).toBe(200)
})

test.each([
  ['the hook', [rateLimit(one)]],
  ['rateLimit', [rateLimit, one]],
])('registering %s as a plugin fails at the start', async (_, args) => {
  await expect(
    Fastify()
      .register(...args)
      .ready(),
  ).rejects.toThrow("app.addHook('onRequest'")
})

test('a hook of another kind is an error', async () => {
  const app = Fastify().addHook('preParsing', rateLimit(one)).get('/', ok)
  expect((await app.inject('/')).json().message).toContain('onRequest, preValidation or preHandler')
})
