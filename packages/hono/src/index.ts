import type { Context, MiddlewareHandler } from 'hono'
import {
  type Admin,
  createGate,
  type Decision,
  followResponse,
  type HeaderValues,
  type Hold,
  headersOf,
  type RateLimitOptions,
} from 'slidegate'
import { followBody } from './body.js'
import { hono, nodeResponseOf } from './platform.js'

declare module 'hono' {
  interface ContextVariableMap {
    /** The tightest decision on this request, if any rule applied to it. */
    rateLimit: Decision | undefined
  }
}

export type RateLimitMiddleware = MiddlewareHandler & Admin

/** The status that logs conventionally show for a client that hung up. Nobody receives it. */
const CLIENT_LEFT = 499

/**
 * Rate limiting for Hono 4 and 5, on Node, Bun, Deno and Cloudflare Workers.
 * @example app.use(rateLimit({ limit: 100, window: '1m' }))
 */
export function rateLimit(options: RateLimitOptions<Context>): RateLimitMiddleware {
  const gate = createGate(hono, options)
  const middleware: MiddlewareHandler = async (c, next) => {
    const checked = gate.check(c, c.get('rateLimit'))
    const outcome = checked instanceof Promise ? await checked : checked
    if (!outcome) return next()
    const { decision, headers, refusal, hold } = outcome
    if (outcome.left) return new Response(null, { status: CLIENT_LEFT })

    const settle = hold && follow(c, hold)
    try {
      if (decision) c.set('rateLimit', decision)
      for (const name in outcome.outdated) c.header(name, undefined)
      for (const name in headers) c.header(name, headers[name])
      if (refusal) c.res = c.body(refusal.body, refusal.status, { 'Content-Type': refusal.contentType })
      else if (outcome.error) throw outcome.error
      else await next()
    } finally {
      settle?.()
      // Again, as Hono drops earlier headers when the handler returns a Response of its own.
      setHeaders(c, headersOf(c.get('rateLimit')))
    }
    return undefined
  }
  return Object.assign(middleware, gate.admin)
}

function follow(c: Context, hold: Hold): () => void {
  const response = nodeResponseOf(c)
  return response ? followResponse(response, hold) : followBody(c, hold)
}

function setHeaders(c: Context, headers: HeaderValues): void {
  let target = c.res.headers
  for (const name in headers) {
    const present = target.get(name)
    // A fetched response's numbers are another server's, but a handler's word on when to retry stands.
    if (present === headers[name] || (present !== null && name === 'Retry-After')) continue
    try {
      target.set(name, headers[name] as string)
    } catch {
      // A redirect or a fetched response is immutable. `c.header` copies it, which an upgrade would not survive.
      if (c.res.status !== 101) c.header(name, headers[name])
      target = c.res.headers
    }
  }
}
