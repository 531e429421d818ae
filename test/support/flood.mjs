// Floods the PayBot preset from many addresses, in memory or on a Redis, and prints what came of it.
import { Redis } from 'ioredis'
import { createGate } from 'slidegate'
import { paybot } from 'slidegate/presets'
import { redisStore } from 'slidegate/redis'

const [url] = process.argv.slice(2)
const client = url ? new Redis(url) : undefined
const framework = {
  method: () => 'POST',
  path: ({ path }) => path,
  header: () => undefined,
  peer: ({ ip }) => ip,
  proxy: () => undefined,
  hasLeft: () => false,
}
const hour = { window: '1h' }
const options = paybot({
  verifyKey: () => false,
  overrides: { api: hour, auth: hour, create: hour, checkout: hour, concurrency: { skip: () => true } },
  rules: [{ name: 'quiet', match: '/quiet', by: 'ip', limit: 5, window: '1h' }],
  store: client && redisStore({ client }),
  storeTimeout: '1m',
  logger: false,
})
const gate = createGate(framework, options)
const left = async (ip, path) => (await gate.check({ ip, path })).decision.remaining

await left('192.0.2.1', '/quiet')
for (let first = 0; first < 150_000; first += 250) {
  const ips = Array.from({ length: 250 }, (_, i) => first + i).map(
    (n) => `10.${n >> 16}.${(n >> 8) & 255}.${n & 255}`,
  )
  await Promise.all(
    ips.flatMap((ip) =>
      ['/v2/qr', '/login', '/login', '/v2/checkout/1'].map((path) => gate.check({ ip, path })),
    ),
  )
}
console.log(await left('192.0.2.1', '/quiet'))
client?.disconnect()
