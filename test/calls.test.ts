// Each function that a request passes through costs a server more than a tight loop shows, as it is seldom in the
// processor's cache. So the calls of a plain decision are counted. A count, unlike a time, is the same on every run.

import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { afterAll, expect, test } from 'vitest'
import { startRedis } from './support/redis-server.js'

const server = await startRedis()
afterAll(server.stop)

// Lower a number when a change does less. Do not get there by pasting small functions into large ones.
test.for([
  ['consume in memory', 51, ['consume']],
  ['a request in memory', 65, ['request']],
  ['a request with a by function', 85, ['by']],
  ['a request on Redis', 140, ['request', server.url]],
])('%s makes %i calls of our functions', async ([, count, args]) => {
  const script = ['--no-opt', 'support/count-calls.mjs', ...args]
  const { stdout } = await promisify(execFile)(process.execPath, script, { cwd: import.meta.dirname })
  const calls = JSON.parse(stdout)
  expect(calls.length, calls.sort().join('\n')).toBe(count)
})
