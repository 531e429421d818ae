// Prints, as JSON, how often one plain decision calls each of the package's functions. V8's coverage does the counting.
import { Session } from 'node:inspector/promises'

const [kind, url] = process.argv.slice(2)
const DECISIONS = 100
const DIST = new URL('../../dist/', import.meta.url).href

// With time standing still, no decision sweeps a table or sets a timer, however busy the machine is.
performance.now = () => 1000

// Coverage counts only the functions that are compiled after it has begun.
const session = new Session()
session.connect()
await session.post('Profiler.enable')
await session.post('Profiler.startPreciseCoverage', { callCount: true })
const { createGate, createLimiter } = await import('slidegate')
const { redisStore } = await import('slidegate/redis')
const { Redis } = await import('ioredis')

const client = url ? new Redis(url) : undefined
const rule = { name: 'plain', limit: 1000, window: '1h', store: client && redisStore({ client }) }
const framework = {
  method: () => 'GET',
  path: () => '/',
  header: ({ headers }, name) => headers[name],
  peer: () => '203.0.113.7',
  proxy: () => undefined,
  hasLeft: () => false,
}

function requestsUnder(options) {
  const gate = createGate(framework, { ...options, storeTimeout: '1m' })
  return async () => (await gate.check({ headers: { 'x-api-key': 'known' } })).decision
}

const decide = {
  consume: () => createLimiter(rule).consume.bind(undefined, 'known'),
  request: () => requestsUnder(rule),
  by: () => requestsUnder({ ...rule, by: (request) => request.header('x-api-key') }),
}[kind]()

async function decideMany() {
  for (let i = 0; i < DECISIONS; i++) {
    const { allowed, degraded } = await decide()
    if (!allowed || degraded) throw new Error('The decision was not a plain one.')
  }
}

await decideMany()
await session.post('Profiler.takePreciseCoverage')
await decideMany()
const { result } = await session.post('Profiler.takePreciseCoverage')
client?.disconnect()

// Rounding down leaves out what only some decisions do, such as growing a log.
const calls = result.flatMap(({ url, functions }) => {
  const isOurs = url.startsWith(DIST)
  return functions.flatMap(({ functionName, ranges: [{ count }] }) =>
    Array(isOurs ? Math.floor(count / DECISIONS) : 0).fill(functionName),
  )
})
console.log(JSON.stringify(calls))
