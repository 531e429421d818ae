// Creates payment links in bulk, against the PayBot example's limit of 20 a minute.
//   node examples/dist/bulk-job.js [number of links] [URL of a running example]
import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { paybotFetch } from 'slidegate/client'
import { paybotApp } from './paybot-koa.js'

const [count = '30', baseUrl = await startPaybotExample()] = process.argv.slice(2)
if (!/^[1-9]\d*$/.test(count)) {
  console.error(`The number of links is '${count}'. Use a whole number, such as 30.`)
  process.exit(1)
}

let retries = 0
const paybot = paybotFetch({
  apiKey: 'kp_live_demo',
  baseUrl,
  onRetry({ response, delayMs }) {
    retries++
    console.log(`${response?.status ?? 'No answer'}: trying again in ${delayMs} ms`)
  },
})

async function createLink(order: number): Promise<string> {
  const response = await paybot('/v2/payment-links', {
    method: 'POST',
    // A key of our own tells the client that this POST is safe to repeat after a 5xx.
    headers: { 'Content-Type': 'application/json', 'Idempotency-Key': `order-${order}` },
    body: JSON.stringify({ order, amount: 5000 }),
  })
  if (!response.ok) throw new Error(`${response.status} ${await response.text()}`)
  const { id } = await response.json()
  return id
}

console.log(`Creating ${count} payment links. When the quota is spent, the rest wait for it to return.`)
const startMs = performance.now()
let created = 0

// Every call is made at once. The client decides when each is sent.
await Promise.all(
  Array.from({ length: Number(count) }, async (_, order) => {
    try {
      const id = await createLink(order)
      console.log(`${((performance.now() - startMs) / 1000).toFixed(1)} s  ${++created}/${count}  ${id}`)
    } catch (error) {
      console.error(`Order ${order} failed: ${error}`)
      process.exitCode = 1
    }
  }),
)
console.log(`Created ${created} of ${count}, with ${retries} retries.`)

async function startPaybotExample(): Promise<string> {
  const server = paybotApp().listen(0, '127.0.0.1').unref()
  await once(server, 'listening')
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
}
