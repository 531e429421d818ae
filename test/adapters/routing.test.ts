import { describe, expect, test } from 'vitest'
import { FRAMEWORKS } from '../support/frameworks.js'
import { numbers, raw, statuses } from '../support/requests.js'

const roomy = { limit: 100, window: '1m' }
const PREFLIGHT = { origin: 'https://app.example', 'access-control-request-method': 'POST' }

/** Those of the targets that were counted, or that the server turned away as malformed. */
async function counted(app, targets, method = 'GET') {
  const seen = []
  for (const target of targets) {
    const response = await raw(app, target, method)
    if ('limit' in numbers(response) || response.status === 400) seen.push(target)
  }
  return seen
}

describe.each(FRAMEWORKS)('$name', ({ name, serve }) => {
  test('match covers every spelling that can reach a handler, and no other path', async () => {
    const app = await serve({ ...roomy, match: ['/login', '/v2/qr', '/v2/item/:id', '/вход'] })
    const spellings = [
      ...[
        '/login',
        '/login/',
        '/LOGIN',
        '/%6cogin',
        '/%4Cogin',
        '/login?x=1',
        '/login#x',
        'http://localhost/login',
      ],
      ...[
        '/v2//qr',
        '/v2\\qr#x',
        '/v2/%71r',
        '/v2/./qr',
        '/x/../v2/qr',
        '/v2/item/7',
        '/v2/item/a%2Fb',
        '/v2/item/%zz',
      ],
      encodeURI('/Вход'),
    ]
    expect(await counted(app, spellings)).toEqual(spellings)
    expect(
      await counted(app, ['/', '/logins', '/x/login', '/%256cogin', '/v2/item', '/v2/item/7/x']),
    ).toEqual([])
  })

  test('a malformed escape does not throw', async () => {
    const app = await serve({ ...roomy, match: '/login' })
    // These routers turn it away themselves.
    const status = /Fastify|NestJS/.test(name) ? 400 : 200
    for (const path of ['/%zz', '/%', '/%E0%A4%A']) expect((await raw(app, path)).status).toBe(status)
    expect((await raw(app, '/%00')).status).toBe(200)
  })

  test('a wildcard covers its own root, and stops at a segment', async () => {
    const app = await serve({ ...roomy, match: '/v2/*' })
    expect(await counted(app, ['/v2', '/v2/', '/V2/a/b', '/v20', '/a/v2'])).toEqual([
      '/v2',
      '/v2/',
      '/V2/a/b',
    ])
  })

  test('only the exact spelling escapes through except', async () => {
    const app = await serve({ ...roomy, except: ['/health', 'GET /status', '/public/*'] })
    expect(await counted(app, ['/health', '/health?full', '/status', '/public', '/public/a.css'])).toEqual([])
    const others = [
      '/HEALTH',
      '/health/',
      '/health/x',
      '/public/../admin',
      '/public/%2e%2e/admin',
      '/public/..%2Fadmin',
      '/publicity',
    ]
    expect(await counted(app, others)).toEqual(others)
    expect(await counted(app, ['/status'], 'POST')).toEqual(['/status'])
  })

  test('a mounted middleware sees the full path', async () => {
    const app = await serve({ limit: 1, window: '1m', match: 'post /v2/qr' }, { mount: '/v2' })
    expect(await statuses(2, () => app.http.post('/v2/qr'))).toEqual([200, 429])
    await app.http.get('/v2/qr').expect(200)
  })

  test("a mount's own path is spelt as it was asked for", async () => {
    const app = await serve({ ...roomy, except: '/v2' }, { mount: '/v2' })
    expect(await counted(app, ['/v2', '/v2?x=1', '/v2/'])).toEqual(['/v2/'])
  })

  test('HEAD counts as GET', async () => {
    const app = await serve({ limit: 2, window: '60s', match: 'GET /report' })
    expect(await statuses(3, (i) => raw(app, '/report', i === 0 ? 'GET' : 'HEAD'))).toEqual([200, 200, 429])
  })

  test('a preflight spends no quota and needs no identify, but has a limit of its own', async () => {
    let identified = 0
    const identify = () => ({ id: `${identified++}` })
    const app = await serve({
      limit: 1,
      window: '60s',
      by: 'ip',
      identify,
      match: 'POST /pay',
      preflight: { limit: 2, window: '1m' },
    })
    expect(await statuses(3, () => app.http.options('/pay').set(PREFLIGHT))).toEqual([200, 200, 429])
    await app.http.options('/unguarded').set(PREFLIGHT).expect(200)
    await app.http.post('/pay').expect(200)
    expect(identified).toBe(1)
  })

  test('preflights get 600 a minute unless skipped', async () => {
    const preflight = async (options) =>
      numbers(await (await serve(options)).http.options('/').set(PREFLIGHT))
    expect(await preflight(roomy)).toMatchObject({ limit: 600, remaining: 599 })
    expect(await preflight({ ...roomy, preflight: 'skip' })).toEqual({})
  })

  test('an OPTIONS request that is no true preflight is charged as usual', async () => {
    const app = await serve({ ...roomy, preflight: 'skip' })
    await app.http.options('/').set('origin', PREFLIGHT.origin)
    await app.http.options('/').set(PREFLIGHT).send('a body')
    await app.http.post('/').set(PREFLIGHT).expect('x-ratelimit-remaining', '97')
  })
})
