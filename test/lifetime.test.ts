import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { afterAll, expect, test } from 'vitest'
import { startRedis } from './support/redis-server.js'

const server = await startRedis()
afterAll(server.stop)

/** What a program printed. One that did not exit by itself is killed, which rejects. */
async function output(...args) {
  const options = { cwd: import.meta.dirname, timeout: 100_000 }
  return (await promisify(execFile)(process.execPath, args, options)).stdout.trim()
}

const script = (source) =>
  output('--input-type=module', '-e', `import { createLimiter } from 'slidegate'\n${source}`)

test('an idle limiter keeps no process alive', async () => {
  const printed = await script(`
    const limiter = createLimiter({ limit: 1, window: '1h', blockFor: '1h' })
    console.log((await limiter.consume('key')).allowed, (await limiter.consume('key')).allowed)`)
  expect(printed).toBe('true false')
})

test('nor does one whose store is down', async () => {
  const printed = await script(`
    const store = { decide: () => new Promise(() => {}) }
    console.log((await createLimiter({ name: 'a', limit: 1, window: '1h', store, logger: false }).consume('key')).degraded)`)
  expect(printed).toBe('true')
})

test('waiting calls keep it alive until they are admitted, and no longer', async () => {
  const printed = await script(`
    const limiter = createLimiter({ limit: 2, window: '1s' })
    for (const n of [1, 2, 3]) limiter.wait('key', { maxWait: '1h' }).then(() => console.log(n))`)
  expect(printed).toBe('1\n2\n3')
})

test.for(
  ['express', 'koa', 'hono'].flatMap((framework) => [
    [framework, 'memory'],
    [framework, 'Redis'],
  ]),
)(
  'after 10,000 requests that end in every way, %s on %s holds no slot and exits',
  { timeout: 110_000 },
  async ([framework, store]) => {
    const printed = await output('support/every-ending.mjs', framework, store === 'Redis' ? server.url : '')
    expect(JSON.parse(printed)).toEqual({ sent: 10_000, held: 0, timers: 0 })
  },
)

test.for([
  ['getqr', 'memory', '0'],
  ['paybot', 'memory', '0'],
  ['paybot', 'Redis', '0'],
  ['by', 'Redis', '0'],
  ['createLimiter', 'Redis', '0'],
  ['leak', 'memory', '5'],
])('%s on %s leaves %s API keys on the heap', async ([kind, store, left]) => {
  expect(await output('support/heap-keys.mjs', kind, store === 'Redis' ? server.url : '')).toBe(left)
})

test.for(['memory', 'Redis'])(
  'on %s, a flood from 150,000 addresses fits a 128 MB heap, and frees nobody under another rule',
  { timeout: 110_000 },
  async (store) => {
    expect(
      await output('--max-old-space-size=128', 'support/flood.mjs', store === 'Redis' ? server.url : ''),
    ).toBe('3')
  },
)
