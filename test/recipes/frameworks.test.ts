import * as common from '@nestjs/common'
import { transform } from 'esbuild'
import Fastify from 'fastify'
import { RateLimiter } from 'slidegate/nest'
import { expect, test } from 'vitest'
import { listen } from '../support/listen.js'
import { PLATFORMS, startNest } from '../support/nest.js'
import { statuses } from '../support/requests.js'
import { runBlock } from '../support/run-block.js'
import { blocksOf, exportsOf, readPage, tally } from './page.js'

const {
  Fastify: [hooks],
  'Fetch handlers': [route],
} = blocksOf(readPage('frameworks.md'))

test('Fastify: five logins for an account', async () => {
  const app = Fastify()
  await runBlock(hooks, { app, logIn: async () => 'ok' })
  const logIn = async (email) => ({
    status: (await app.inject({ method: 'POST', url: '/login', body: { email } })).statusCode,
  })
  expect((await statuses(7, (i) => logIn(i < 6 ? 'ann' : 'bob'))).slice(4)).toEqual([200, 429, 200])
})

test('Fastify: no spelling of an account earns more logins', async () => {
  const app = Fastify()
  await runBlock(hooks, { app, logIn: async () => 'ok' })
  const emails = ['ann', 'Ann', 'ANN', ' ann', 'ann ', 'aNn', ['ann']]
  const logIn = async (i) => ({
    status: (await app.inject({ method: 'POST', url: '/login', body: { email: emails[i] } })).statusCode,
  })
  expect(await statuses(7, logIn)).toEqual([200, 200, 200, 200, 200, 429, 500])
})

test.each(Object.entries(PLATFORMS))(
  "NestJS on %s: the quota is the caller's own, under a prefix and behind a proxy",
  async (_, Adapter) => {
    const [, printed] = /^```ts\n(.*?)^```/ms.exec(readPage('frameworks.md'))
    const source = `${printed.replace('limit: 100', 'trustProxy: 1, limit: 100')} export { AppModule, ReportsController }`
    const tsconfigRaw = { compilerOptions: { experimentalDecorators: true } }
    const { code } = await transform(source, { loader: 'ts', tsconfigRaw })
    const { Controller, Get, Module, Post, Req } = common
    const { AppModule, ReportsController } = await exportsOf(code.replaceAll('"', "'"), {
      Controller,
      Get,
      Module,
      Post,
      Req,
    })
    // esbuild does not emit the constructor's types.
    common.Inject(RateLimiter)(ReportsController, undefined, 0)
    const { listener } = await startNest(new Adapter(), { imports: [AppModule] }, (app) =>
      app.setGlobalPrefix('api'),
    )
    const { url } = await listen(listener)

    const send = (method, path, client) =>
      fetch(`${url}/api/reports${path}`, { method, headers: { 'X-Forwarded-For': client } })
    const remaining = async (client) =>
      Object.fromEntries(
        (await (await send('GET', '/quota', client)).json()).map(({ rule, remaining }) => [rule, remaining]),
      )
    expect(await tally(4, () => send('POST', '', '203.0.113.1'))).toEqual({ 201: 3, 429: 1 })
    expect(await remaining('203.0.113.1')).toEqual({ default: 97, 'ReportsController.create': 0 })
    expect(await remaining('203.0.113.2')).toEqual({ default: 100, 'ReportsController.create': 3 })
  },
)

test('fetch: a route handler', async () => {
  const module = {}
  await runBlock(route, { module })
  const request = new Request('http://localhost/', { headers: { 'x-forwarded-for': '203.0.113.7' } })
  const response = await module.exports.GET(request, { params: Promise.resolve({ id: '7' }) })
  expect(await response.json()).toEqual({ id: '7', remaining: 99 })
})
