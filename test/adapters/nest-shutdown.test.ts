import { Controller, Get, Req } from '@nestjs/common'
import { memoryStore, NotWrittenError } from 'slidegate'
import { RateLimiter, RateLimitModule, SkipRateLimit } from 'slidegate/nest'
import { expect, test } from 'vitest'
import { listen } from '../support/listen.js'
import { controller, PLATFORMS, startNest } from '../support/nest.js'

test('Nest sends what is owed when it shuts down, and a skipped route has nothing to settle', async () => {
  const { decide, add } = memoryStore()
  const written = []
  let isDown = true
  const store = {
    decide: async (...args) => (isDown ? Promise.reject(new NotWrittenError('full')) : decide(...args)),
    async add(...args) {
      written.push(args[1].hits)
      return add(...args)
    },
  }
  const settle = (request) => app.get(RateLimiter).settle(request, { cost: 1 })
  const Cats = controller('Cats', [Controller()], {
    paid: [Get('paid'), (request) => settle(request)],
    free: [Get('free'), SkipRateLimit(), (request) => settle(request)],
  })
  for (const route of ['paid', 'free']) Req()(Cats.prototype, route, 0)
  const imports = [RateLimitModule.forRoot({ name: 'api', limit: 5, window: '1h', store, logger: false })]
  const { app, listener } = await startNest(new PLATFORMS.Express(), { imports, controllers: [Cats] })
  const { http } = await listen(listener)
  expect([(await http.get('/paid')).status, (await http.get('/free')).status]).toEqual([200, 200])
  isDown = false
  await app.close()
  expect(written).toMatchObject([[{ cost: 1 }]])
})
