import { expect, test } from 'vitest'
import { paybotApp } from '../../examples/src/paybot-koa.js'
import { listen } from '../support/listen.js'

test('the PayBot example tells a throttled key its usage', async () => {
  const { http } = await listen(paybotApp().callback())
  const get = (path: string) => http.get(path).set('X-API-Key', 'kp_live_demo')
  for (let i = 0; i < 20; i++) await get('/v2/payments')
  await get('/v2/payments').expect(429)
  const { body } = await get('/usage').expect(200)
  expect(body.data[0]).toMatchObject({ rule: 'api', remaining: 0, allowed: false })
})
