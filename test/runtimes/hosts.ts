import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { Miniflare, type WorkerOptions } from 'miniflare'

/** A runtime that is serving on loopback. */
export interface Host {
  readonly url: string
  stop(): Promise<void>
}

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url))

/** No update checks, crash reports or telemetry: the tests talk to loopback only. */
const OFFLINE = {
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
  DENO_NO_UPDATE_CHECK: '1',
  DO_NOT_TRACK: '1',
  NO_COLOR: '1',
  WRANGLER_HIDE_BANNER: 'true',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  WRANGLER_SEND_METRICS: 'false',
}

/** Runs a server that prints its URL. It gets a process group, as launchers start the real program as a child. */
export async function startProcess(command: string, args: string[], cwd = here('.')): Promise<Host> {
  const env = { ...process.env, ...OFFLINE }
  const child = spawn(command, args, { cwd, env, detached: true, stdio: ['ignore', 'pipe', 'inherit'] })
  const kill = () => child.exitCode === null && process.kill(-(child.pid as number), 'SIGKILL')
  process.once('exit', kill)
  const url = await new Promise<string>((resolve, reject) => {
    let output = ''
    child.stdout.on('data', (chunk) => {
      output += chunk
      const [found] = /http:\/\/127\.0\.0\.1:\d+(?=\s)/.exec(output) ?? []
      if (found) resolve(found)
    })
    child.once('error', reject)
    child.once('exit', () => reject(new Error(`${command} exited before it was ready:\n${output}`)))
  })
  return {
    url,
    async stop() {
      process.off('exit', kill)
      if (kill()) await once(child, 'exit')
    },
  }
}

export const runBun = (app: string, ...store: string[]) =>
  startProcess(here('../node_modules/.bin/bun'), ['--no-install', `apps/${app}.ts`, ...store])

/** Slidegate needs no permission. Only the Redis clients read variables. */
export const runDeno = (app: string, ...store: string[]) =>
  startProcess(here('../node_modules/.bin/deno'), [
    'run',
    '--allow-net=127.0.0.1',
    '--no-prompt',
    '--no-lock',
    '--cached-only',
    '--node-modules-dir=manual',
    ...(store.length > 0 ? ['--allow-env'] : []),
    `apps/${app}.ts`,
    ...store,
  ])

export const startBun = (...store: string[]) => runBun('bun', ...store)
export const startDeno = (...store: string[]) => runDeno('deno', ...store)

export const OBJECTS = { RATE_LIMIT: { className: 'RateLimitObject', useSQLite: true } }

/** One of apps/, bundled from the build, with no `nodejs_compat`. */
export async function worker(app: string, options: Partial<WorkerOptions> = {}): Promise<WorkerOptions> {
  const { outputFiles } = await build({
    entryPoints: [here(`apps/${app}.ts`)],
    bundle: true,
    write: false,
    format: 'esm',
    conditions: ['workerd', 'worker', 'browser'],
    external: ['cloudflare:workers'],
    // The repository's own tsconfig would bring in core a second time, from source.
    tsconfigRaw: {},
  })
  return {
    modules: true,
    script: outputFiles[0]?.text,
    compatibilityDate: '2026-04-01',
    // A socket of its own, with none of miniflare's Workers between it and the client.
    unsafeDirectSockets: [{ host: '127.0.0.1' }],
    ...options,
  } as WorkerOptions
}

/** `urls` has each Worker's address, and `url` the first's. Objects are kept in `folder`, if there is one. */
export async function startWorkerd(
  workers: WorkerOptions[],
  folder?: string,
): Promise<Host & { urls: string[] }> {
  const miniflare = new Miniflare({ host: '127.0.0.1', cf: false, durableObjectsPersist: folder, workers })
  const urls = await Promise.all(
    workers.map(async ({ name }) => (await miniflare.unsafeGetDirectURL(name)).origin),
  ).catch(async (error) => {
    await miniflare.dispose().catch(() => {})
    throw error
  })
  return { url: urls[0] as string, urls, stop: () => miniflare.dispose() }
}
