import cors from '@koa/cors'
import { Router } from '@koa/router'
import Koa, { type Context } from 'koa'
import { type Decision, EXPOSED_HEADERS } from 'slidegate'
import { rateLimit } from 'slidegate/koa'
import { getqr, paybot } from 'slidegate/presets'
import { typeOf } from './same-type.js'

const app = new Koa()
const limiter = rateLimit({ limit: 1, window: '1m', skip: ({ native }) => typeOf(native).is<Context>(true) })

app.use(cors({ exposeHeaders: EXPOSED_HEADERS }))
app.use(limiter)
app.use(rateLimit(getqr({ verifyKey: (_key, { native }) => typeOf(native).is<Context>(true) })))
app.use(rateLimit(paybot({ verifyKey: async (_key, { native }) => typeOf(native).is<Context>(true) })))
app.use((ctx) => typeOf(ctx.state.rateLimit).is<Decision | undefined>(true))

new Router()
  .use(limiter)
  .get('/', limiter, (ctx) => typeOf(ctx.state.rateLimit).is<Decision | undefined>(true))

// An app with a state of its own.
new Koa<{ user: string }>().use(limiter).use((ctx) => {
  typeOf(ctx.state.user).is<string>(true)
  typeOf(ctx.state.rateLimit).is<Decision | undefined>(true)
})
new Router<{ user: string }>().use(limiter).get('/', limiter)

typeOf(await limiter.peek('default', { ip: '127.0.0.1' })).is<Decision>(true)

// @ts-expect-error: `secure` is no number.
rateLimit({ limit: ({ native }) => native.secure, window: '1m' })
