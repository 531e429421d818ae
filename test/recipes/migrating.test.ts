import { getRequestListener } from '@hono/node-server'
import { Hono } from 'hono'
import Koa from 'koa'
import { expect, test } from 'vitest'
import { listen } from '../support/frameworks.js'
import { runBlock } from '../support/run-block.js'
import { blocksOf, readPage, tally } from './page.js'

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

const cases = Object.entries(blocksOf(readPage('migrating.md'))).flatMap(([title, blocks]) =>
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
