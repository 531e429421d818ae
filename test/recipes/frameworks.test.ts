import Fastify from 'fastify'
import { expect, test } from 'vitest'
import { statuses } from '../support/requests.js'
import { runBlock } from '../support/run-block.js'
import { blocksOf, readPage } from './page.js'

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

test('fetch: a route handler', async () => {
  const module = {}
  await runBlock(route, { module })
  const request = new Request('http://localhost/', { headers: { 'x-forwarded-for': '203.0.113.7' } })
  const response = await module.exports.GET(request, { params: Promise.resolve({ id: '7' }) })
  expect(await response.json()).toEqual({ id: '7', remaining: 99 })
})
