import { isRecord } from './check.js'

/** For each framework, a member that only its request or context has, and how to limit it. */
const REMEDIES: [member: string, remedy: string][] = [
  ['addHook', "Use app.addHook('onRequest', rateLimit(options)) from slidegate/fastify, not app.register"],
  ['routeOptions', 'On Fastify, import rateLimit from slidegate/fastify'],
  ['switchToHttp', 'On NestJS, import RateLimitModule from slidegate/nest'],
  ['baseUrl', 'On Express, import rateLimit from slidegate/express'],
  ['onerror', 'On Koa, import rateLimit from slidegate/koa'],
  ['newResponse', 'On Hono, import rateLimit from slidegate/hono'],
  ['bodyUsed', 'For a fetch handler, use rateLimit(options).wrap(handler) from slidegate/fetch'],
]

/** The error for an adapter that was called with `given` in place of its own framework's request. */
export function wrongAdapter(adapter: string, given: unknown): TypeError {
  const [
    ,
    remedy = 'Import rateLimit from slidegate/express, /koa, /hono, /fastify or /fetch, to suit the app',
  ] = REMEDIES.find(([member]) => isRecord(given) && member in given) ?? []
  return new TypeError(`slidegate: the limiter from slidegate/${adapter} cannot be used here. ${remedy}.`)
}
