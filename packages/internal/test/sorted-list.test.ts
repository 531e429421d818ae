import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SortedList } from '../src/sorted-list.js'

const ascending = (a: number, b: number) => a - b

test('keeps its values in order, as it grows to many chunks and empties again', () => {
  const values = fc.uniqueArray(fc.nat(5000), { maxLength: 1500, size: 'max' })
  const property = fc.property(values, values, (added, deleted) => {
    const list = new SortedList(ascending)
    const model = new Set<number>()
    const checkEnds = () =>
      expect([list.size, list.first ?? Infinity, list.last ?? -Infinity]).toEqual([
        model.size,
        Math.min(...model),
        Math.max(...model),
      ])

    for (const batch of [added, deleted.filter((value) => !added.includes(value))]) {
      for (const value of batch) {
        list.add(value)
        model.add(value)
        checkEnds()
      }
      for (const value of deleted) expect(list.delete(value)).toBe(model.delete(value))
      expect(list.toArray()).toEqual([...model].sort(ascending))
    }
    for (const value of added) {
      expect(list.delete(value)).toBe(model.delete(value))
      checkEnds()
    }
  })
  fc.assert(property, { seed: 17, numRuns: 20 })
})
