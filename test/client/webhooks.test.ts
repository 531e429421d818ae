import { paybotWebhooks } from 'slidegate/presets'
import { expect, it, vi } from 'vitest'
import { finish, times, useFakeClock } from '../../packages/client/test/simulation.js'

useFakeClock()

const TARGET = 'https://shop.test/hooks/a~b?x=1&y=2'

function setUp(options: { maxQueue?: number } = {}) {
  const startMs = Date.now()
  const sent: { atMs: number; body: unknown }[] = []
  const deliver = paybotWebhooks({
    ...options,
    clock: () => Date.now(),
    async fetch(input, init) {
      sent.push({ atMs: Date.now() - startMs, body: init?.body })
      return String(input).includes('dead') ? new Promise(() => {}) : new Response()
    },
  })
  return { deliver, sent }
}

it('delivers in order and evenly, a little under 20 a second', async () => {
  const { deliver, sent } = setUp()
  const init = { method: 'POST', body: '' }
  await finish(times(45, (index) => deliver(TARGET, Object.assign(init, { body: `${index}` }))))
  expect(sent).toEqual(Array.from({ length: 45 }, (_, index) => ({ atMs: index * 52, body: `${index}` })))
})

it.each([
  ['HTTPS://SHOP.test.:443/hooks/a~b?x=1&y=2#part', 52],
  ['https://shop.test/x/../%68ooks/a%7eb/?y=2&x=%31', 52],
  [new URL(TARGET), 52],
  [new Request(TARGET), 52],
  ['https://shop.test/hooks/a~b?x=2&y=2', 0],
  ['https://shop.test/hooks%2Fa~b?x=1&y=2', 0],
  ['https://shop.test:8443/hooks/a~b?x=1&y=2', 0],
])('starts a delivery to %s %i ms after one to the target', async (spelling, atMs) => {
  const { deliver, sent } = setUp()
  await finish(Promise.all([deliver(TARGET), deliver(spelling)]))
  expect(sent[1]?.atMs).toBe(atMs)
})

it('lets a dead target delay neither another nor its own next delivery', async () => {
  const { deliver, sent } = setUp()
  void times(3, () => deliver('https://dead.test/'))
  await deliver(TARGET)
  await vi.advanceTimersByTimeAsync(1000)
  expect(sent.map(({ atMs }) => atMs)).toEqual([0, 0, 52, 104])
})

it('sends nothing for a delivery that is aborted or finds the queue full', async () => {
  const { deliver, sent } = setUp({ maxQueue: 1 })
  await deliver(TARGET)
  const controller = new AbortController()
  const waiting = deliver(new Request(TARGET, { signal: controller.signal }))
  await expect(deliver(TARGET)).rejects.toThrow(/queue is full/)
  controller.abort('enough')
  await expect(waiting).rejects.toBe('enough')
  await vi.advanceTimersByTimeAsync(1000)
  expect(sent).toHaveLength(1)
})

it.each([
  [{ limit: 50 }, /unknown option limit/],
  [{ fetch: 'yes' }, /fetch is 'yes'/],
])('refuses the options %o', (options, message) => {
  expect(() => paybotWebhooks(options as never)).toThrow(message)
})
