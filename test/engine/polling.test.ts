import { createLimiter } from 'slidegate'
import { expect, test } from 'vitest'
import { advance, farServer, upTo, useFakeClock, watch } from './rig.js'

useFakeClock()

/** So many keys each have a call that is to wait for an hour. */
async function crowd(keys) {
  const connect = farServer()
  const [store, rule] = [connect(), { name: 'api', limit: 1, window: '1h', controls: true, maxQueue: keys }]
  const [limiter, other] = [store, connect()].map((store) =>
    createLimiter({ ...rule, store, clock: Date.now }),
  )
  await Promise.all(upTo(keys).map((i) => other.consume(`key ${i}`)))
  const waits = upTo(keys).map((i) => watch(limiter.wait(`key ${i}`)))
  await advance(0)
  store.calls = 0
  return { store, other, waits }
}

test('2,000 keys that wait ask the store about 1,000 times a second, whatever others are banned', async () => {
  const { store, other } = await crowd(2000)
  for (const second of upTo(3)) {
    await other.ban({ caller: `scanner ${second}` }, { for: '1h' })
    await advance(1000)
  }
  expect(store.calls).toBeLessThan(3 * 1200)
})

test.for([
  [500, 1000],
  [900, 2000],
  [2000, 4100],
])(
  'with %i keys waiting, each learns of a reset in another process within %i ms',
  async ([keys, withinMs]) => {
    const { other, waits } = await crowd(keys)
    await Promise.all(upTo(keys).map((i) => other.reset(`key ${i}`)))
    await advance(withinMs)
    expect(waits.filter(({ state }) => state !== 'resolved')).toEqual([])
  },
)

test('a ban and an override reach a crowd within 2 s', async () => {
  const { other, waits } = await crowd(2000)
  await other.ban({ caller: 'key 1' }, { for: '1h' })
  await other.override('api', { caller: 'key 2' }, { limit: 5 })
  await advance(2000)
  expect(waits.slice(0, 3).map(({ state }) => state)).toEqual(['pending', 'rejected', 'resolved'])
})
