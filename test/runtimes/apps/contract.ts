import { env } from 'cloudflare:workers'
import { durableObjectStore } from 'slidegate/cloudflare'
import { storeContract } from 'slidegate/testing'

export { RateLimitObject } from 'slidegate/cloudflare'

// The objects run in this isolate, so this is their clock too. It is far ahead, so that no alarm rings.
let now = Date.UTC(2100, 0)
Date.now = () => now

const checks = storeContract(() => durableObjectStore({ namespace: env.RATE_LIMIT }), {
  advance: (ms) => (now += ms),
})

export default {
  async fetch(request: Request) {
    const name = await request.text()
    const check = checks.find((check) => check.name === name)
    return new Response(await check?.run().then(() => 'passed', String))
  },
}
