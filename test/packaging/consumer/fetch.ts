import type { Decision } from 'slidegate'
import { decisionOf, rateLimit } from 'slidegate/fetch'
import { typeOf } from './same-type.js'

const limiter = rateLimit({ limit: 1, window: '1m', skip: ({ native }) => typeOf(native).is<Request>(true) })

type Special = Request & { nextUrl: URL }
type Context = { params: Promise<{ id: string }> }

const route = limiter.wrap(async (request: Special, { params }: Context) =>
  Response.json([request.nextUrl, await params]),
)
typeOf(route).is<(request: Special, context: Context) => Promise<Response>>(true)

const plain = limiter.wrap((request) => {
  typeOf(decisionOf(request)).is<Decision | undefined>(true)
  return new Response('ok')
})
typeOf(plain).is<(request: Request) => Response | Promise<Response>>(true)

typeOf(await limiter.wrap(() => undefined)(new Request('/'))).is<Response | undefined>(true)

// @ts-expect-error: a limiter is no handler.
limiter(new Request('/'))
