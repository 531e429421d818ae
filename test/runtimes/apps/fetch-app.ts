import { decisionOf, rateLimit } from 'slidegate/fetch'

const limiter = rateLimit({
  style: { body: (_, { ip }) => ip },
  rules: [
    { name: 'hits', limit: 3, window: '1h', refundWhen: (status) => status === 302 },
    { name: 'slots', concurrency: 1 },
  ],
})

/** A plain handler for every runtime. A refusal's body is the client's address. */
export const fetch = limiter.wrap((request) =>
  request.url.endsWith('/redirect')
    ? Response.redirect('http://127.0.0.1/elsewhere')
    : Response.json(decisionOf(request)?.remaining),
)
