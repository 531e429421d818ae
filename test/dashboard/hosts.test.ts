import { getRequestListener } from '@hono/node-server'
import cors from 'cors'
import express from 'express'
import express4 from 'express4'
import Fastify from 'fastify'
import helmet from 'helmet'
import { Hono } from 'hono'
import { Hono as Hono5 } from 'hono5'
import Koa from 'koa'
import { createLimiter, memoryStore } from 'slidegate'
import { dashboard } from 'slidegate/dashboard'
import { RateLimiter, RateLimitModule } from 'slidegate/nest'
import { expect, onTestFinished, test } from 'vitest'
import { blocksOf, readPage } from '../recipes/page.js'
import { OBJECTS, startWorkerd, worker } from '../runtimes/hosts.js'
import { listen } from '../support/listen.js'
import { PLATFORMS, startNest } from '../support/nest.js'
import { runBlock } from '../support/run-block.js'
import { press, textOf, useBrowser } from './browser.js'
import { byCookie } from './rig.js'

const open = useBrowser()
const policy = { name: 'api', by: 'ip', limit: 5, window: '1m', controls: true, activity: true } as const
const newPage = (limiter = createLimiter(policy)) => dashboard(limiter, { authorize: byCookie })

/** Runs the manual's lines for a framework, as printed. */
async function mount(name: string, app, page = newPage()) {
  const parts = blocksOf(readPage('dashboard.md'))
    .Mounting.join('\n')
    .split(/^(?=\/\/ )/m)
  await runBlock(parts.find((part) => part.split('\n')[0].includes(name)) as string, { app, page })
  return app
}

const listenerFor = ({ fetch }) => getRequestListener(fetch, { overrideGlobalObjects: false })
const guarded = (create) => create().use(helmet(), create.json(), create.urlencoded({ extended: false }))

async function onNest(platform: 'Express' | 'Fastify') {
  const metadata = { imports: [RateLimitModule.forRoot(policy)] }
  const mountOn = (app) => app.use('/limits', newPage(app.get(RateLimiter)).node)
  return (await startNest(new PLATFORMS[platform](), metadata, mountOn)).listener
}

const HOSTS = {
  'node:http': () => newPage().node,
  'Express 5, behind Helmet and body parsers': () => mount('Express', guarded(express)),
  'Express 4, behind Helmet and body parsers': () => mount('Express', guarded(express4)),
  Koa: async () => (await mount('Koa', new Koa())).callback(),
  Fastify: async () => (await (await mount('Fastify', Fastify())).ready()).routing,
  'Hono 4': async () => listenerFor(await mount('Hono', new Hono())),
  'Hono 5': async () => listenerFor(await mount('Hono', new Hono5())),
  'a fetch handler': () => listenerFor(newPage()),
  'NestJS on Express': () => onNest('Express'),
  'NestJS on Fastify': () => onNest('Fastify'),
}

/** Bans at the address without its last slash, and lifts the ban at the one with it. */
async function banAndLift(url: string): Promise<void> {
  expect((await fetch(url)).status).toBe(403)
  const page = await open(`${url.replace('127.0.0.1', 'app.test')}#/controls`)
  await press(page, 'Add a ban')
  await page.getByLabel('Who').fill('203.0.113.0/24')
  await press(page, 'Ban')
  await textOf(page, 'tbody').toContain('203.0.113.0/24')

  await page.goto(page.url().replace('#', '/#'))
  await press(page, 'Lift the ban on range 203.0.113.0/24')
  await press(page, 'Lift')
  await textOf(page).toContain('There are no bans or overrides.')
}

test.each(Object.entries(HOSTS))('works on %s', async (_, start) => {
  await banAndLift(`${(await listen(await start())).url}/limits`)
})

test("the manual's first example serves the page beside the limits", async () => {
  const [, block] = /```js\n(.*?)```/s.exec(readPage('dashboard.md')) as string[]
  const app = express()
  await runBlock(block, { app, policy: { ...policy, limit: 1 }, store: memoryStore(), roleOf: byCookie })
  const { url } = await listen(app)
  for (let i = 0; i < 3; i++) await fetch(url)
  await textOf(await open(`${url}/limits`)).toContain('Admitted 1 Refused 2')
})

test('works on Workers, over Durable Objects', async () => {
  const { url, stop } = await startWorkerd([
    await worker('dashboard', { name: 'app', durableObjects: OBJECTS }),
  ])
  onTestFinished(stop)
  await banAndLift(`${url}/admin/limits`)

  for (let i = 0; i < 3; i++)
    await (await fetch(url, { headers: { 'cf-connecting-ip': '192.0.2.7' } })).text()
  const page = await open(`${url}/admin/limits`)
  await textOf(page).toMatch(/Store Well.*Admitted 2 Refused 1.*Most refused: 192.0.2.7/)
})

test("another site's page can neither change nor frame it, on plain HTTP and under open CORS", async () => {
  const limiter = createLimiter(policy)
  const methods = []
  const app = express()
    .use(cors({ origin: true, credentials: true }))
    .get('/other', (_req, res) => res.send('<title>Other</title>'))
    .use('/limits', (req, _res, next) => next(void methods.push(req.method)))
    // Even an operator whose credentials go with every request is safe.
    .use('/limits', dashboard(limiter, { authorize: () => 'edit' }).node)
  const { port } = await listen(app)
  const target = `http://app.test:${port}/limits`
  const page = await open(`http://other.test:${port}/other`)

  const status = await page.evaluate(async (target) => {
    const headers = { 'slidegate-call': 'call=ban&for=1h&ip=203.0.113.7' }
    await fetch(target, { method: 'POST', headers, mode: 'no-cors' }).catch(() => {})
    return (await fetch(target, { method: 'POST', headers, credentials: 'include' })).status
  }, target)
  expect([status, methods]).toEqual([403, ['POST', 'POST']])
  expect((await limiter.listControls()).bans).toEqual([])

  page.removeAllListeners('console')
  const refusal = page.waitForEvent('console', (message) => message.text().includes('frame-ancestors'))
  await page.setContent(`<iframe src="${target}"></iframe>`)
  await refusal
})
