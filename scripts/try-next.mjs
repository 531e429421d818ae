// Builds examples/next from the packed tarball, serves it on loopback, and checks that it is limited.
import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const NEXT = 'node_modules/next/dist/bin/next'
const app = mkdtempSync(join(tmpdir(), 'slidegate-next-'))
const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1', NODE_PATH: '' }
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, stdio: 'inherit' })

async function originOf(server) {
  let output = ''
  for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
    output += chunk
    if (output.includes('Ready')) return /http:\/\/127\.0\.0\.1:\d+/.exec(output)[0]
  }
  throw new Error(`Next.js did not start:\n${output}`)
}

/** Each response's status and what remains, for requests from one client. */
async function ask(url, client, count) {
  const seen = []
  for (let i = 0; i < count; i++) {
    const response = await fetch(url, { headers: { 'X-Forwarded-For': client } })
    await response.text()
    seen.push(`${response.status} ${response.headers.get('x-ratelimit-remaining')}`)
  }
  return seen
}

async function check(origin) {
  const [item, hello] = [`${origin}/api/items/7`, `${origin}/api/hello`]
  assert.deepEqual(await ask(item, '203.0.113.1', 3), ['200 1', '200 0', '429 0'])
  assert.deepEqual(await ask(item, '203.0.113.2', 1), ['200 1'])
  assert.deepEqual(await (await fetch(item)).json(), { id: '7', remaining: 1 })
  assert.deepEqual((await ask(hello, '203.0.113.1', 6)).slice(3), ['200 1', '200 0', '429 0'])
  assert.deepEqual(await ask(hello, '203.0.113.2', 1), ['200 4'])
}

try {
  cpSync(new URL('../examples/next', import.meta.url), app, { recursive: true })
  run(new URL('..', import.meta.url), 'npm', 'pack', '--silent', '--pack-destination', app)
  const tarball = readdirSync(app).find((file) => file.endsWith('.tgz'))
  run(app, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', `./${tarball}`)
  run(app, process.execPath, NEXT, 'build')

  const args = [NEXT, 'start', '--hostname', '127.0.0.1', '--port', '0']
  const server = spawn(process.execPath, args, { cwd: app, env, stdio: ['ignore', 'pipe', 'inherit'] })
  const exited = once(server, 'exit')
  try {
    await check(await originOf(server))
    console.log('The route handler and the middleware file are both limited.')
  } finally {
    server.kill('SIGKILL')
    await exited
  }
} finally {
  rmSync(app, { recursive: true, force: true })
}
