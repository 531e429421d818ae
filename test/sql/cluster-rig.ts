import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { Agent, get } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { onTestFinished, vi } from 'vitest'
import { freePort } from '../support/ports.js'

export const APP = fileURLToPath(new URL('cluster-app.mjs', import.meta.url))

/** In a checkout, slidegate is not installed beside its optional peer. This lets a process find it. */
export const NODE_PATH = fileURLToPath(new URL('../node_modules', import.meta.url))

/** A folder that lasts as long as the test. */
export function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'cluster-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  return folder
}

export const ownFolder = (TMPDIR: string) => join(TMPDIR, `slidegate-${process.geteuid()}`)

/** The app as one file, outside the checkout, whose tsconfig Bun would follow. */
export async function bundledApp(): Promise<string> {
  const outfile = join(newFolder(), 'app.cjs')
  await build({
    entryPoints: [APP],
    outfile,
    bundle: true,
    platform: 'node',
    tsconfigRaw: {},
    logLevel: 'error',
  })
  return outfile
}

/** Opens a connection, which stays with whichever worker takes it. */
async function connect(port: number) {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 })
  onTestFinished(() => agent.destroy())
  const send = async (path: string) =>
    (await once(get({ host: '127.0.0.1', port, path, agent }), 'response'))[0]
  const read = async (path: string) => JSON.parse(await text(await send(path)))
  return {
    pid: await read('/pid'),
    read,
    status: async (path: string) => (await send(path)).resume().statusCode,
  }
}

/** Waits for two workers on the port, neither of them among those that are `gone`. */
export async function workersOn(port: number, gone: { pid: number }[] = []) {
  const found = new Map()
  await vi.waitUntil(
    async () => {
      // A connection that the primary has handed to a dying worker is never answered.
      const worker = await Promise.race([connect(port).catch(() => undefined), sleep(2000)])
      if (worker && !gone.some(({ pid }) => pid === worker.pid)) found.set(worker.pid, worker)
      return found.size === 2
    },
    { timeout: 25_000, interval: 50 },
  )
  return [...found.values()]
}

/** The statuses of so many requests, which the workers get in turn. */
export async function statuses(workers, path: string, count: number): Promise<string> {
  const all = []
  for (let i = 0; i < count; i++) all.push(await workers[i % workers.length].status(path))
  return all.join(' ')
}

/** Starts the app under a primary of its own, for the length of the test. */
export async function startCluster(env: object, runtime = process.execPath, app = APP) {
  const port = await freePort()
  const primary = spawn(runtime, [app], {
    env: { PATH: process.env.PATH, NODE_PATH, PORT: `${port}`, ...env },
    stdio: 'inherit',
  })
  const stop = async () => void (primary.kill() && (await once(primary, 'exit')))
  onTestFinished(stop)
  return { port, stop, workers: await workersOn(port) }
}
