import { execFile } from 'node:child_process'
import { mkdir, mkdtemp, readdir, rm, symlink } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { node24 } from '../support/node24.js'
import { blocksOf, readPage, tally } from './page.js'
import { serveApp, writeFiles } from './serve-app.js'

const [printed] = blocksOf(readPage('frameworks.md')).SvelteKit

const KIT = "{ adapter: adapter(), paths: { base: '/shop' } }"
const ADAPTER = "import adapter from '@sveltejs/adapter-node'"

const viteConfig = (kit) => `${ADAPTER}
  import { sveltekit } from '@sveltejs/kit/vite'
  export default { plugins: [sveltekit(${kit})], ssr: { external: ['slidegate'] } }`

const MAJORS = [
  {
    major: 3,
    modules: '../latest/node_modules',
    node: node24,
    hooks: printed,
    config: { 'vite.config.js': viteConfig(KIT) },
  },
  {
    major: 2,
    modules: '../node_modules',
    node: () => process.execPath,
    hooks: printed.replace('$app/env', '$app/environment'),
    config: {
      'vite.config.js': viteConfig(''),
      'svelte.config.js': `${ADAPTER}\nexport default { kit: ${KIT} }`,
    },
  },
]

const MATCHED = "match: ['/search', '/shop/full', '/items/7/a:b', '/files/a/b']"

/** The hook as printed, and copies with other options. A request's `X-Hook` picks one, and its inner fetches keep that. */
const filesWith = (hooks) => ({
  'package.json': '{ "type": "module", "dependencies": { "slidegate": "*" } }',
  'src/app.html': '<html><head>%sveltekit.head%</head><body><div>%sveltekit.body%</div></body></html>',
  'src/printed.js': hooks,
  'src/proxied.js': hooks.replace('limit: 100', 'trustProxy: 1, limit: 100'),
  'src/matched.js': hooks.replace('limit: 100', `trustProxy: 1, ${MATCHED}, limit: 1`),
  'src/closed.js': hooks.replace('limit: 100', 'limit: 0'),
  'src/hooks.server.js': `import { handle as closed } from './closed.js'
    import { handle as matched } from './matched.js'
    import { handle as printed } from './printed.js'
    import { handle as proxied } from './proxied.js'
    const hooks = { matched, printed, proxied }
    export const handle = (input) => (hooks[input.event.request.headers.get('x-hook')] ?? closed)(input)
    export function handleFetch({ event, request, fetch }) {
      request.headers.set('x-hook', event.request.headers.get('x-hook'))
      return fetch(request)
    }`,
  'src/hooks.js':
    "export const reroute = ({ url }) => url.pathname.replace('/de/suche', '/search').replace('/de/', '/')",
  'src/routes/echo/+server.js':
    'export const POST = async ({ request }) => new Response(await request.text())',
  'src/routes/api/x/+server.js': "export const GET = () => new Response('inner')",
  'src/routes/outer/+page.server.js': `import { error } from '@sveltejs/kit'
    export async function load({ fetch }) {
      const { ok, status } = await fetch('/shop/api/x')
      if (!ok) error(status)
    }`,
  'src/routes/outer/+page.svelte': '<p>Outer</p>',
  'src/routes/fixed/+page.js': 'export const prerender = true',
  'src/routes/fixed/+page.svelte': '<p>Fixed</p>',
  'src/routes/(app)/search/+page.server.js': 'export const load = () => ({ results: [] })',
  'src/routes/(app)/search/+page.svelte': '<p>Results</p>',
  'src/routes/full/+page.server.js': 'export const load = () => ({})',
  'src/routes/full/+page.svelte': '<p>Full</p>',
  'src/routes/items/[[kind]]/[id]/a[x+3a]b/+server.js': "export const GET = () => new Response('item')",
  'src/routes/files/[...path]/+server.js': "export const GET = () => new Response('file')",
  // At the second URL, the client has another address.
  'serve.js': `import { once } from 'node:events'
    import { createServer } from 'node:http'
    import { handler } from './build/handler.js'
    for (const value of ['127.0.0.1', '192.0.2.1']) {
      const server = createServer(handler).listen(0, '127.0.0.1')
      server.on('connection', (socket) => Object.defineProperty(socket, 'remoteAddress', { value }))
      await once(server, 'listening')
      console.log('http://127.0.0.1:' + server.address().port)
    }
    console.log('Ready')`,
})

describe.each(MAJORS)('SvelteKit $major, built for Node', ({ modules, node, hooks, config }) => {
  let root: string
  let server: Awaited<ReturnType<typeof serveApp>>

  beforeAll(async () => {
    root = await mkdtemp(join(tmpdir(), 'slidegate-svelte-'))
    // A folder of its own, as the build writes into node_modules.
    const installed = fileURLToPath(new URL(modules, import.meta.url))
    await mkdir(join(root, 'node_modules'))
    for (const name of await readdir(installed))
      if (!name.startsWith('.')) await symlink(join(installed, name), join(root, 'node_modules', name))
    await writeFiles(root, { ...filesWith(hooks), ...config })
    const command = await node()
    const env = { ...process.env, NODE_ENV: 'production' }
    await promisify(execFile)(command, ['node_modules/vite/bin/vite.js', 'build'], { cwd: root, env })
    server = await serveApp(root, command, 'serve.js')
  }, 300_000)

  afterAll(async () => {
    await server?.stop()
    await rm(root, { recursive: true, force: true })
  })

  async function get(hook, path, client) {
    const response = await fetch(`${server.urls[0]}/shop${path}`, {
      headers: { 'X-Hook': hook, 'X-Forwarded-For': client },
    })
    await response.text()
    return response
  }

  test("limits by the socket's address, whatever a caller forwards", async () => {
    const post = (url, headers) =>
      fetch(`${url}/shop/echo`, {
        method: 'POST',
        body: 'hello',
        headers: { 'Content-Type': 'text/x-note', 'X-Hook': 'printed', ...headers },
      })
    const [url, otherUrl] = server.urls
    const first = await post(url)
    expect([await first.text(), first.headers.get('x-ratelimit-remaining')]).toEqual(['hello', '99'])
    expect(server.output()).not.toContain('slidegate')
    expect(await tally(101, (i) => post(url, { 'X-Forwarded-For': `203.0.113.${i}` }))).toEqual({
      200: 99,
      429: 2,
    })
    expect(Number((await post(url)).headers.get('retry-after'))).toBeGreaterThan(0)
    expect((await post(otherUrl)).headers.get('x-ratelimit-remaining')).toBe('99')
  })

  test("behind a proxy, counts a page and not its load's fetch", async () => {
    expect(await tally(150, (i) => get('proxied', '/outer', `203.0.113.${i}`))).toEqual({ 200: 150 })
    expect((await get('proxied', '/api/x', '203.0.113.0')).headers.get('x-ratelimit-remaining')).toBe('98')
  })

  test('prerenders under a limit that refuses all', async () => {
    expect((await get('closed', '/fixed', '203.0.113.0')).status).toBe(200)
    expect((await get('closed', '/outer', '203.0.113.0')).status).toBe(429)
  })

  test.each(
    [
      ['/search', 429],
      ['/search/__data.json', 429],
      ['/%73earch', 429],
      ['/de/suche', 429],
      ['/de/suche/__data.json', 429],
      ['/full', 429],
      ['/full/__data.json', 429],
      ['/de/items/7/a:b', 429],
      ['/de/files/a/b', 429],
      ['/de/items/8/a:b', 200],
      ['/de/api/x', 200],
    ].map((row, i) => [...row, `198.51.100.${i}`]),
  )('under a match, a base and reroute, a second request for %s gets a %i', async (path, status, client) => {
    expect((await get('matched', path, client)).status).toBe(200)
    expect((await get('matched', path, client)).status).toBe(status)
  })
})
