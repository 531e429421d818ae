import { expect, test } from 'vitest'
import { edgeBundle, RATE_LIMIT_ALONE } from './support/edge-bundle.js'

/** What `pnpm bench size` gave when docs/performance.md was last written. Change the two together. */
const MEASURED_BYTES = 71_300

test('the edge bundle has not grown by a tenth', async () => {
  const { gzippedBytes } = await edgeBundle(RATE_LIMIT_ALONE)
  expect(gzippedBytes).toBeLessThan(1.1 * MEASURED_BYTES)
})

test('it has no store but the memory store, and nothing of createLimiter', async () => {
  const { files } = await edgeBundle(RATE_LIMIT_ALONE)
  const paths = files.filter(({ bytes }) => bytes > 100).map(({ path }) => path)
  const packages = paths.flatMap((path) => /(?:^|\/)dist\/(\w+)\/src\//.exec(path)?.[1] ?? [])
  expect([...new Set(packages)].sort()).toEqual(['core', 'hono', 'internal'])
  expect(paths.filter((path) => path.includes('core/src/limiter/'))).toEqual([])
})
