// A child process that weighs the memory store.
import { createLimiter, type Limiter } from 'slidegate'
import { answerWith } from '../child.js'

export interface Filling {
  keys: number
  /** For each key, spread evenly over the window. */
  hits: number
  cost?: number
  limit: number
  windowMs: number
}

/** Kept to the end: one that was collected during a later filling would be taken off its weight. */
const limiters: Limiter[] = []

function heapBytes(): number {
  // Dead typed arrays are freed in the background, and the next collection waits for that.
  gc?.()
  gc?.()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}

async function fill({ keys, hits, cost, limit, windowMs }: Filling): Promise<number> {
  let now = Date.now()
  const start = now
  const limiter = createLimiter({ limit, window: windowMs, clock: () => now, logger: false })
  limiters.push(limiter)
  const before = heapBytes()
  for (let hit = 0; hit < hits; hit++) {
    now = start + (hit * windowMs) / hits
    for (let key = 0; key < keys; key++)
      await limiter.consume(`10.${key >> 16}.${(key >> 8) & 255}.${key & 255}`, { cost })
  }
  return heapBytes() - before
}

answerWith(async (filling: Filling) => {
  // Compiled code is on the heap too, so a first run gets that out of the way.
  await fill({ ...filling, keys: Math.min(filling.keys, 1000) })
  return fill(filling)
})
