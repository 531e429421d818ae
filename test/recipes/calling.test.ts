// test/client runs the guide's shared quota, in several processes.

import express from 'express'
import { memoryStore, RateLimitError } from 'slidegate'
import { rateLimit } from 'slidegate/express'
import { expect, onTestFinished, test, vi } from 'vitest'
import { upTo } from '../engine/rig.js'
import { listen } from '../support/listen.js'
import { blocksOf, exportsOf, readPage } from './page.js'

const {
  "Follow the API's headers": [following],
  'Pace an SDK': [pacing],
} = blocksOf(readPage('guides/calling.md'))

test("a batch that is larger than the API's limit is served whole", async () => {
  const app = express().use(rateLimit({ limit: 5, window: '1s' }), (req, res) =>
    res.json(Number(req.query.id)),
  )
  const { url } = await listen(app)
  const { getItems } = await exportsOf(following)
  expect(await getItems(upTo(8).map((id) => `${url}/items?id=${id}`))).toEqual(upTo(8))
})

test('messages leave twenty at a time, and those with too long to wait are refused', async () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const sendSms = vi.fn()
  const { send } = await exportsOf(pacing, { store: memoryStore(), sendSms })
  const results = Promise.allSettled(upTo(600).map(send))
  await vi.advanceTimersByTimeAsync(1300)
  expect(sendSms).toHaveBeenCalledTimes(40)
  await vi.advanceTimersByTimeAsync(30_000)
  expect((await results).at(-1).reason).toBeInstanceOf(RateLimitError)
})
