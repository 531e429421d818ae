import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'
import { builtPage } from './scripts/built-page.mjs'
import { Sequencer } from './test/support/sequencer.js'

const packages = fileURLToPath(new URL('packages', import.meta.url))

export default defineConfig({
  plugins: [builtPage()],
  resolve: {
    // Tests import the public names and run the source. Those that start a process run the build.
    alias: [
      { find: /^slidegate$/, replacement: `${packages}/core/src/index.ts` },
      { find: /^slidegate\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: '#cluster-store', replacement: `${packages}/cluster/src/none.ts` },
      { find: '#heap-limit', replacement: `${packages}/internal/src/heap-limit-node.ts` },
      { find: '#sha256', replacement: `${packages}/internal/src/sha256-node.ts` },
    ],
  },
  test: {
    include: ['packages/*/test/**/*.test.ts', 'test/**/*.test.ts'],
    testTimeout: 30_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    sequence: { sequencer: Sequencer },
  },
})
