import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'

export async function writeFiles(root: string, files: Record<string, string>): Promise<void> {
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(root, path)), { recursive: true })
    await writeFile(join(root, path), text)
  }
}

/** Starts a server that prints its URLs and then "Ready". */
export async function serveApp(cwd: string, command: string, ...args: string[]) {
  const env = { ...process.env, NODE_ENV: 'production', NODE_PATH: '' }
  const server = spawn(command, args, { cwd, env })
  const exited = once(server, 'close')
  let output = ''
  await new Promise<void>((resolve, reject) => {
    for (const stream of [server.stdout, server.stderr])
      stream.on('data', (chunk) => {
        output += chunk
        if (output.includes('Ready')) resolve()
      })
    exited.then(() => reject(new Error(`The server did not start:\n${output}`)), reject)
  })
  return {
    urls: output.match(/http:\/\/127\.0\.0\.1:\d+/g) as string[],
    output: () => output,
    async stop() {
      server.kill('SIGKILL')
      await exited
    },
  }
}
