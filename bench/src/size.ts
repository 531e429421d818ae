import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'

const BUNDLES = {
  'core and the Hono adapter': "export * from 'slidegate'; export * from 'slidegate/hono'",
  'rateLimit alone': "export { rateLimit } from 'slidegate/hono'",
}

const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} KB`

/** As a Worker would ship it: with our dependencies, but not Hono, which the app has anyway. */
async function bundle(contents: string) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: fileURLToPath(new URL('.', import.meta.url)) },
    bundle: true,
    minify: true,
    format: 'esm',
    conditions: ['workerd', 'worker', 'browser'],
    external: ['hono'],
    // The repository's own tsconfig would bring in core a second time, from source.
    tsconfigRaw: {},
    write: false,
    metafile: true,
  })
  const minifiedBytes = new Map<string, number>()
  for (const { inputs } of Object.values(metafile.outputs)) {
    for (const [path, { bytesInOutput }] of Object.entries(inputs)) {
      const owner = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? 'slidegate'
      minifiedBytes.set(owner, (minifiedBytes.get(owner) ?? 0) + bytesInOutput)
    }
  }
  return { minifiedBytes, gzippedBytes: gzipSync(outputFiles[0]?.contents ?? '', { level: 9 }).length }
}

for (const [name, contents] of Object.entries(BUNDLES)) {
  const { minifiedBytes, gzippedBytes } = await bundle(contents)
  console.log(`${name}: ${kilobytes(gzippedBytes)} minified and gzipped`)
  for (const [owner, bytes] of [...minifiedBytes].sort(([, a], [, b]) => b - a)) {
    console.log(`  ${owner.padEnd(16)}${kilobytes(bytes).padStart(8)} before gzip`)
  }
}
