import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { expect, it } from 'vitest'

const SCRIPT = fileURLToPath(new URL('full-queue.mjs', import.meta.url))

it.each([
  'wait on one key',
  'fetch on one route',
  'fetch on many routes',
  'fetch with many credentials',
  'webhooks to one target',
  'webhooks to many targets',
])('a full default queue fits a 256 MB heap: %s', async (calls) => {
  const { stdout } = await promisify(execFile)(process.execPath, ['--max-old-space-size=256', SCRIPT, calls])
  expect(stdout).toBe('QueueFullError\n')
})
