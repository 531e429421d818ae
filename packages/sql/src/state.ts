// A tally as the bytes of its row. docs/formats.md has the format.
import { DamagedBucketError, Slots, type Tally, WindowLog } from '../../core/src/for-stores.js'
import { SLICES } from '../../internal/src/counting.js'

const FORMAT = 1

export function encode(tally: Tally): Uint8Array {
  const numbers = [FORMAT, tally.generation]
  if (tally instanceof WindowLog) {
    numbers.push(tally.blockedUntil, tally.hits.length)
    let previous = 0
    tally.hits.forEach((time, weight) => {
      // Most hits weigh 1, so the lowest bit says whether a weight follows.
      if (weight === 1) numbers.push(2 * (time - previous))
      else numbers.push(2 * (time - previous) + 1, weight)
      previous = time
    })
  } else {
    const { leases } = (tally as Slots).toJSON()
    numbers.push(leases.length)
    for (const lease of leases) numbers.push(...lease)
  }
  return toVarints(numbers)
}

export function decodeLog(state: Uint8Array): WindowLog {
  const next = readerOf(state)
  const log = new WindowLog()
  log.generation = next()
  log.blockedUntil = next()
  let time = 0
  for (let left = next(); left > 0; left--) {
    const step = next()
    time += Math.floor(step / 2)
    log.hits.add(time, step % 2 ? next() : 1, SLICES)
  }
  return log
}

export function decodeSlots(state: Uint8Array): Slots {
  const next = readerOf(state)
  const generation = next()
  const leases: [number, number][] = []
  for (let left = next(); left > 0; left--) leases.push([next(), next()])
  return Slots.from({ leases, generation })
}

/** Seven bits to a byte, lowest first. The numbers have up to 53 bits, which is too many for shifts. */
function toVarints(numbers: readonly number[]): Uint8Array {
  const bytes = Buffer.allocUnsafe(8 * numbers.length)
  let length = 0
  for (let number of numbers) {
    for (; number >= 128; number = Math.floor(number / 128)) bytes[length++] = (number & 127) | 128
    bytes[length++] = number
  }
  return bytes.subarray(0, length)
}

/** Checks the format, and returns a function that reads the next number. */
function readerOf(state: Uint8Array): () => number {
  let at = 0
  function next(): number {
    for (let number = 0, scale = 1; at < state.length && scale < 2 ** 53; scale *= 128) {
      const byte = state[at++] as number
      number += (byte & 127) * scale
      if (byte < 128) return number
    }
    throw new DamagedBucketError('its row is damaged')
  }
  const format = next()
  if (format === FORMAT) return next
  throw new DamagedBucketError(
    `its row has format ${format}, and this release reads format ${FORMAT}: upgrade slidegate`,
  )
}
