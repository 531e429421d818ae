import { expect, test } from 'vitest'
import { Tier } from '../src/memory/tier.js'

test('a tier that has shrunk gets a new cache, with the same entries, sizes and order of use', () => {
  const dropped = []
  const tier = new Tier(0, (value) => dropped.push(value))
  for (let i = 0; i < 1000; i++) tier.set(`key${i}`, i, 1 + (i % 2))
  const { cache } = tier
  for (let i = 0; i < 900; i++) tier.delete(`key${i}`)
  expect(tier.cache).not.toBe(cache)
  expect([tier.size, tier.bytes, tier.cache.get('key900')]).toEqual([100, 150, 900])

  while (tier.size > 0) tier.dropOldest(true)
  expect(dropped).toEqual([...Array.from({ length: 99 }, (_, i) => 901 + i), 900])
})
