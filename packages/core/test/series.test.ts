import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Series } from '../src/memory/series.js'

// Rises on both sides of each radix, so that words are packed, widened and wrapped.
const rise = fc.oneof(
  { weight: 6, arbitrary: fc.nat(3) },
  { weight: 6, arbitrary: fc.nat(40_000) },
  fc.constantFrom(2 ** 17 - 1, 2 ** 17, 2 ** 26 - 1, 2 ** 26, 2 ** 44),
)
const step = fc.oneof(
  { weight: 3, arbitrary: rise },
  { weight: 1, arbitrary: fc.record({ raise: rise }) },
  { weight: 2, arbitrary: fc.constantFrom('shift', 'shift', 'pop') },
)

test('a series holds what a plain array would', () => {
  const start = fc.constantFrom(-70_000, 0, 1_800_000_000_000, 2 ** 52)
  const steps = fc.array(step, { maxLength: 150, size: 'max' })
  const property = fc.property(start, fc.integer({ min: 1, max: 40 }), steps, (start, most, steps) => {
    const series = new Series()
    const plain = []
    for (const step of steps) {
      if (typeof step === 'number') {
        plain.push((plain.at(-1) ?? start) + step)
        series.push(plain.at(-1), most)
      } else if (typeof step === 'object') {
        if (plain.length === 0) continue
        plain.push(plain.pop() + step.raise)
        series.replaceLast(plain.at(-1), most)
      } else if (plain[step]() !== undefined) {
        series[step]()
      }
      expect(Array.from({ length: series.length }, (_, index) => series.at(index)).join()).toBe(plain.join())
      if (plain.length > 0) expect([series.first, series.last].join()).toBe([plain[0], plain.at(-1)].join())
    }
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})

test('a series spans all the safe integers', () => {
  const series = new Series()
  const values = [0, 1, Number.MAX_SAFE_INTEGER - 1, Number.MAX_SAFE_INTEGER]
  for (const value of values) series.push(value, 4)
  expect(values.map((_, index) => series.at(index))).toEqual(values)
})

test('600 times within a minute take 1,600 bytes, however long they keep coming', () => {
  const series = new Series()
  for (let hit = 0; hit < 6000; hit++) {
    if (series.length === 600) series.shift()
    series.push(1_800_000_000_000 + hit * 100, 600)
  }
  expect(series.ringBytes).toBe(1600)
})
