// A process of its own, on the build: node worker.mjs <role> <redis url>
import { once } from 'node:events'
import express from 'express'
import { Redis } from 'ioredis'
import { createLimiter } from 'slidegate'
import { rateLimit } from 'slidegate/express'
import { redisStore } from 'slidegate/redis'

const [role, url] = process.argv.slice(2)
const client = new Redis(url)
const shared = { store: redisStore({ client }), storeTimeout: '20s' }
process.on('disconnect', () => process.exit())
await client.ping()

if (role === 'race') {
  process.on('message', async ({ limit, calls, inFlight, prefetch }) => {
    const limiter = createLimiter({ ...shared, name: `race-${limit}`, limit, window: '10m', prefetch })
    const remaining = []
    for (let sent = 0; sent < calls; sent += inFlight) {
      const decisions = await Promise.all(Array.from({ length: inFlight }, () => limiter.consume('one')))
      for (const decision of decisions) if (decision.allowed) remaining.push(decision.remaining)
    }
    process.send(remaining)
  })
  process.send('ready')
} else if (role === 'burst') {
  // With the default deadline.
  const limiter = createLimiter({ store: shared.store, name: 'burst', limit: 1000, window: '10m' })
  process.on('message', async () => {
    const decisions = await Promise.all(Array.from({ length: 20_000 }, () => limiter.consume('one')))
    process.send(
      ['allowed', 'degraded'].map((field) => decisions.filter((decision) => decision[field]).length),
    )
  })
  process.send('ready')
} else {
  const neverAnswer = () => {}
  const app = express().use(rateLimit({ ...shared, name: 'slots', by: 'all', concurrency: 2 }), neverAnswer)
  const server = app.listen(0, '127.0.0.1')
  await once(server, 'listening')
  process.send(server.address().port)
}
