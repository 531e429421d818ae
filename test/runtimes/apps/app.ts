import { type Context, Hono } from 'hono'
import { stream } from 'hono/streaming'
import { memoryStore, type Store } from 'slidegate'
import { rateLimit } from 'slidegate/hono'
import { getqr, paybot } from 'slidegate/presets'

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))
const whoOf = (c: Context) => c.req.query('who') as string

/** What every runtime serves. It is built at module level, as an app's would be. */
export function createApp(store: Store = memoryStore()): Hono {
  // A loaded test machine must not pass for an outage.
  const shared = { store, storeTimeout: '20s' }
  const verifyKey = (key: string) => key.includes('issued')
  const app = new Hono()
  app.onError((error, c) => c.text(error.message, 500))

  app.use('/getqr/*', rateLimit(getqr({ ...shared, verifyKey, basePath: '/getqr' })))
  app.use('/paybot/*', rateLimit(paybot({ ...shared, verifyKey, basePath: '/paybot' })))
  app.all('/:api{getqr|paybot}/*', (c) => c.json({ degraded: c.get('rateLimit')?.degraded }))

  const warnings: string[] = []
  const echoAddress = rateLimit({
    store: memoryStore(),
    name: 'address',
    limit: 0,
    window: '1m',
    style: { headers: () => ({}), body: (_, request) => request.ip },
    logger: { warn: (message) => warnings.push(message) },
  })
  app.get('/address', echoAddress)
  app.get('/warnings', (c) => c.json(warnings))
  app.get('/unserved/:route', (c) => app.request(`/held/${c.req.param('route')}?who=${whoOf(c)}`))
  return app.route('/', heldRoutes(shared))
}

/** Handlers under a concurrency rule and a refunding rule, and the means to watch and steer them. */
function heldRoutes(shared: { store: Store; storeTimeout: string }): Hono {
  const app = new Hono()
  const by = ({ native }: { native: Context }) => whoOf(native)
  const held = rateLimit({
    ...shared,
    logger: false,
    rules: [
      { name: 'slots', by, concurrency: 1 },
      { name: 'hits', by, limit: 10, window: '1h', refundWhen: (status) => status !== 401 },
    ],
  })
  const departed = new Set<string>()
  const stages = new Map<string, 'waiting' | 'let-go' | 'done'>()

  /** It polls, because on Workers one request cannot wait for another's promise. */
  async function pause(who: string, meanwhile?: () => Promise<unknown>): Promise<void> {
    stages.set(who, 'waiting')
    while (stages.get(who) === 'waiting') await Promise.all([sleep(20), meanwhile?.()])
    stages.set(who, 'done')
  }

  app.use('/held/*', held)
  app.get('/held/plain', (c) => c.text('plain'))
  app.get('/held/json', (c) => c.json({ ok: true }))
  app.get('/held/large', (c) => c.text('x'.repeat(1_000_000)))
  app.get('/held/empty', (c) => c.body(null, 204))
  app.get('/held/redirect', () => Response.redirect('http://127.0.0.1/elsewhere'))
  app.get('/held/denied', (c) => c.text('denied', 401))
  app.get('/held/thrown', () => Promise.reject(new Error('thrown')))
  app.get('/held/slow', async (c) => {
    c.req.raw.signal.addEventListener('abort', () => departed.add(whoOf(c)))
    await pause(whoOf(c))
    return c.text('slow')
  })
  app.get('/held/stream', (c) =>
    stream(c, async (body) => {
      await pause(whoOf(c), () => body.write('.'))
      await body.write('end')
    }),
  )
  app.get('/bare/plain', (c) => c.text('plain'))
  app.get('/bare/json', (c) => c.json({ ok: true }))

  app.post('/let-go', (c) => c.json(Boolean(stages.set(whoOf(c), 'let-go'))))
  app.get('/state', async (c) => {
    const key = whoOf(c)
    const [slots, hits] = await Promise.all([held.peek('slots', { key }), held.peek('hits', { key })])
    return c.json({
      stage: stages.get(key),
      left: departed.has(key),
      held: 1 - slots.remaining,
      charged: 10 - hits.remaining,
    })
  })
  return app
}
