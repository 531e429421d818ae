const express = require('express')
const { createLimiter } = require('slidegate')
const { rateLimit } = require('slidegate/express')
const request = require('supertest')

afterEach(() => jest.useRealTimers())

test('the headers and the window follow the fake clock', async () => {
  jest.useFakeTimers({ now: 1_800_000_000_000, doNotFake: ['nextTick', 'setImmediate'] })
  const app = express().use(rateLimit({ limit: 1, window: '1m' }), (_req, res) => res.end())

  await request(app).get('/').expect(200).expect('X-RateLimit-Reset', '1800000060')
  jest.advanceTimersByTime(59_000)
  await request(app).get('/').expect(429).expect('Retry-After', '1')
  jest.advanceTimersByTime(1000)
  await request(app).get('/').expect(200)
})

test('a limiter that ran on the real clock follows the fake one', async () => {
  const limiter = createLimiter({ limit: 1, window: '1m' })
  await limiter.consume('key')

  jest.useFakeTimers()
  expect((await limiter.consume('key')).allowed).toBe(false)
  jest.advanceTimersByTime(60_010)
  expect((await limiter.consume('key')).allowed).toBe(true)
})
