import { env } from 'cloudflare:workers'
import { Hono } from 'hono'
import { durableObjectStore } from 'slidegate/cloudflare'
import { rateLimit } from 'slidegate/hono'

export { RateLimitObject } from 'slidegate/cloudflare'

const app = new Hono()

app.use(
  rateLimit({
    store: durableObjectStore({ namespace: env.RATE_LIMIT }),
    rules: [
      { name: 'api', limit: 5, window: '1m' },
      { name: 'in-flight', concurrency: 2 },
    ],
  }),
)

app.get('/', (c) => c.json({ remaining: c.get('rateLimit')?.remaining }))

export default app
