import Fastify, { type FastifyReply } from 'fastify'
import type { Decision } from 'slidegate'
import { rateLimit } from 'slidegate/fastify'
import { getqr } from 'slidegate/presets'
import { typeOf } from './same-type.js'

const limiter = rateLimit({
  limit: 1,
  window: '1m',
  onRefused: (_, { native }) => typeOf(native.reply).is<FastifyReply>(true),
})

const app = Fastify()
app.addHook('onRequest', limiter)
app.addHook('preHandler', rateLimit(getqr({ verifyKey: (_key, { native }) => native.id !== '' })))
Fastify({ http2: true }).addHook('onRequest', limiter)

app.post<{ Params: { id: string } }>(
  '/users/:id',
  { onRequest: [limiter], preHandler: limiter },
  (request) => {
    typeOf(request.params.id).is<string>(true)
    return typeOf(request.rateLimit).is<Decision | undefined>(true)
  },
)

typeOf(await limiter.peek('default', { ip: '127.0.0.1' })).is<Decision>(true)
