import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { Miniflare } from 'miniflare'
import { afterAll, beforeAll, expect, it } from 'vitest'

const WORKER = `
  import { createLimiter } from 'slidegate'
  import { createFetch } from 'slidegate/client'

  const limiter = createLimiter({ limit: 1, window: 100 })
  const ROUTES = {
    async '/abandon'() {
      await limiter.consume('abandoned')
      void limiter.wait('abandoned')
      return 'left'
    },
    '/wait': async () => (await limiter.wait('abandoned')).allowed,
    async '/together'() {
      const order = []
      await Promise.all([0, 1, 2].map((index) => limiter.wait('together').then(() => order.push(index))))
      return order
    },
    async '/fetch'() {
      const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '900' }
      const api = createFetch({ fetch: async () => new Response('body', { headers }) })
      const { signal } = new AbortController()
      return Promise.all([1, 2].map(async () => (await api('https://api.test', { signal })).status))
    },
  }
  export default { fetch: async ({ url }) => Response.json(await ROUTES[new URL(url).pathname]()) }`

let workerd: Miniflare
const get = async (path: string) => (await workerd.dispatchFetch(`http://localhost${path}`)).json()

beforeAll(async () => {
  const { outputFiles } = await build({
    stdin: { contents: WORKER, resolveDir: fileURLToPath(new URL('.', import.meta.url)) },
    bundle: true,
    format: 'esm',
    conditions: ['workerd', 'worker', 'browser'],
    tsconfigRaw: {},
    write: false,
  })
  const script = outputFiles[0]?.text ?? ''
  workerd = new Miniflare({
    script,
    modules: true,
    compatibilityDate: '2025-01-01',
    host: '127.0.0.1',
    cf: false,
  })
})
afterAll(() => workerd.dispose())

it('on Workers, a wait whose request has ended blocks no other', async () => {
  await get('/abandon')
  expect(await Promise.all([get('/wait'), get('/wait')])).toEqual([true, true])
})

it('on Workers, waits that are made together keep their order', async () => {
  expect(await get('/together')).toEqual([0, 1, 2])
})

it('on Workers, a client paces the calls of one request', async () => {
  expect(await get('/fetch')).toEqual([200, 429])
})
