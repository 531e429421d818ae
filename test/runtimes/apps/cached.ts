import { Hono } from 'hono'
import { cache } from 'hono/cache'
import { rateLimit } from 'slidegate/hono'

export default new Hono()
  .use(rateLimit({ limit: 9, window: '1h', by: 'all', logger: false }))
  .get('/', cache({ cacheName: 'pages', cacheControl: 'max-age=600', wait: true }), (c) =>
    c.text(crypto.randomUUID()),
  )
