import { createLimiter, digest, memoryStore } from 'slidegate'
import { expect, test, vi } from 'vitest'

const RULE = { name: 'own', limit: 5, window: '1m', logger: false }

test("a store's buckets are plain data, which it may pass to a thread", async () => {
  const { decide } = memoryStore()
  const sent = []
  const store = {
    async decide(buckets, mode, call) {
      sent.push(...structuredClone(buckets))
      return decide(buckets, mode, call)
    },
  }
  await createLimiter({ ...RULE, store }).consume('key', { cost: 2 })
  expect(sent).toEqual([
    { quota: expect.objectContaining({ id: 'own:60000:key' }), subject: digest('key'), limit: 5, cost: 2 },
  ])
})

test.for([[undefined], [[]], [[undefined]]])(
  'a store that answers %j is taken to be down',
  async ([reply]) => {
    const onEvent = vi.fn()
    const limiter = createLimiter({ ...RULE, store: { decide: async () => reply }, onEvent })
    expect(await limiter.consume('key')).toMatchObject({ allowed: true, remaining: 4, degraded: true })
    expect(onEvent).toHaveBeenCalledWith({
      type: 'store-down',
      cause: 'its reply is malformed',
      at: expect.any(Number),
    })
  },
)
