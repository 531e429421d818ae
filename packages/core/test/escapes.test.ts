import fc from 'fast-check'
import { createGate } from 'slidegate'
import { afterEach, expect, test, vi } from 'vitest'
import { pathFramework } from '../../../test/support/path-framework.js'

const matches = (match, path) =>
  createGate(pathFramework, { limit: 1, window: '1m', match }).check(path) !== undefined

afterEach(() => vi.restoreAllMocks())

test.each(['/%', '/%ff', '/%e0%a4', '/%ed%a0%80', '/%c0%af'])('7,900 of %s raise no error', (segment) => {
  const { mock } = vi.spyOn(globalThis, 'decodeURIComponent')
  expect(matches('/login', `/x${segment.repeat(7900)}`)).toBe(false)
  expect(matches('/login/*', `/%6cogin${segment.repeat(7900)}`)).toBe(true)
  expect(mock.results.filter(({ type }) => type === 'throw')).toEqual([])
})

test('any bytes may be escaped, and a path that spells text matches that text', () => {
  const escaped = (bytes) => Array.from(bytes, (byte) => `%${byte.toString(16).padStart(2, '0')}`).join('')
  const letter = fc.integer({ min: 0xa1, max: 0x10ffff }).map((point) => String.fromCodePoint(point))
  const text = fc
    .string({ unit: letter, minLength: 1 })
    .filter((text) => text.isWellFormed() && !/\s/.test(text))
  const property = fc.property(text, fc.uint8Array(), (text, junk) => {
    expect(matches(`/${text}/*`, `/${encodeURIComponent(text)}/${escaped(junk)}`)).toBe(true)
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})
