import { execFile } from 'node:child_process'
import { cp, mkdir, symlink, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import manifest from '../../package.json' with { type: 'json' }

interface Packed {
  tarball: string
  files: string[]
}

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url))

export const tool = (name: string) => join(CHECKOUT, 'test/node_modules/.bin', name)

const NOT_SOURCE = ['.git', 'node_modules', 'dist', '.declarations']

/** pnpm puts its own packages on NODE_PATH, where `require` would find what a project has not installed. */
const env = { ...process.env, NODE_PATH: '' }

/** Resolves to the command's output. A failure carries it too, as checkers report there. */
export function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(command, args, { cwd, env }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    )
  })
}

/** Packs a copy of the checkout: packing builds, and other tests are reading the checkout's own dist/. */
export async function pack(folder: string): Promise<Packed> {
  const copy = await copyCheckout(folder)
  await symlink(join(CHECKOUT, 'node_modules'), join(copy, 'node_modules'))
  return packIn(copy)
}

/** The same with the build that the checkout has, for a test that is not about packing. */
export async function packBuild(folder: string): Promise<Packed> {
  const copy = await copyCheckout(folder)
  await cp(join(CHECKOUT, 'dist'), join(copy, 'dist'), { recursive: true })
  // Some versions of npm run `prepare` in spite of --ignore-scripts.
  await writeFile(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }))
  return packIn(copy)
}

async function copyCheckout(folder: string): Promise<string> {
  const copy = join(folder, 'checkout')
  const filter = (path: string) => path === CHECKOUT || !NOT_SOURCE.includes(basename(path))
  await cp(CHECKOUT, copy, { recursive: true, filter })
  return copy
}

async function packIn(copy: string): Promise<Packed> {
  const report = await run(copy, 'npm', 'pack', '--json', '--foreground-scripts=false')
  const [{ filename, files }] = JSON.parse(report)
  return { tarball: join(copy, filename), files: files.map(({ path }: { path: string }) => path) }
}

/** Makes a user's project in `folder`, from one of the fixtures beside this file. */
export async function createProject(folder: string, fixture: string, packages: string[]): Promise<string> {
  await copyFixture(folder, fixture)
  await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages)
  return folder
}

/** The same with Yarn, which does not read npm's settings. */
export async function createYarnProject(
  folder: string,
  fixture: string,
  packages: string[],
): Promise<string> {
  await copyFixture(folder, fixture)
  const registry = (await run(folder, 'npm', 'config', 'get', 'registry')).trim()
  const settings = {
    npmRegistryServer: registry,
    unsafeHttpWhitelist: [new URL(registry).hostname],
    enableTelemetry: false,
  }
  await writeFile(join(folder, '.yarnrc.yml'), JSON.stringify(settings))
  await run(folder, tool('yarn'), 'add', ...packages)
  return folder
}

async function copyFixture(folder: string, fixture: string): Promise<void> {
  await mkdir(folder)
  await writeFile(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module' }))
  await cp(new URL(fixture, import.meta.url), folder, { recursive: true })
}
