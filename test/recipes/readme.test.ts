import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { Redis } from 'ioredis'
import { expect, onTestFinished, test } from 'vitest'
import { startRedis } from '../support/redis-server.js'
import { blocksOf, readPage, serveBlock, tally } from './page.js'

const {
  '# Slidegate': [first],
  'A whole policy': [policy],
  ...untested
} = blocksOf(readPage('../README.md'))

test('every example in the README is run here', () => {
  expect(untested).toEqual({})
})

test('the first example refuses the 101st request', async () => {
  const send = await serveBlock(first)
  expect(await tally(100, () => send('GET /'))).toEqual({ 200: 100 })
  const refusal = await send('GET /')
  expect([refusal.status, refusal.headers.get('retry-after')]).toEqual([429, '60'])
})

test('the whole policy holds on Redis', async () => {
  const server = await startRedis()
  const redis = new Redis(server.url)
  onTestFinished(() => redis.quit().then(server.stop))
  const findCaller = (key) => key && { id: key, plan: key }
  const send = await serveBlock(policy, { redis, findCaller })
  const as = (key) => () => send('GET /v2/payments', { headers: { 'X-API-Key': key } })

  expect(await tally(6, () => send('GET /v2/payments'))).toEqual({ 200: 5, 429: 1 })
  expect(await tally(21, as('free'))).toEqual({ 200: 20, 429: 1 })
  expect(await tally(21, as('pro'))).toEqual({ 200: 21 })
  await tally(5, () => send('POST /login'))
  expect((await send('POST /login')).headers.get('retry-after')).toBe('3600')
})

test('every link between the pages leads somewhere', () => {
  const docs = new URL('../../docs/', import.meta.url)
  const names = ['../README.md', '../CONTRIBUTING.md', ...readdirSync(docs)]
  const anchorsOf = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/^#+ (.+)$/gm)].map(
      ([, title]) =>
        `#${title
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-')}`,
    )
  const broken = names
    .filter((name) => name.endsWith('.md'))
    .flatMap((name) =>
      [...readPage(name).matchAll(/\]\((?!https?:)(.+?)\)/g)].map(
        ([, to]) => new URL(to, new URL(name, docs)),
      ),
    )
    .filter((link) => !existsSync(link) || (link.hash && !anchorsOf(link).includes(link.hash)))
  expect(broken.map(String)).toEqual([])
})
