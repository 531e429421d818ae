import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'esbuild'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { node24 } from '../support/node24.js'
import { createProject, createYarnProject, pack, run, tool } from './project.js'

const INSTALL_MS = 300_000

const ENTRIES = Object.keys(manifest.exports)
  .filter((subpath) => subpath !== './package.json')
  .map((subpath) => subpath.replace('.', 'slidegate'))

/** The entries that load a peer, and the peers to install for them. */
const PEERS: Record<string, string[]> = {
  'slidegate/otel': ['@opentelemetry/api@1.9.0'],
  // Version 12 is ESM only, which Jest cannot load.
  'slidegate/nest': ['@nestjs/common@11.1.6', '@nestjs/core@11.1.6', 'reflect-metadata@0.2.2', 'rxjs@7.8.2'],
}
const STANDALONE = ENTRIES.filter((entry) => !PEERS[entry])

const NO_REQUIRE_ESM = '--no-experimental-require-module'

let folder: string
let tarball: string
let files: string[]
let app: string

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'slidegate-packaging-'))
  ;({ tarball, files } = await pack(folder))
  app = await createProject(join(folder, 'app'), 'app', [tarball, 'express@5.3.0'])
}, INSTALL_MS)

afterAll(() => rm(folder, { recursive: true, force: true }))

describe('the tarball', { timeout: INSTALL_MS }, () => {
  test('holds the build and the manual, and nothing else', () => {
    const expected =
      /^(dist\/(shared\/)?[\w-]+\.(c?js|d\.c?ts)|packages\/cli\/bin\.js|packages\/redis\/lua\/.+|docs\/.+|\w+\.md|LICENSE|package\.json)$/
    expect(files.filter((file) => !expected.test(file))).toEqual([])
    expect(files).toContain('LICENSE')
  })

  test('holds whatever its pages link to', async () => {
    const links = []
    for (const page of files.filter((file) => file.endsWith('.md'))) {
      const text = await readFile(join(app, 'node_modules/slidegate', page), 'utf8')
      for (const [, to] of text.matchAll(/\]\((?!https?:)([^)#]+)/g)) links.push(join(page, '..', to))
    }
    expect(links).toContain('docs/options.md')
    expect(links.filter((link) => !files.some((file) => `${file}/`.startsWith(`${link}/`)))).toEqual([])
  })

  test('passes publint', async () => {
    expect(await run(folder, tool('publint'), 'run', tarball, '--strict')).toContain('All good')
  })

  test('passes attw', async () => {
    const report = await run(folder, tool('attw'), tarball, '--no-definitely-typed')
    for (const entry of ENTRIES) expect(report).toContain(`"${entry}"`)
  })

  test('declares nothing as any', async () => {
    const declarations = files.filter((file) => /\.d\.c?ts$/.test(file))
    expect(declarations.length).toBeGreaterThan(ENTRIES.length)
    for (const file of declarations) {
      const text = await readFile(join(app, 'node_modules/slidegate', file), 'utf8')
      expect(text.replace(/\/\*.*?\*\//gs, ''), file).not.toMatch(/\bany\b/)
    }
  })
})

describe('a project that installs only Express beside it', () => {
  test('gets none of the other peers', async () => {
    const installed = await readdir(join(app, 'node_modules'))
    expect(
      installed.filter((name) => /^(express|koa|hono|fastify|@nestjs|ioredis|@opentelemetry)$/.test(name)),
    ).toEqual(['express'])
  })

  test.each(['by-import.mjs', 'by-require.cjs'])('limits its app: %s', async (script) => {
    expect(await run(app, process.execPath, script)).toBe('200 1\n200 0\n429 0\n')
  })

  test('limits its app where Node cannot require ESM', async () => {
    expect(await run(app, process.execPath, NO_REQUIRE_ESM, 'by-require.cjs')).toBe('200 1\n200 0\n429 0\n')
  })

  test.each(STANDALONE)('gets one module from import and require: %s', async (entry) => {
    expect(await run(app, process.execPath, 'same-module.mjs', entry)).toBe('true\n')
  })

  test.each(STANDALONE)('finds the same names in the CommonJS form: %s', async (entry) => {
    const script = `Object.keys(require('${entry}')).sort().join()`
    const names = await run(app, process.execPath, '-p', script)
    expect(names).toMatch(/\w/)
    expect(await run(app, process.execPath, NO_REQUIRE_ESM, '-p', script)).toBe(names)
  })

  test('has the command', async () => {
    expect(await run(app, join(app, 'node_modules/.bin/slidegate'), '--version')).toBe(
      `${manifest.version}\n`,
    )
  })

  test('reads a TypeScript config on Node 24, and elsewhere asks for jiti', async () => {
    await writeFile(
      join(app, 'limits.ts'),
      "const limit: number = 77\nexport default { limit, window: '1m' }",
    )
    await writeFile(join(app, 'indirect.ts'), "export { default } from './limits.js'")
    const docs = ['node_modules/.bin/slidegate', 'docs', '--config']
    const node = await node24()
    expect(await run(app, node, ...docs, 'limits.ts')).toContain('77')
    await expect(run(app, node, ...docs, 'indirect.ts')).rejects.toThrow('npm install --save-dev jiti')
    await expect(run(app, node, '--no-strip-types', ...docs, 'limits.ts')).rejects.toThrow(
      'npm install --save-dev jiti',
    )
  })

  const OUTSIDE: Record<string, string[]> = {
    'slidegate/otel': ['@opentelemetry/api'],
    'slidegate/nest': ['@nestjs/common', '@nestjs/core'],
    'slidegate/cloudflare': ['cloudflare:workers'],
  }

  test.each(ENTRIES)('off Node, %s loads no node: module, and no peer but its own', async (entry) => {
    const { metafile } = await build({
      absWorkingDir: app,
      entryPoints: [entry],
      bundle: true,
      conditions: ['workerd'],
      format: 'esm',
      external: [...Object.keys(manifest.peerDependencies), 'node:*', 'cloudflare:*'],
      metafile: true,
      write: false,
    })
    const outside = Object.values(metafile.inputs)
      .flatMap(({ imports }) => imports)
      .filter(({ external, path }) => external && path !== '<runtime>')
    expect(OUTSIDE[entry] ?? []).toEqual(expect.arrayContaining(outside.map(({ path }) => path)))
  })
})

describe.each(['29.7.0', '30.5.2'])('Jest %s', { timeout: INSTALL_MS }, (version) => {
  let project: string
  const jest = async (...args: string[]) =>
    JSON.parse(await run(project, join(project, 'node_modules/.bin/jest'), '--json', '--runInBand', ...args))

  beforeAll(async () => {
    project = await createProject(join(folder, `jest-${version}`), 'jest', [
      tarball,
      `jest@${version}`,
      `jest-environment-jsdom@${version}`,
      ...'ts-jest@29.4.16 typescript@5.9.3 express@5.3.0 @types/express@5.0.6 supertest@7.3.2'.split(' '),
      ...Object.values(PEERS).flat(),
    ])
    await writeFile(join(project, 'entries.json'), JSON.stringify(ENTRIES))
  }, INSTALL_MS)

  test('loads every entry, and its fake timers move the window', async () => {
    expect(await jest('loading', 'timers')).toMatchObject({ numPassedTests: ENTRIES.length + 3 })
  })

  test('loads every entry in the jsdom environment', async () => {
    expect(await jest('loading', '--env=jsdom')).toMatchObject({ numPassedTests: ENTRIES.length + 1 })
  })

  test('runs a typed test through ts-jest', async () => {
    expect(await jest('typed', '--preset=ts-jest')).toMatchObject({ numPassedTests: 1 })
  })
})

test("Yarn's Plug'n'Play loads every entry, both ways", { timeout: INSTALL_MS }, async () => {
  const project = await createYarnProject(join(folder, 'yarn'), 'app', [
    `slidegate@file:${tarball}`,
    'express@5.3.0',
    ...Object.values(PEERS).flat(),
  ])
  const node = (...args: string[]) => run(project, tool('yarn'), 'node', ...args)
  for (const script of ['by-import.mjs', 'by-require.cjs'])
    expect(await node(script)).toBe('200 1\n200 0\n429 0\n')
  const loaded = await node('-p', `${JSON.stringify(ENTRIES)}.map((entry) => require(entry)).length`)
  expect(Number(loaded)).toBe(ENTRIES.length)
})

test.each([manifest.peerDependencies['@nestjs/core'].split(' ')[0].slice(1), '11.1.6'])(
  'a CommonJS app on NestJS %s compiles, and is limited on both platforms',
  { timeout: INSTALL_MS },
  async (version) => {
    const nest = ['common', 'core', 'platform-express', 'platform-fastify'].map(
      (name) => `@nestjs/${name}@${version}`,
    )
    const packages = [tarball, ...nest, 'typescript@5.9.3', '@types/node@20.19.43']
    const project = await createProject(join(folder, `nest-${version}`), 'nest', packages)
    expect(await run(project, join(project, 'node_modules/.bin/tsc'))).toBe('')
    expect(await run(project, process.execPath, 'main.cjs')).toBe(
      '200:0 429:0 302:7 200:6 201:null 200:0\n'.repeat(2),
    )
  },
)

describe('a strict TypeScript project', { timeout: INSTALL_MS }, () => {
  const COMMON = '@types/node@20.19.43 @types/cors@2.8.19 @types/koa__cors@5.0.1 @opentelemetry/api@1.9.0'

  test.each([
    'typescript@7.1.2 @types/express@5.0.6 @types/koa@3.0.6 @koa/router@15.7.0 hono@5.0.6 fastify@5.12.10 ioredis@6.2.0',
    'typescript@5.9.3 @types/express@4.17.23 @types/koa@2.15.2 @koa/router@15.7.0 hono@4.13.28 fastify@5.12.10 ioredis@5.11.1',
  ])('compiles with %s', async (versions) => {
    const packages = `${versions} ${COMMON}`.split(' ')
    const project = await createProject(join(folder, packages[0] as string), 'consumer', [
      tarball,
      ...packages,
    ])
    const tsc = join(project, 'node_modules/.bin/tsc')
    expect(await run(project, tsc)).toBe('')
    // One program with a CommonJS file in it sees both sets of types, and what each adds to Express's.
    expect(await run(project, tsc, '--project', 'tsconfig.node16.json')).toBe('')
    // Before version 6, a CommonJS project finds types by rules that know nothing of `exports`.
    if (versions.startsWith('typescript@5'))
      expect(
        await run(
          project,
          tsc,
          '--module',
          'commonjs',
          '--esModuleInterop',
          '--strict',
          '--target',
          'es2022',
          '--noEmit',
          'commonjs.cts',
        ),
      ).toBe('')
  })
})
