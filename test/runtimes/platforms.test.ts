import { once } from 'node:events'
import { connect, constants, createServer } from 'node:http2'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { serve } from '@hono/node-server'
import { Hono } from 'hono'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { createApp } from './apps/app.js'

const FORGED = {
  'cf-connecting-ip': '198.51.100.1',
  'x-real-ip': '198.51.100.2',
  'x-forwarded-for': '198.51.100.3, 198.51.100.4',
}

afterEach(() => vi.unstubAllEnvs())

/** The address that the adapter finds, loaded afresh so that it looks at where it is. */
async function addressWith(env: object | undefined) {
  vi.resetModules()
  const { rateLimit } = await import('slidegate/hono')
  const style = { headers: () => ({}), body: (_, { ip }) => ip }
  const app = new Hono().use(rateLimit({ limit: 0, window: '1m', style, logger: false }))
  return (await app.request('/', { headers: FORGED }, env)).text()
}

describe('the client address', () => {
  const ip = '203.0.113.7'

  test.each([
    ['app.request()', undefined, 'unknown'],
    ['Bun, with the server among other bindings', { server: { requestIP: () => ({ address: ip }) } }, ip],
    ['Netlify', { context: { ip } }, ip],
    ['Lambda, behind an HTTP API', { requestContext: { http: { sourceIp: ip } } }, ip],
    ['Lambda, behind a REST API', { requestContext: { identity: { sourceIp: ip } } }, ip],
    ['Lambda, behind a load balancer', { requestContext: { elb: {} } }, '198.51.100.4'],
    [
      'variables with familiar names',
      { incoming: 'a', outgoing: 'b', requestIP: 'c', server: 'd' },
      'unknown',
    ],
  ])('under %s', async (_, env, address) => {
    expect(await addressWith(env)).toBe(address)
  })

  test("is Vercel's header on Vercel, and not where its variables were only copied", async () => {
    vi.stubEnv('VERCEL', '1')
    expect(await addressWith(undefined)).toBe('unknown')
    vi.stubEnv('VERCEL_REGION', 'fra1')
    expect(await addressWith(undefined)).toBe('198.51.100.2')
  })
})

describe('Node over HTTP/2', () => {
  async function openSession() {
    const server = serve({ fetch: createApp().fetch, createServer, hostname: '127.0.0.1', port: 0 })
    await once(server, 'listening')
    const session = connect(`http://127.0.0.1:${(server.address() as AddressInfo).port}`)
    onTestFinished(() => {
      session.destroy()
      server.close()
    })
    const open = (path: string, headers = {}) =>
      session.request({ ':path': `${path}?who=me`, ...headers }).end()
    const ask = (path: string, headers = {}) => text(open(path, headers))
    const reaches = (state: object) =>
      expect.poll(async () => JSON.parse(await ask('/state')), { timeout: 15_000 }).toMatchObject(state)
    return { open, ask, reaches, letGo: () => ask('/let-go', { ':method': 'POST' }) }
  }

  test("finds the socket's address, whatever the headers say", async () => {
    const { ask } = await openSession()
    expect(await ask('/address', FORGED)).toBe('127.0.0.1')
  })

  test('frees the slot and refunds when the response ends', async () => {
    const { ask, reaches } = await openSession()
    expect(await ask('/held/plain')).toBe('plain')
    await reaches({ held: 0, charged: 0 })
  })

  test.each(['slow', 'stream'])('keeps the charge when the client cancels a %s response', async (kind) => {
    const { open, reaches, letGo } = await openSession()
    const request = open(`/held/${kind}`)
    if (kind === 'stream') await once(request, 'data')
    await reaches({ stage: 'waiting', held: 1 })
    request.close(constants.NGHTTP2_CANCEL)
    await reaches(kind === 'stream' ? { held: 0 } : { left: true, held: 1 })
    await letGo()
    await reaches({ stage: 'done', held: 0, charged: 1 })
  })
})

test('slidegate/cloudflare loads under Node, and says what it needs', async () => {
  const { durableObjectStore } = await import('slidegate/cloudflare')
  expect(() => durableObjectStore({} as never)).toThrow('Pass a Durable Object binding')
  expect(() => durableObjectStore({ binding: {} } as never)).toThrow('unknown option binding')
})
