// Builds examples/next from the packed tarball, serves it on loopback, and checks that it is limited.

import { cp, mkdtemp, readFile, rename, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { packBuild, run } from '../packaging/project.js'
import { serveApp, writeFiles } from './serve-app.js'

const BUILD_MS = 300_000
const NEXT = 'node_modules/next/dist/bin/next'

/** One build for each, as they change the URL that Next.js shows to the limiter. */
const SETTINGS = [{}, { basePath: '/shop' }, { basePath: '/shop', skipProxyUrlNormalize: true }]

/** Its own limit of 1 never refuses, as the handler ran only in the build. The middleware file's does. */
const STATIC_ROUTE = `import { rateLimit } from 'slidegate/fetch'
export const dynamic = 'force-static'
export const GET = rateLimit({ limit: 1, window: '1m', logger: false }).wrap(async () => new Response('fixed'))
`

const DASHBOARD_ROUTE = `import { createLimiter } from 'slidegate'
import { dashboard } from 'slidegate/dashboard'
const page = dashboard(createLimiter({ limit: 1, window: '1m', controls: true }), {
  authorize: ({ header }) => header('x-role'),
})
export const GET = page.fetch
export const POST = page.fetch
`

let folder: string
let app: string

beforeAll(async () => {
  vi.stubEnv('NEXT_TELEMETRY_DISABLED', '1')
  vi.stubEnv('NODE_ENV', undefined)
  folder = await mkdtemp(join(tmpdir(), 'slidegate-next-'))
  app = join(folder, 'app')
  await cp(new URL('../../examples/next', import.meta.url), app, { recursive: true })
  await rename(join(app, 'next.config.ts'), join(app, 'own.config.ts'))
  await writeFiles(app, { 'app/api/fixed/route.ts': STATIC_ROUTE, 'app/limits/route.ts': DASHBOARD_ROUTE })
  const { tarball } = await packBuild(folder)
  await run(app, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', tarball)
}, BUILD_MS)

afterAll(() => rm(folder, { recursive: true, force: true }))

/** Each response's status and what remains, for requests from one client. */
async function ask(url, client, count, headers = {}) {
  const seen = []
  for (let i = 0; i < count; i++) {
    const response = await fetch(url, { headers: { 'X-Forwarded-For': client, ...headers } })
    await response.text()
    seen.push(`${response.status} ${response.headers.get('x-ratelimit-remaining')}`)
  }
  return seen
}

/** Submits the page's form as a browser without scripts does, and returns the message that comes back. */
async function subscribe(url, client) {
  const body = new FormData()
  const page = await (await fetch(url)).text()
  for (const [, name, value = ''] of page.matchAll(/<input type="hidden" name="(.*?)"(?: value="(.*?)")?/g))
    body.append(name, value.replaceAll('&quot;', '"'))
  body.append('email', 'ann@example.com')
  const headers = { 'X-Forwarded-For': client, Origin: new URL(url).origin }
  return /<output>(.*?)</.exec(await (await fetch(url, { method: 'POST', body, headers })).text())[1]
}

describe.each(SETTINGS)('with the settings %j', (settings) => {
  let root: string

  beforeAll(async () => {
    // The builds have the same source, so only the first checks its types.
    const config = { ...settings, typescript: { ignoreBuildErrors: settings !== SETTINGS[0] } }
    await writeFiles(app, {
      'next.config.ts': `import own from './own.config'\nexport default { ...own, ...${JSON.stringify(config)} }\n`,
    })
    await run(app, process.execPath, NEXT, 'build')
    const server = await serveApp(
      app,
      process.execPath,
      NEXT,
      'start',
      '--hostname',
      '127.0.0.1',
      '--port',
      '0',
    )
    root = server.urls[0] + (settings.basePath ?? '')
    return server.stop
  }, BUILD_MS)

  test('a route limits itself, and the middleware file limits another', async () => {
    const [item, hello] = [`${root}/api/items/7`, `${root}/api/hello`]
    expect(await ask(item, '203.0.113.1', 3)).toEqual(['200 1', '200 0', '429 0'])
    expect(await ask(item, '203.0.113.2', 1)).toEqual(['200 1'])
    expect(await (await fetch(item)).json()).toEqual({ id: '7', remaining: 1 })
    expect((await ask(hello, '203.0.113.3', 6)).slice(4)).toEqual(['200 null', '429 null'])
    expect(await ask(hello, '203.0.113.4', 1)).toEqual(['200 null'])
  })

  test("a page is limited in each locale, and at its data's URL", async () => {
    const data = `/_next/data/${await readFile(join(app, '.next/BUILD_ID'), 'utf8')}`
    const paths = ['', '/en', '/de', '/DE'].flatMap((locale) => [
      `${locale}/search`,
      `${data}${locale}/search.json`,
    ])
    if (settings.basePath) paths.push(`/de${data}/search.json`, `/de${data}/de/search.json`)
    for (const [i, path] of paths.entries())
      expect(await ask(root + path, `198.51.100.${i}`, 3), path).toEqual(['200 1', '200 0', '429 0'])
    expect(await ask(`${root}/de/docs/de/search`, '203.0.113.5', 1)).toEqual(['404 null'])
  })

  // Before 15.2.3, this header made Next.js skip the middleware file.
  test("a request that claims to be the middleware's own is counted", async () => {
    const headers = { 'X-Middleware-Subrequest': Array(5).fill('middleware').join(':') }
    expect(await ask(`${root}/search`, '203.0.113.8', 3, headers)).toEqual(['200 1', '200 0', '429 0'])
  })

  test('only the middleware file limits a static route', async () => {
    expect((await ask(`${root}/api/fixed`, '203.0.113.6', 6)).slice(4)).toEqual(['200 0', '429 null'])
  })

  test('the server action is limited', async () => {
    const messages = []
    // The first three addresses are one subscriber's.
    for (const client of ['2001:db8::1', '2001:db8::2', '2001:db8::3', '203.0.113.7'])
      messages.push(await subscribe(`${root}/subscribe`, client))
    expect(messages.splice(2, 1)[0]).toMatch(/^Try again in \d\d seconds\.$/)
    expect(messages).toEqual(Array(3).fill('Subscribed ann@example.com.'))
  })

  test('the dashboard is served from a route', async () => {
    const url = `${root}/limits`
    const headers = { 'X-Role': 'edit', Origin: new URL(url).origin }
    const call = async (method, query) =>
      (await fetch(url, { method, headers: { ...headers, 'Slidegate-Call': query } })).json()
    expect((await fetch(url)).status).toBe(403)
    expect(await (await fetch(`${url}/`, { headers })).text()).toContain('<title>Slidegate')
    await call('POST', 'call=ban&ip=192.0.2.1&for=1h')
    expect((await call('GET', 'call=controls')).bans).toBe(1)
  })
})
