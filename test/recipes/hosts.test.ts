import { get } from 'node:http'
import { fetchWithEvent, H3, HTTPError, serve, toNodeHandler, toResponse } from 'h3/node'
import * as h3v1 from 'h3v1'
import { rateLimit } from 'slidegate/fetch'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { listen } from '../support/listen.js'
import { runBlock } from '../support/run-block.js'
import { blocksOf, exportsOf, readPage, standing, tally } from './page.js'

const {
  'h3 and Nuxt': [onH3, onNuxt, nuxtPlugin],
} = blocksOf(readPage('frameworks.md'))

/** The app echoes what is posted to `/echo`. Returns a URL at which the client has a second address. */
async function expectLimitByAddress(listener) {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => warn.mockRestore())
  const { url } = await listen(listener)
  const post = (url, headers) =>
    fetch(`${url}/echo`, {
      method: 'POST',
      body: 'hello',
      headers: { 'Content-Type': 'text/x-note', ...headers },
    })

  const first = await post(url)
  expect([await first.text(), first.headers.get('x-ratelimit-remaining')]).toEqual(['hello', '99'])
  expect(warn).not.toHaveBeenCalled()
  expect(await tally(101, (i) => post(url, { 'X-Forwarded-For': `203.0.113.${i}` }))).toEqual({
    200: 99,
    429: 2,
  })
  expect(Number((await post(url)).headers.get('retry-after'))).toBeGreaterThan(0)

  const other = await listen(listener)
  other.server.on('connection', (socket) =>
    Object.defineProperty(socket, 'remoteAddress', { value: '192.0.2.1' }),
  )
  expect((await post(other.url)).headers.get('x-ratelimit-remaining')).toBe('99')
  return other.url
}

async function standings(url, paths) {
  const seen = []
  for (const path of paths) {
    const response = await fetch(url + path)
    await response.text()
    seen.push(standing(response))
  }
  return seen
}

/** Runs the block, with its server kept from listening on a port of its own choice. */
async function onH3Server(block, app) {
  let server: ReturnType<typeof serve>
  const serveLater = (app, options) => {
    server = serve(app, { ...options, manual: true, gracefulShutdown: false })
  }
  await runBlock(block.replace("import { serve } from 'h3'", ''), { app, serve: serveLater })
  return server.node.handler
}

describe('h3 2', () => {
  const createApp = (config) => {
    const app = new H3(config)
    return app
      .post('/echo', (event) => event.req.text())
      .get('/cookie', (event) => void event.res.headers.append('Set-Cookie', 'a=1') ?? 'ok')
      .get('/forwarded', (event) => fetchWithEvent(event, '/cookie'))
      .get('/requested', () => app.request('/cookie'))
      .get('/failing', () => Promise.reject(new HTTPError({ status: 418 })))
      .mount(
        '/v1',
        new H3().get('/search', () => 'found'),
      )
      .mount('/v2', () => new Response('found'))
  }

  test('limits by address, and keeps cookies', async () => {
    const url = await expectLimitByAddress(await onH3Server(onH3, createApp()))
    expect((await fetch(`${url}/cookie`)).headers.getSetCookie()).toEqual(['a=1'])
  })

  test("counts once a request that fetches from the app, and an error that the app's onError answers", async () => {
    const onError = ({ status }) => new Response('sorry', { status: status + 1 })
    const { url } = await listen(await onH3Server(onH3, createApp({ onError })))
    expect(await standings(url, ['/forwarded', '/requested', '/failing', '/unknown'])).toEqual([
      '200 100 99',
      '200 100 98',
      '419 100 97',
      '405 100 96',
    ])
  })

  test('matches the full path under a mount, however it is spelt', async () => {
    const block = onH3.replace('limit: 100', "match: ['/v1/search', '/v2/search'], limit: 3")
    const { url } = await listen(await onH3Server(block, createApp()))
    expect(await standings(url, ['/v1/search', '/v1/%73earch', '/v2/search', '/v1/search/'])).toEqual([
      '200 3 2',
      '200 3 1',
      '200 3 0',
      expect.stringMatching(/^429 3 0/),
    ])
  })

  test('frees a slot, and refunds', async () => {
    const rules = `rules: [
      { name: 'rate', limit: 9, window: '1m', refundWhen: (status) => status === 418 },
      { name: 'slots', concurrency: 1 },
    ]`
    const { url } = await listen(
      await onH3Server(onH3.replace("limit: 100, window: '1m'", rules), createApp()),
    )
    expect(await standings(url, ['/forwarded', '/failing', '/cookie'])).toEqual([
      '200 9 8',
      '418 9 7',
      '200 9 7',
    ])
  })

  test("takes the address from a middleware's event too", async () => {
    const limited = rateLimit({ limit: 100, window: '1m' }).wrap(async (_request, event, next) =>
      toResponse(await next(), event),
    )
    const app = createApp().use((event, next) => limited(event.req, event, next))
    await expectLimitByAddress(toNodeHandler(app))
  })
})

test("h3 1, which is Nuxt's", async () => {
  const { default: middleware } = await exportsOf(onNuxt.replace("'h3'", "'h3v1'"))
  const app = h3v1.createApp().use(middleware).use('/echo', h3v1.defineEventHandler(h3v1.readRawBody))
  await expectLimitByAddress(h3v1.toNodeListener(app))

  // Nuxt's own $fetch marks its request in this way.
  const listener = h3v1.toNodeListener(app)
  const { url } = await listen((req, res) => listener(Object.assign(req, { __unenv__: undefined }), res))
  expect((await fetch(`${url}/echo`, { method: 'POST', body: 'hi' })).status).toBe(200)
})

test('h3 1: dot segments neither leave a match nor reach an exception', async () => {
  const block = onNuxt
    .replace("'h3'", "'h3v1'")
    .replace('limit: 100', "match: '/api/*', except: '/api/health', limit: 0")
  const router = h3v1.createRouter().get(
    '/api/**',
    h3v1.defineEventHandler(() => 'ok'),
  )
  const app = h3v1
    .createApp()
    .use((await exportsOf(block)).default)
    .use(router)
  const { url } = await listen(h3v1.toNodeListener(app))
  // fetch would resolve the segments itself.
  const statusOf = (path) =>
    new Promise((resolve) => get(url, { path }, (res) => resolve(res.resume().statusCode)))
  const paths = ['/api/health?x', '/api/x', '/api/../x', '/api/%2e%2e/x', '/api/x/../health']
  expect(await Promise.all(paths.map(statusOf))).toEqual([200, 429, 429, 429, 429])
})

test("Nuxt's plugin counts what a route rule proxies, and leaves the rest to the middleware", async () => {
  const { default: limit } = await exportsOf(onNuxt.replace("'h3'", "'h3v1'"))
  const getRouteRules = ({ path }) => (path === '/proxied' ? { proxy: { to: '/page' } } : {})
  // The layers are in Nitro's order: route rules, assets, middleware and routes.
  const h3App = h3v1
    .createApp()
    .use(h3v1.defineEventHandler((event) => getRouteRules(event).proxy && 'proxied'))
    .use(
      '/asset',
      h3v1.defineEventHandler(() => 'asset'),
    )
    .use(limit)
    .use(
      '/page',
      h3v1.defineEventHandler(() => 'page'),
    )
  const defineNitroPlugin = (plugin) => plugin({ h3App })
  await exportsOf(nuxtPlugin.replace(/^import .*/, ''), { limit, getRouteRules, defineNitroPlugin })
  const { url } = await listen(h3v1.toNodeListener(h3App))
  expect(await standings(url, ['/proxied', '/asset', '/page'])).toEqual(['200 100 99', '200', '200 100 98'])
})
