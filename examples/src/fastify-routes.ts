import Fastify, { type FastifyInstance } from 'fastify'
import type { Store } from 'slidegate'
import { rateLimit } from 'slidegate/fastify'

/** A limit for the whole app by IP, and one on failed logins for each account. */
export function fastifyApp(store?: Store): FastifyInstance {
  const app = Fastify()

  app.addHook('onRequest', rateLimit({ name: 'site', limit: 30, window: '1m', store }))

  app.get('/fastify/hello', async (request) => ({ remaining: request.rateLimit?.remaining }))

  // A preHandler, since the account is in the body.
  const logins = rateLimit({
    name: 'logins',
    limit: 3,
    window: '1m',
    by: ({ native }) => (native.body as Login).email.toLowerCase(),
    refundWhen: (status) => status === 200,
    store,
  })
  app.post<{ Body: Login }>('/fastify/login', { schema, preHandler: logins }, async ({ body }, reply) =>
    body.password === 'right' ? { welcome: body.email } : reply.code(401).send({ error: 'wrong password' }),
  )

  return app
}

interface Login {
  email: string
  password: string
}

const text = { type: 'string' }
const schema = {
  body: { type: 'object', required: ['email', 'password'], properties: { email: text, password: text } },
}
