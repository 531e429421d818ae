import { expect, test } from 'vitest'
import { edgeBundle, RATE_LIMIT_ALONE } from './support/edge-bundle.js'

/** What `pnpm bench size` gave when docs/performance.md was last written. Change the two together. */
const MEASURED_BYTES = 71_500

test('the edge bundle has not grown by 2%', async () => {
  const { gzippedBytes } = await edgeBundle(RATE_LIMIT_ALONE)
  expect(gzippedBytes).toBeLessThan(1.02 * MEASURED_BYTES)
})

test('it has no store but the memory store, and nothing of createLimiter', async () => {
  const { code, files } = await edgeBundle(RATE_LIMIT_ALONE)
  const paths = files.filter(({ path, bytes }) => bytes > 100 && !path.includes('node_modules'))
  const names = paths.map(({ path }) => path.split('dist/')[1])
  expect(names.sort()).toEqual(['hono.js', 'shared/core.js', 'shared/internal.js'])
  expect(code).toContain('the options of rateLimit')
  expect(code).not.toContain('the options of createLimiter')
})
