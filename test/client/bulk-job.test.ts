import { execFile } from 'node:child_process'
import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import express from 'express'
import { rateLimit } from 'slidegate/express'
import { paybot } from 'slidegate/presets'
import { expect, it, onTestFinished } from 'vitest'

const SCRIPT = fileURLToPath(new URL('../../examples/dist/bulk-job.js', import.meta.url))
const run = (...args: string[]) =>
  promisify(execFile)(process.execPath, [SCRIPT, ...args], { timeout: 25_000 })

it('shows its progress against the PayBot example, and exits', async () => {
  const { stdout } = await run('20')
  expect(stdout).toMatch(/ 1\/20 .* 20\/20 .*Created 20 of 20, with 0 retries\.\n$/s)
})

it('waits for quota rather than earn a 429', async () => {
  const limiter = rateLimit(paybot({ verifyKey: () => true, overrides: { api: { limit: 5, window: '1s' } } }))
  const server = express()
    .use(limiter, (_request, response) => void response.json({ id: 'link' }))
    .listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())

  const { stdout } = await run('12', `http://127.0.0.1:${(server.address() as AddressInfo).port}`)
  expect(stdout).toContain('Created 12 of 12, with 0 retries.')
})

it('refuses a number of links that is none', async () => {
  await expect(run('many')).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining("'many'") })
})
