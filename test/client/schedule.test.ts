import { Hono } from 'hono'
import type { RateLimitOptions } from 'slidegate'
import { createFetch, paybotFetch } from 'slidegate/client'
import { rateLimit } from 'slidegate/hono'
import { getqr, paybot } from 'slidegate/presets'
import { describe, expect, it } from 'vitest'
import { delay, finish, ORIGIN, times, useFakeClock } from '../../packages/client/test/simulation.js'

useFakeClock()

const ROUND_TRIP_MS = 20
const QUOTA = { limit: 20, window: '1m' }
const verifyKey = () => true

/** Our own middleware behind a fetch, on the fake clock. */
function serve(options: RateLimitOptions, skewMs = 0) {
  const clock = () => Date.now() + skewMs
  const app = new Hono()
  app.use(rateLimit({ ...options, clock, clientIp: () => '192.0.2.1' }))
  app.all('*', (c) => c.body(null))
  const statuses: number[] = []
  async function fetch(url: string, init: RequestInit) {
    await delay(ROUND_TRIP_MS / 2)
    const response = await app.request(url, init)
    response.headers.set('date', new Date(clock()).toUTCString())
    statuses.push(response.status)
    await delay(ROUND_TRIP_MS / 2)
    return response
  }
  return { fetch, statuses }
}

describe.each<[string, RateLimitOptions]>([
  ['standard', QUOTA],
  ['IETF', { ...QUOTA, ietfHeaders: 'draft-10' }],
  ['GetQR', getqr({ verifyKey, overrides: { api: QUOTA } })],
  ['PayBot', paybot({ verifyKey })],
])('100 calls against 20 a minute in the %s style', (_, options) => {
  it.each([0, 680, -310, 7_200_500])(
    'lose at most 2 s a window, the server being %i ms ahead',
    async (skewMs) => {
      const { fetch, statuses } = serve(options, skewMs)
      const api = createFetch({ fetch })
      const startMs = Date.now()
      await finish(times(100, () => api(`${ORIGIN}/v2/payments`)))
      expect(statuses).toEqual(Array(100).fill(200))
      expect(Date.now() - startMs).toBeLessThanOrEqual(4 * 62_000)
    },
  )
})

it('sends GET /v2/payments at once while POST /v2/qr waits out its 2 minutes', async () => {
  const { fetch, statuses } = serve(paybot({ verifyKey }))
  const api = paybotFetch({ apiKey: 'kp_live_1', baseUrl: ORIGIN, fetch })
  await finish(api('/v2/qr', { method: 'POST' }))
  const held = api('/v2/qr', { method: 'POST' })

  const startMs = Date.now()
  await finish(api('/v2/payments'))
  expect(Date.now() - startMs).toBe(ROUND_TRIP_MS)
  await finish(held)
  expect(statuses).toEqual([200, 200, 200])
})
