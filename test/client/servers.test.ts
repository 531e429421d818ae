import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import express, { type RequestHandler } from 'express'
import { rateLimit as expressRateLimit } from 'express-rate-limit'
import { createFetch, type Fetch, getqrFetch, paybotFetch } from 'slidegate/client'
import { rateLimit } from 'slidegate/express'
import { getqr, paybot } from 'slidegate/presets'
import { it, type TestContext } from 'vitest'

const QUOTA = { limit: 20, window: '1s' }
const verifyKey = (apiKey: string) => apiKey === 'key'

async function serve(limiter: RequestHandler, { onTestFinished }: TestContext) {
  const statuses: number[] = []
  const app = express()
  app.use((_request, response, next) => {
    response.once('finish', () => statuses.push(response.statusCode))
    next()
  })
  app.use(limiter, (_request, response) => void response.end())
  const server = app.listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, statuses }
}

const plain = () => createFetch()
const theirs = (options: Parameters<typeof expressRateLimit>[0]) =>
  expressRateLimit({ limit: 20, windowMs: 1000, legacyHeaders: false, ...options })

const PAIRS: [string, RequestHandler, (options: { apiKey: string; baseUrl: string }) => Fetch][] = [
  ['the standard style', rateLimit(QUOTA), plain],
  ['the IETF fields', rateLimit({ ...QUOTA, ietfHeaders: 'draft-10' }), plain],
  ['the GetQR preset', rateLimit(getqr({ verifyKey, overrides: { api: QUOTA } })), getqrFetch],
  ['the PayBot preset', rateLimit(paybot({ verifyKey, overrides: { api: QUOTA } })), paybotFetch],
  ['express-rate-limit, legacy', theirs({ legacyHeaders: true }), plain],
  ['express-rate-limit, draft 6', theirs({ standardHeaders: 'draft-6' }), plain],
  ['express-rate-limit, draft 7', theirs({ standardHeaders: 'draft-7' }), plain],
  ['express-rate-limit, draft 8', theirs({ standardHeaders: 'draft-8' }), plain],
]

it.concurrent.for(PAIRS)(
  '100 calls at once earn no 429 over HTTP from %s',
  { timeout: 60_000 },
  async ([, limiter, create], context) => {
    const { baseUrl, statuses } = await serve(limiter, context)
    const api = create({ apiKey: 'key', baseUrl })
    await Promise.all(Array.from({ length: 100 }, (_, id) => api(`${baseUrl}/v2/payments/${id}`)))
    context.expect(statuses).toEqual(Array(100).fill(200))
  },
)
