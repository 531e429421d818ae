import { readFileSync } from 'node:fs'
import express from 'express-lowest'
import Fastify from 'fastify-lowest'
import { Hono } from 'hono-lowest'
import Koa from 'koa-lowest'
import { describe, expect, test } from 'vitest'
import { listen, onExpress, onFastify, onHono, onKoa } from '../support/frameworks.js'
import { numbers } from '../support/requests.js'

const manifest = (path) => JSON.parse(readFileSync(new URL(`${path}/package.json`, import.meta.url), 'utf8'))

describe.each([
  onExpress('express', express),
  onKoa('koa', Koa),
  onHono('hono', Hono),
  onFastify('fastify', Fastify),
])('the lowest $name', ({ name, serve, answers }) => {
  test('is the first of the peer range', () => {
    const [first] = manifest('../..').peerDependencies[name].split(' ')
    expect(first).toBe(`^${manifest(`../node_modules/${name}-lowest`).version}`)
  })

  test('has the headers on a page, a redirect, a fetched response, an error and a refusal', async () => {
    const upstream = await listen((_req, res) => res.end('upstream'))
    const replies = {
      '/redirect': () => ({ redirect: upstream.url }),
      '/fetched': async () => ({ fetched: await fetch(upstream.url) }),
      '/error': () => Promise.reject(new Error('failed')),
    }
    const rules = [
      { name: 'rate', limit: 4, window: '1m' },
      { name: 'slots', concurrency: 2 },
    ]
    const app = await serve({ rules }, { handler: ({ path }) => replies[path]?.() })
    const responses = [
      await app.http.get('/').expect(200, 'ok'),
      await app.http.get('/redirect').expect(302),
      await app.http.get('/fetched').responseType('blob').expect(200, Buffer.from('upstream')),
      await app.http.get('/error').expect(500),
      await app.http.get('/').expect(429).expect('content-type', 'application/problem+json'),
    ]
    expect(responses.map((response) => numbers(response).remaining)).toEqual([3, 2, 1, 0, 0])
  })

  test.each([
    ['redirect', 302],
    ['page', 429],
  ])('lets onRefused answer with a %s', async (kind, status) => {
    const onRefused = (_, { native }) => answers[kind](native, 'http://127.0.0.1/wait')
    const app = await serve({ limit: 0, window: '1m', onRefused })
    await app.http.get('/').expect('x-ratelimit-limit', '0').expect(status)
  })
})
