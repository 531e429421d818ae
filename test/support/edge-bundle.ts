import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'

export const RATE_LIMIT_ALONE = "export { rateLimit } from 'slidegate/hono'"

/** A module as a Worker would ship it: with our dependencies, but not Hono, which the app has anyway. */
export async function edgeBundle(contents: string) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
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
  return {
    gzippedBytes: gzipSync(outputFiles[0]?.contents ?? '', { level: 9 }).length,
    code: outputFiles[0]?.text ?? '',
    /** Each file, and its bytes before gzip. */
    files: Object.values(metafile.outputs).flatMap(({ inputs }) =>
      Object.entries(inputs).map(([path, { bytesInOutput }]) => ({ path, bytes: bytesInOutput })),
    ),
  }
}
