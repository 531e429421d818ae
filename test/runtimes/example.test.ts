import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { startProcess } from './hosts.js'

const example = fileURLToPath(new URL('../../examples/worker', import.meta.url))

test('the example Worker runs under wrangler, from its own config', { timeout: 90_000 }, async () => {
  const folder = await mkdtemp(join(tmpdir(), 'slidegate-wrangler-'))
  onTestFinished(() => rm(folder, { recursive: true, maxRetries: 5 }))
  const args = ['dev', '--port=0', '--inspector-port=0', `--persist-to=${folder}`]
  const { url, stop } = await startProcess(join(example, 'node_modules/.bin/wrangler'), args, example)
  onTestFinished(stop)

  for (const remaining of [4, 3, 2, 1, 0]) {
    // A slot is freed just after its response, and a refusal for want of one costs nothing.
    await expect.poll(async () => (await fetch(url)).json(), { timeout: 20_000 }).toEqual({ remaining })
  }
  const refused = await fetch(url)
  expect([refused.status, refused.headers.get('x-ratelimit-limit')]).toEqual([429, '5'])
})
