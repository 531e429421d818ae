import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { expect, test } from 'vitest'

const SOURCE = join(import.meta.dirname, '../src')

/** From the top, as docs/architecture.md shows them. */
const FLOORS = [
  ['index.ts', 'for-stores.ts', 'description.ts'],
  ['limiter', 'http'],
  ['operator'],
  ['engine'],
  ['prefetch', 'shared', 'memory'],
  ['charge'],
  ['rules'],
  ['window', 'seam'],
]

const floorOf = (file) => FLOORS.findIndex((names) => names.includes(file.split('/')[0]))

const imports = new Map(
  readdirSync(SOURCE, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => {
      const paths = [...readFileSync(join(SOURCE, file), 'utf8').matchAll(/from '(\..*)\.js'/g)]
      const files = paths.map(([, path]) => relative(SOURCE, join(SOURCE, dirname(file), `${path}.ts`)))
      return [file, files.filter((imported) => !imported.startsWith('..'))]
    }),
)

test('no import runs up to a higher floor', () => {
  const upward = [...imports].flatMap(([file, imported]) =>
    imported.filter((other) => floorOf(other) < floorOf(file)).map((other) => `${file} → ${other}`),
  )
  expect(upward).toEqual([])
  expect([...imports.keys()].filter((file) => floorOf(file) < 0)).toEqual([])
})

test('no file imports itself by way of others', () => {
  const sound = new Set()
  function cycleFrom(path) {
    for (const next of imports.get(path.at(-1)).filter((file) => !sound.has(file))) {
      const cycle = path.includes(next) ? [...path, next] : cycleFrom([...path, next])
      if (cycle) return cycle
    }
    sound.add(path.at(-1))
  }
  expect(cycleFrom(['index.ts'])).toBeUndefined()
})

test("nothing that core loads for a cluster's default store imports core's index again", () => {
  const loaded = new Set([join(SOURCE, '../../cluster/src/cluster-store.ts')])
  const packages = new Set()
  for (const file of loaded) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(/^(?:import|export) [{*][^']*from '(.*)'/gm)) {
      if (path.startsWith('.')) loaded.add(join(dirname(file), path.replace(/js$/, 'ts')))
      else packages.add(path)
    }
  }
  expect(loaded).toContain(join(SOURCE, 'window/ledger.ts'))
  expect(loaded).not.toContain(join(SOURCE, 'index.ts'))
  expect(packages).not.toContain('slidegate')
})
