import { expect, test } from '@jest/globals'
import express from 'express'
import { createLimiter, type Decision } from 'slidegate'
import { rateLimit } from 'slidegate/express'

test('is typed', async () => {
  express().use(rateLimit({ limit: 1, window: '1m' }))
  const decision: Decision = await createLimiter({ limit: 2, window: '1m' }).consume('key')
  expect(decision.remaining).toBe(1)
})
