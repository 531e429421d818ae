import { isRecord } from './check.js'

/** For each framework, a member that its request or context has and none above it, and how to limit it. */
const REMEDIES: [member: string, remedy: string][] = [
  ['addHook', "Use app.addHook('onRequest', rateLimit(options)) from slidegate/fastify, not app.register"],
  ['routeOptions', 'On Fastify, import rateLimit from slidegate/fastify'],
  ['switchToHttp', 'On NestJS, import RateLimitModule from slidegate/nest'],
  ['baseUrl', 'On Express, import rateLimit from slidegate/express'],
  ['onerror', 'On Koa, import rateLimit from slidegate/koa'],
  ['newResponse', 'On Hono, import rateLimit from slidegate/hono'],
  ['bodyUsed', 'For a fetch handler, use rateLimit(options).wrap(handler) from slidegate/fetch'],
  [
    'request',
    'For an event, as in SvelteKit or Remix, pass its request: (event) => limited(event.request, event), where limited is rateLimit(options).wrap(handler) from slidegate/fetch',
  ],
  [
    'httpVersion',
    "This is Node's own request. In Next.js's Pages Router, wrap the middleware file, which gets a Request, with slidegate/fetch. On NestJS, import RateLimitModule from slidegate/nest. On node:http, use createGate",
  ],
]

const PASS_A_REQUEST = 'Call the wrapped handler with a web-standard Request as its first argument'
const CHOOSE_AN_ADAPTER =
  'Import rateLimit from slidegate/express, /koa, /hono, /fastify or /fetch, to suit the app'

/** The error for an adapter that was called with `given` in place of its own framework's request. */
export function wrongAdapter(adapter: string, given: unknown): TypeError {
  const [, remedy = adapter === 'fetch' ? PASS_A_REQUEST : CHOOSE_AN_ADAPTER] =
    REMEDIES.find(([member]) => isRecord(given) && member in given) ?? []
  return new TypeError(`slidegate: the limiter from slidegate/${adapter} cannot be used here. ${remedy}.`)
}

/** Given `rateLimit` itself as a middleware, a framework calls it with a request in place of the options. */
export function checkWasCalled(options: unknown): void {
  if (!isRecord(options) || Object.getPrototypeOf(options) === Object.prototype) return
  if (REMEDIES.some(([member]) => member in options))
    throw new TypeError(
      "slidegate: rateLimit itself was used as the limiter. Call it, and use its result: rateLimit({ limit: 100, window: '1m' }).",
    )
}
