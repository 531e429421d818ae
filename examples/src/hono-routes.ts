import { Hono } from 'hono'
import type { Store } from 'slidegate'
import { rateLimit } from 'slidegate/hono'

/** No preset: a limit for the whole app, and a tighter one on a single route. Both count by IP. */
export function honoApp(store?: Store): Hono {
  const app = new Hono()

  app.use(rateLimit({ name: 'site', limit: 30, window: '1m', ietfHeaders: 'draft-10', store }))

  app.get('/hello', (c) => c.json({ hello: 'world', remaining: c.get('rateLimit')?.remaining }))

  app.post('/reports', rateLimit({ name: 'reports', limit: 3, window: '10s', store }), (c) =>
    c.json({ status: 'queued' }, 202),
  )

  return app
}
