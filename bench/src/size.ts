import { edgeBundle, RATE_LIMIT_ALONE } from '../../test/support/edge-bundle.js'

const BUNDLES = {
  'core and the Hono adapter': "export * from 'slidegate'; export * from 'slidegate/hono'",
  'rateLimit alone': RATE_LIMIT_ALONE,
}

const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} KB`

/** A dependency, or one of our files. */
function partOf(path: string): string {
  const dependency = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1]
  return dependency ?? path.replace(/.*dist\//, '')
}

for (const [name, contents] of Object.entries(BUNDLES)) {
  const { files, gzippedBytes } = await edgeBundle(contents)
  const parts = new Map<string, number>()
  for (const { path, bytes } of files) parts.set(partOf(path), (parts.get(partOf(path)) ?? 0) + bytes)
  console.log(`${name}: ${kilobytes(gzippedBytes)} minified and gzipped`)
  for (const [part, bytes] of [...parts].sort(([, a], [, b]) => b - a)) {
    if (bytes >= 100) console.log(`  ${part.padEnd(20)}${kilobytes(bytes).padStart(8)} before gzip`)
  }
}
