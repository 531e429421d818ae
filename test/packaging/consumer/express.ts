import cors from 'cors'
import express, { type Request, type RequestHandler } from 'express'
import { type Decision, EXPOSED_HEADERS } from 'slidegate'
import { rateLimit } from 'slidegate/express'
import { getqr, paybot } from 'slidegate/presets'
import { typeOf } from './same-type.js'

const app = express()
const limiter = rateLimit({ limit: 1, window: '1m', skip: ({ native }) => typeOf(native).is<Request>(true) })

app.use(cors({ exposedHeaders: EXPOSED_HEADERS }))
app.use(limiter)
app.use('/v2', express.Router().use(limiter).post('/qr', limiter))
app.use(rateLimit(getqr({ verifyKey: (_key, { native }) => typeOf(native).is<Request>(true) })))
app.use(
  rateLimit(
    paybot({
      verifyKey: async (_key, { native }) => typeOf(native).is<Request>(true) && { id: 7, plan: 'pro' },
      requestId: ({ native }) => `${typeOf(native).is<Request>(true)}`,
      overrides: { api: { skip: ({ native }) => typeOf(native).is<Request>(true) } },
      rules: [{ name: 'own', by: ({ native }) => native.hostname, concurrency: 1 }],
    }),
  ),
)

app.get('/:id', limiter, (_req, res) => typeOf(res.locals.rateLimit).is<Decision | undefined>(true))
// A middleware must not cost a route the types of its parameters.
app.get('/:id', limiter, (req) => typeOf(req.params.id).is<string>(true))
app.post('/:id', limiter, (req: Request<{ id: string }, string, Date, { page: number }>) => req.query.page)
export const handlers: RequestHandler[] = [limiter]
typeOf(await limiter.peek('default', { ip: '127.0.0.1' })).is<Decision>(true)

// @ts-expect-error: `state` is Koa's.
rateLimit({ limit: 1, window: '1m', by: ({ native }) => native.state.user })
