import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { freePort } from './ports.js'

/** A private redis-server on a free loopback port. It saves nothing, so a restart finds it empty. */
export interface RedisServer {
  readonly host: string
  readonly port: number
  readonly url: string
  /** Starts the process again after `kill`, on the same port. */
  start(): Promise<void>
  kill(): Promise<void>
  freeze(): void
  thaw(): void
  /** Kills the process and removes its folder. */
  stop(): Promise<void>
}

const running = new Set<() => void>()
process.once('exit', () => {
  for (const killNow of running) killNow()
})

/** `config` is extra lines of redis.conf; `flags` is extra arguments, such as `--sentinel`. */
export async function startRedis(config: string[] = [], flags: string[] = []): Promise<RedisServer> {
  const host = '127.0.0.1'
  const port = await freePort()
  const folder = await mkdtemp(join(tmpdir(), 'slidegate-redis-'))
  const file = join(folder, 'redis.conf')
  await writeFile(file, [`port ${port}`, `bind ${host}`, 'save ""', ...config].join('\n'))

  let child: ChildProcess
  const killNow = () => child.kill('SIGKILL')

  async function start() {
    child = spawn('redis-server', [file, ...flags], { cwd: folder, stdio: ['ignore', 'pipe', 'inherit'] })
    running.add(killNow)
    await new Promise((resolve, reject) => {
      let log = ''
      child.stdout?.on('data', (chunk) => {
        log = (log + chunk).slice(-4096)
        if (/Ready to accept connections|Sentinel ID is/i.test(log)) resolve(undefined)
      })
      child.once('error', reject)
      child.once('exit', () => reject(new Error(`redis-server exited before it was ready:\n${log}`)))
    })
  }

  async function kill() {
    running.delete(killNow)
    if (killNow()) await once(child, 'exit')
  }

  await start()
  return {
    host,
    port,
    url: `redis://${host}:${port}`,
    start,
    kill,
    freeze: () => void child.kill('SIGSTOP'),
    thaw: () => void child.kill('SIGCONT'),
    async stop() {
      await kill()
      await rm(folder, { recursive: true, force: true })
    },
  }
}
