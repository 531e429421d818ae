// Sends requests with random API keys, and prints how many of the keys are still on the heap afterwards.
import { randomBytes } from 'node:crypto'
import { readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { writeHeapSnapshot } from 'node:v8'
import { Redis } from 'ioredis'
import { createGate, createLimiter } from 'slidegate'
import { getqr, paybot } from 'slidegate/presets'
import { redisStore } from 'slidegate/redis'

const [kind, url] = process.argv.slice(2)
const client = url ? new Redis(url) : undefined
const store = client && redisStore({ client })

/** A request is just its headers. */
const framework = {
  method: () => 'GET',
  path: () => '/v2/me',
  header: (headers, name) => headers[name],
  peer: () => '10.0.0.1',
  proxy: () => undefined,
  hasLeft: () => false,
}

let flush = () => {}

function through(options) {
  const gate = createGate(framework, { ...options, store, storeTimeout: '1m' })
  flush = () => gate.admin.flush()
  return (key) => gate.check({ 'x-api-key': key, authorization: `Bearer ${key}` })
}

const keptByTheApp = []
const send = {
  getqr: () => through(getqr({ verifyKey: () => true })),
  paybot: () => through(paybot({ verifyKey: () => true })),
  by: () => through({ name: 'api', limit: 1, window: '1h', by: (request) => request.header('x-api-key') }),
  createLimiter: () =>
    createLimiter({ name: 'api', limit: 1, window: '1h', store, storeTimeout: '1m' }).consume,
  // Shows that the search would find them.
  leak: () => (key) => keptByTheApp.push(key),
}[kind]()

// As bytes, which a snapshot does not show.
const keys = Array.from({ length: 5 }, () => randomBytes(20))

async function sendAll() {
  for (const key of [...keys, ...keys]) {
    const result = await send(key.toString('hex'))
    result.hold?.release()
    keptByTheApp.push(result.decision ?? result)
  }
}

await sendAll()
// A request is rightly kept until the store has answered the release of its slot.
await flush()
await client?.ping()
await new Promise(setImmediate)
const file = writeHeapSnapshot(join(tmpdir(), `slidegate-${process.pid}.heapsnapshot`))
const snapshot = readFileSync(file)
rmSync(file)
console.log(keys.filter((key) => snapshot.includes(key.toString('hex'))).length)
client?.disconnect()
