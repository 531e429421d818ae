import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Ring } from '../src/window/ring.js'

test('a ring holds what a list would, also when its numbers lie more than 32 bits apart', () => {
  const gap = fc.oneof(
    { weight: 200, arbitrary: fc.nat(2 ** 25) },
    fc.constantFrom(2 ** 32 - 1, 2 ** 32, 2 ** 40),
  )
  const step = fc.oneof({ weight: 4, arbitrary: gap }, fc.constantFrom('shift', 'pop'))
  const property = fc.property(fc.array(step, { minLength: 300, maxLength: 600 }), (steps) => {
    const [ring, list] = [new Ring(), []]
    for (const step of steps) {
      if (typeof step === 'number') {
        list.push((list.at(-1) ?? 1_800_000_000_000) + step)
        ring.push(list.at(-1), 100)
      } else if (list.length > 0) {
        list[step]()
        ring[step]()
      }
      if (list.length > 0) expect([ring.first, ring.last]).toEqual([list[0], list.at(-1)])
    }
    expect(Array.from({ length: ring.length }, (_, index) => ring.at(index))).toEqual(list)
  })
  fc.assert(property, { seed: 32, numRuns: 60 })
})
