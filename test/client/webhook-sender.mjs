// Delivers webhooks through a shared Redis once its parent says so, and reports when each was admitted.
import { once } from 'node:events'
import { Redis } from 'ioredis'
import { paybotWebhooks } from 'slidegate/presets'
import { redisStore } from 'slidegate/redis'

const [redisUrl, count] = process.argv.slice(2)
// The one clock that all processes on a machine share.
const nowMs = () => Number(process.hrtime.bigint() / 1000n) / 1000

const client = new Redis(redisUrl)
await once(client, 'ready')
let askedAtMs
const sendCommand = client.sendCommand.bind(client)
client.sendCommand = (...command) => {
  askedAtMs = nowMs()
  return sendCommand(...command)
}

const deliveries = []
const deliver = paybotWebhooks({
  store: redisStore({ client }),
  storeTimeout: '20s',
  async fetch() {
    deliveries.push({ askedAtMs, startedAtMs: nowMs() })
    return new Response()
  },
})

process.send('ready')
await once(process, 'message')
await Promise.all(Array.from({ length: Number(count) }, () => deliver('https://shop.test/hook')))
process.send(deliveries, () => process.disconnect())
client.disconnect()
