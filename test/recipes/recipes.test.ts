import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import express, { type RequestHandler } from 'express'
import methodOverride from 'method-override'
import { describe, expect, test, vi } from 'vitest'
import { newFolder } from '../sql/cluster-rig.js'
import { listen } from '../support/listen.js'
import { runBlock } from '../support/run-block.js'
import { startStores } from '../support/stores.js'
import { blocksOf, readPage, serveBlock, standing, tally } from './page.js'

const {
  'Shutting out scanners': [scanners],
  'Plans and pools': [plans],
  'A window for each plan': [windows],
  'A reserve for paying callers': [reserve],
  'In place of a token bucket': [bucket],
  'Weighted endpoints': [weighted],
  CORS: [cors],
  'An HTML page on refusal': [page],
  'Shielding a costly `identify`': [shield],
  'Beside method-override': [overriding],
  ...untested
} = blocksOf(readPage('recipes.md'))

const MINUTE = 60_000

const handle: RequestHandler = (_req, res) => res.end()
const withKey = (key: string) => ({ headers: { 'X-API-Key': key } })

test('every recipe on the page is run here', () => {
  expect(untested).toEqual({})
})

/** A key is a plan, and perhaps a space and a number. */
function identify(request) {
  const id = request.header('x-api-key')
  return id && { id, plan: id.split(' ')[0] }
}

test('each plan has its own window', async () => {
  const send = await serveBlock(windows, { identify })
  const spend = (count, key) => tally(count, () => send('GET /', withKey(key)))
  expect([await spend(101, 'free'), await spend(61, 'pro')]).toEqual([
    { 200: 100, 429: 1 },
    { 200: 60, 429: 1 },
  ])
  vi.advanceTimersByTime(MINUTE)
  expect([await spend(1, 'free'), await spend(1, 'pro')]).toEqual([{ 429: 1 }, { 200: 1 }])
  expect([await spend(61, 'other'), await spend(101, '')]).toEqual([
    { 200: 60, 429: 1 },
    { 200: 100, 429: 1 },
  ])
})

test('free callers leave a reserve, which paying ones can spend', async () => {
  const send = await serveBlock(reserve, { identify })
  expect(await tally(710, (i) => send('GET /', withKey(`free ${i % 8}`)))).toEqual({ 200: 700, 429: 10 })
  expect(await tally(310, () => send('GET /', withKey('pro')))).toEqual({ 200: 300, 429: 10 })
})

test("a window gives a token bucket's burst and lasting rate", async () => {
  const send = await serveBlock(bucket)
  expect(await tally(21, () => send('GET /'))).toEqual({ 200: 20, 429: 1 })
  vi.advanceTimersByTime(3800)
  const every = (ms) => () => vi.advanceTimersByTime(ms) && send('GET /')
  expect(await tally(100, every(200))).toEqual({ 200: 100 })
  expect(await tally(200, every(100))).toEqual({ 200: 100, 429: 100 })
})

test.each(['', '/api'])(
  'an overridden method is counted with the real one, under the mount %j',
  async (mount) => {
    const app = express()
    await runBlock(overriding, { app, methodOverride, handle })
    const { url } = await listen(express().use(mount || '/', app))
    const ways = [{ method: 'POST', headers: { 'X-HTTP-Method-Override': 'DELETE' } }, { method: 'DELETE' }]
    expect(await tally(7, (i) => fetch(`${url}${mount}/posts/1`, ways[i % 2]))).toEqual({ 200: 5, 429: 2 })
  },
)

test('a request with no key is not looked up, as a query that lacks its value may match any account', async () => {
  const send = await serveBlock(plans, { findAccount: async () => ({ id: 1, plan: 'enterprise' }) })
  expect(standing(await send('GET /'))).toBe('200 5 4')
})

test('plans set the limit, and a pool shares it', async () => {
  const accounts: Record<string, object> = {
    free: { id: 1, plan: 'free', orgId: null, agreedLimit: null },
    member: { id: 2, plan: 'pro', orgId: 1 },
    colleague: { id: 3, plan: 'pro', orgId: 1 },
    enterprise: { id: 4, plan: 'enterprise' },
    agreed: { id: 5, plan: 'enterprise', agreedLimit: 900 },
  }
  const send = await serveBlock(plans, { findAccount: async (key: string) => accounts[key] })
  const ask = async (key: string) => standing(await send('GET /', withKey(key)))

  expect(standing(await send('GET /'))).toBe('200 5 4')
  expect(await ask('made-up')).toBe('200 5 3')
  expect(await ask('free')).toBe('200 20 19')
  expect(await ask('member')).toBe('200 600 599')
  expect(await ask('colleague')).toBe('200 600 598')
  expect(await ask('enterprise')).toBe('200')
  expect(await ask('agreed')).toBe('200 900 899')
})

test('weighted endpoints spend one budget', async () => {
  const send = await serveBlock(weighted, { handle })
  const batch = (length: number) => send('POST /batch', { json: Array.from({ length }) })

  expect(standing(await send('GET /search'))).toBe('200 100 99')
  vi.advanceTimersByTime(10_000)
  expect(standing(await send('POST /export'))).toBe('200 100 59')
  expect(standing(await send('POST /EXPORT/'))).toBe('200 100 19')
  // The search leaves the window in 50 s, but frees too little.
  expect(standing(await send('POST /export'))).toBe('429 100 19 60')
  expect(standing(await batch(7))).toBe('200 100 12')
  expect(standing(await batch(0))).toBe('200 100 11')
  expect(standing(await batch(101))).toBe('429 100 11')
})

test("a cluster's workers spend one budget of credits", async () => {
  const worker = `import { once } from 'node:events'
    const [app, handle] = [express(), (req, res) => res.end()]
    ${weighted}
    const server = app.listen({ port: 0, host: '127.0.0.1', exclusive: true })
    await once(server, 'listening')
    process.send(server.address().port)`
  const primary = `const cluster = require('node:cluster')
    cluster.setupPrimary({ exec: 'app', args: [], execArgv: ['--input-type=module', '--eval', process.argv[1]] })
    const ports = [cluster.fork(), cluster.fork()].map((worker) => require('node:events').once(worker, 'message'))
    Promise.all(ports).then(async (ports) => {
      for (const [port] of [...ports, ...ports])
        console.log(String((await fetch('http://127.0.0.1:' + port + '/export', { method: 'POST' })).status))
      process.exit()
    })`
  const TMPDIR = newFolder()
  const { stdout } = await promisify(execFile)(process.execPath, ['--eval', primary, worker], {
    cwd: import.meta.dirname,
    env: { ...process.env, TMPDIR },
  })
  expect(stdout.trim().split('\n')).toEqual(['200', '200', '429', '429'])
})

test('a browser may read a refusal, and preflights spend nothing', async () => {
  const send = await serveBlock(cors)
  const headers = { Origin: 'https://app.example' }
  const preflight = { headers: { ...headers, 'Access-Control-Request-Method': 'PUT' } }

  expect(await tally(3, () => send('OPTIONS /', preflight))).toEqual({ 204: 3 })
  expect(await tally(100, () => send('PUT /', { headers }))).toEqual({ 200: 100 })
  const refusal = await send('PUT /', { headers })
  const ours = [...refusal.headers.keys()].filter((name) => /ratelimit|retry/.test(name))

  expect(standing(refusal)).toBe('429 100 0 60')
  expect(refusal.headers.get('access-control-allow-origin')).toBe(headers.Origin)
  expect(refusal.headers.get('access-control-expose-headers')?.toLowerCase().split(',')).toEqual(
    expect.arrayContaining(ours),
  )
})

test('a shield bounds the look-ups that a flood causes', async () => {
  const findAccount = vi.fn(async (key: string) => (key === 'issued' ? { id: 1 } : undefined))
  const send = await serveBlock(shield, { identify: (request) => findAccount(request.header('x-api-key')) })

  expect(await tally(80, (i) => send('GET /', withKey(`made-up-${i}`)))).toEqual({ 200: 50, 429: 30 })
  expect(findAccount).toHaveBeenCalledTimes(50)
  vi.advanceTimersByTime(1000)
  expect(standing(await send('GET /', withKey('issued')))).toBe('200 600 599')
})

describe.each(Object.entries(await startStores()))('shutting out scanners, on %s', (_, createStore) => {
  test('a fourth probe shuts the address out of every route for an hour', async () => {
    const store = createStore(() => Date.now())
    const send = await serveBlock(scanners.replace('rateLimit({', 'rateLimit({ store, trustProxy: 1,'), {
      store,
    })
    const from = (address, path) => send(`GET ${path}`, { headers: { 'X-Forwarded-For': address } })
    const probes = ['/.env', '/.git/config', '/wp-admin/', '/index.PHP']
    expect(await tally(3, (i) => from('203.0.113.1', probes[i]))).toEqual({ 200: 3 })
    expect(await tally(20, () => from('203.0.113.1', '/'))).toEqual({ 200: 20 })
    expect(standing(await from('203.0.113.1', probes[3]))).toBe('429 3600')
    vi.advanceTimersByTime(59 * MINUTE)
    expect(standing(await from('203.0.113.1', '/'))).toBe('429 60')
    expect(standing(await from('203.0.113.2', '/'))).toBe('200')
    vi.advanceTimersByTime(MINUTE)
    expect(standing(await from('203.0.113.1', '/'))).toBe('200')
  })
})

test('a probe counts however it is spelt, and a broken escape is no error', async () => {
  const send = await serveBlock(scanners)
  const paths = ['/%2eenv', '/.%67it/config', '/index.php/login', '/100%', '/guide.phpunit']
  expect(await tally(5, (i) => send(`GET ${paths[i]}`))).toEqual({ 200: 5 })
  expect(standing(await send('GET /%2Eenv/%'))).toBe('429 3600')
})

test('a refused browser gets a page, and any other caller the usual body', async () => {
  const send = await serveBlock(page)
  await tally(100, () => send('GET /'))
  const browser = await send('GET /', { headers: { Accept: 'text/html,*/*;q=0.8' } })
  expect([browser.status, browser.headers.get('retry-after')]).toEqual([429, '60'])
  expect(await browser.text()).toContain('Try again in 60 s.')
  expect(await (await send('GET /')).json()).toMatchObject({ status: 429 })
})
