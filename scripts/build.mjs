// Bundles the package into dist/, as ESM and as CommonJS, from its source and the declarations that tsc has written.
import { readFileSync, rmSync } from 'node:fs'
import { isAbsolute, resolve } from 'node:path'
import { build } from 'rolldown'
import { dts } from 'rolldown-plugin-dts'
import { builtPage } from './built-page.mjs'

const DECLARATIONS = resolve('.declarations')

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'))
const subpaths = Object.keys(exports).flatMap((path) => /^\.\/([\w-]+)$/.exec(path)?.[1] ?? [])

/** Each of the package's exports, and its module under packages/. */
const ENTRIES = {
  index: 'core/src/index',
  ...Object.fromEntries(subpaths.map((name) => [name, `${name}/src/index`])),
}

/** What package.json's `imports` choose between, by runtime. */
const VARIANTS = {
  'cluster-store': 'cluster/src/cluster-store',
  'cluster-none': 'cluster/src/none',
  'heap-limit': 'internal/src/heap-limit',
  'heap-limit-node': 'internal/src/heap-limit-node',
  sha256: 'internal/src/sha256',
  'sha256-node': 'internal/src/sha256-node',
}

/** What several entries share. Each chunk takes its modules, and whatever they import that no earlier one has. */
const CHUNKS = [
  { name: 'internal', test: /packages.internal.src.(?!sha256|heap-limit|node-outcome|web-response)/ },
  {
    name: 'core',
    test: /packages.(core.src|internal.src.(?!sha256|heap-limit)|(express|fastify).src.(?!index))/,
  },
  { name: 'sql', test: /packages.(sql.src|sqlite.src.(connection|database|driver))/ },
  { name: 'dashboard', test: /packages.dashboard.src/ },
]

const under = (folder, modules, ending) =>
  Object.fromEntries(Object.entries(modules).map(([name, path]) => [name, `${folder}/${path}${ending}`]))

const isOutside = (id) => id !== 'slidegate' && !id.startsWith('.') && !isAbsolute(id)

const page = builtPage()

function bundleCode(format, ending, modules) {
  return build({
    input: under('packages', modules, '.ts'),
    external: isOutside,
    platform: format === 'cjs' ? 'node' : 'neutral',
    plugins: [page],
    preserveEntrySignatures: 'strict',
    output: {
      dir: 'dist',
      format,
      entryFileNames: `[name].${ending}`,
      chunkFileNames: `shared/[name].${ending}`,
      minifyInternalExports: false,
      comments: { jsdoc: false },
      codeSplitting: { groups: CHUNKS },
    },
  })
}

function bundleTypes(ending) {
  return build({
    input: under(DECLARATIONS, ENTRIES, '.d.ts'),
    external: isOutside,
    resolve: { alias: { slidegate: `${DECLARATIONS}/core/src/index.d.ts` } },
    tsconfig: false,
    plugins: [dts({ dtsInput: true, tsconfig: false })],
    output: {
      dir: 'dist',
      entryFileNames: `[name].${ending}`,
      chunkFileNames: `shared/[name].${ending}`,
      minifyInternalExports: false,
    },
  })
}

rmSync('dist', { recursive: true, force: true })
await bundleCode('esm', 'js', { ...ENTRIES, ...VARIANTS, cli: 'cli/src/main' })
await bundleCode('cjs', 'cjs', { ...ENTRIES, ...VARIANTS })
await bundleTypes('d.ts')
await bundleTypes('d.cts')
