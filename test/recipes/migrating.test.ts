import { getRequestListener } from '@hono/node-server'
import { Hono } from 'hono'
import Koa from 'koa'
import { describe, expect, test, vi } from 'vitest'
import { listen } from '../support/listen.js'
import { runBlock } from '../support/run-block.js'
import { blocksOf, exportsOf, readPage, serveBlock, standing, stopClock, tally } from './page.js'

const APPS = {
  'From koa-ratelimit': {
    headers: 'x-ratelimit',
    async listener(block) {
      const app = new Koa()
      await runBlock(block, { app })
      return app.use((ctx) => Object.assign(ctx, { body: 'ok' })).callback()
    },
  },
  'From hono-rate-limiter': {
    headers: 'ratelimit',
    async listener(block) {
      const app = new Hono()
      await runBlock(block, { app })
      return getRequestListener(app.use((c) => c.text('ok')).fetch, { overrideGlobalObjects: false })
    },
  },
}

const {
  'From express-rate-limit': [before, after],
  'From rate-limiter-flexible': flexible,
  ...others
} = blocksOf(readPage('migrating.md'))
const cases = Object.entries(others).flatMap(([title, blocks]) =>
  blocks.map((block, i) => ({ title, block, when: ['before', 'after'][i] })),
)

test.each(cases)('$title, $when', async ({ title, block }) => {
  const { headers: prefix, listener } = APPS[title]
  const { http } = await listen(await listener(block))
  const get = (key, path = '/') => http.get(path).set('x-api-key', key)
  expect(await tally(100, () => get('a'))).toEqual({ 200: 100 })
  const { headers } = await get('a').expect(429, 'Slow down').expect(`${prefix}-limit`, '100')
  const names = Object.keys(headers).filter((name) => name.includes('ratelimit-re'))
  expect(names.sort()).toEqual([`${prefix}-remaining`, `${prefix}-reset`])
  await get('a', '/health').expect(200)
  await get('b').expect(200).expect(`${prefix}-remaining`, '99')
})

describe.each([
  { name: 'express-rate-limit', block: before, acrossTheEdge: 100 },
  { name: 'Slidegate', block: after, acrossTheEdge: 1 },
])('moving: on $name', ({ block, acrossTheEdge }) => {
  test('the app answers the same', async () => {
    const send = await serveBlock(block)
    expect(await tally(3, () => send('GET /?status=500'))).toEqual({ 500: 3 })
    expect(await tally(100, () => send('GET /'))).toEqual({ 200: 100 })
    expect(standing(await send('GET /health'))).toBe('200')

    const refusal = await send('GET /')
    expect(standing(refusal)).toBe('429 100 0 900')
    expect(refusal.headers.get('content-type')).toBe('application/json; charset=utf-8')
    expect(await refusal.json()).toEqual({ error: 'Slow down' })
  })

  test(`a second after 99 requests, the edge of the window admits ${acrossTheEdge}`, async () => {
    const send = await serveBlock(block)
    await send('GET /')
    vi.advanceTimersByTime(15 * 60_000 - 1000)
    await tally(99, () => send('GET /'))
    vi.advanceTimersByTime(1000)
    expect((await tally(100, () => send('GET /')))[200]).toBe(acrossTheEdge)
  })
})

describe.each([
  { name: 'rate-limiter-flexible', block: flexible[0] },
  { name: 'Slidegate', block: flexible[1] },
])('moving: on $name', ({ block }) => {
  test.each([
    ['right', 20, undefined],
    ['wrong', 5, 7_200_000],
    ['suspect', 2, expect.any(Number)],
    ['attack', 1, 86_400_000],
  ])('of 20 attempts that are %s, %i are checked', async (outcome, checked, waitMs) => {
    stopClock()
    const check = vi.fn(() => outcome)
    const { attempt } = await exportsOf(block, { check })
    for (let i = 0; i < 19; i++) await attempt('ann')
    expect([(await attempt('ann')).waitMs, check.mock.calls.length]).toEqual([waitMs, checked])
    expect(await attempt('bob')).toEqual({ outcome })
  })
})
