import type { RequestHandler } from 'express'
import { expect, test } from 'vitest'
import { blocksOf, readPage, serveBlock, tally } from './page.js'

const {
  'Bans and overrides': [controls],
  '`usage`': [usage],
  '`topCallers`': [top],
  '`describePolicy`': [policy],
  ...untested
} = blocksOf(readPage('controls.md'))

const requireAdmin: RequestHandler = (_req, _res, next) => next()
const own = { identify: () => ({ id: 7 }), requireAdmin }

test('every example on the page is run here', () => {
  expect(untested).toEqual({})
})

test('an admin raises a limit, and then bans the caller', async () => {
  const send = await serveBlock(controls, own)
  expect(await (await send('POST /admin/raise/7')).json()).toMatchObject({
    overrides: [{ subject: { caller: '7' } }],
  })
  expect((await send('GET /v2')).headers.get('x-ratelimit-limit')).toBe('500')
  await send('POST /admin/ban/7')
  expect((await send('GET /v2')).headers.get('retry-after')).toBe('3600')
})

test('a throttled caller can ask for its usage', async () => {
  const send = await serveBlock(usage, own)
  expect(await tally(101, () => send('GET /v2'))).toEqual({ 200: 100, 429: 1 })
  expect(await (await send('GET /usage')).json()).toMatchObject([{ rule: 'api', remaining: 0 }])
})

test('an admin sees the top callers', async () => {
  const send = await serveBlock(top, own)
  await tally(2, () => send('GET /v2'))
  expect(await (await send('GET /admin/top')).json()).toEqual([
    { rule: 'default', heaviest: [{ ip: '127.0.0.1', count: 2 }], mostRefused: [] },
  ])
})

test('the page names every field of a described rule', async () => {
  const send = await serveBlock(policy, own)
  const { rules } = await (await send('GET /admin/policy')).json()
  for (const field of Object.keys(rules[0])) expect(readPage('controls.md')).toContain(`\`${field}\``)
})
