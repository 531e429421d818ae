import { type Context, Hono } from 'hono'
import { hc } from 'hono/client'
import { cors } from 'hono/cors'
import { type Decision, EXPOSED_HEADERS } from 'slidegate'
import { rateLimit } from 'slidegate/hono'
import { getqr, paybot } from 'slidegate/presets'
import { typeOf } from './same-type.js'

const app = new Hono<{ Bindings: { SECRET: string }; Variables: { user: string } }>()
const limiter = rateLimit({ limit: 1, window: '1m', skip: ({ native }) => typeOf(native).is<Context>(true) })

app.use(cors({ exposeHeaders: EXPOSED_HEADERS }))
app.use(limiter)
app.route('/v2', new Hono().use('/qr/*', limiter))
app.use(rateLimit(getqr({ verifyKey: (_key, { native }) => typeOf(native).is<Context>(true) })))
app.use(rateLimit(paybot({ verifyKey: async (_key, { native }) => typeOf(native).is<Context>(true) })))

const routes = app.get('/users/:id', limiter, (c) => {
  typeOf(c.get('rateLimit')).is<Decision | undefined>(true)
  typeOf(c.get('user')).is<string>(true)
  typeOf(c.env.SECRET).is<string>(true)
  typeOf(c.req.param('id')).is<string>(true)
  return c.json({ name: c.get('user') })
})
const response = await hc<typeof routes>('/').users[':id'].$get({ param: { id: '7' } })
typeOf((await response.json()).name).is<string>(true)

typeOf(await limiter.peek('default', { ip: '127.0.0.1' })).is<Decision>(true)

// @ts-expect-error: `hostname` is Express's.
rateLimit({ limit: 1, window: '1m', by: ({ native }) => native.hostname })
