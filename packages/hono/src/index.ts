import type { Context, MiddlewareHandler, Next } from 'hono'
import {
  type Admin,
  type Caller,
  createGate,
  type Decision,
  headersOf,
  type RateLimitOptions,
  type Refusal,
} from 'slidegate'
import { folded } from '../../internal/src/header-names.js'
import { asEnv } from '../../internal/src/platform.js'
import { withHeaders } from '../../internal/src/web-headers.js'
import { CLIENT_LEFT, follow, isResponse } from '../../internal/src/web-response.js'
import { wrongAdapter } from '../../internal/src/wrong-adapter.js'
import { contextOf, hono } from './platform.js'

declare module 'hono' {
  interface ContextVariableMap {
    /** The tightest decision on this request, if any rule applied to it. */
    rateLimit: Decision | undefined
  }
}

export type RateLimitMiddleware = MiddlewareHandler & Admin

/**
 * Rate limiting for Hono 4 and 5, on Node, Bun, Deno and Cloudflare Workers.
 * @example app.use(rateLimit({ limit: 100, window: '1m' }))
 */
export function rateLimit<Who extends Caller = Caller>(
  options: RateLimitOptions<Context, Who>,
): RateLimitMiddleware {
  const gate = createGate(hono, options)

  async function limit(c: Context, next: Next): Promise<Response | undefined> {
    const checked = gate.check(c, c.get('rateLimit'))
    const outcome = checked instanceof Promise ? await checked : checked
    if (!outcome) return void (await next())
    const { decision, headers, refusal, hold } = outcome
    if (outcome.left) return new Response(null, { status: CLIENT_LEFT })

    const settle = hold && follow(c.req.raw, asEnv(c.env), hold, () => contextOf(c))
    try {
      if (decision) c.set('rateLimit', decision)
      for (const name in outcome.outdated) c.header(name, undefined)
      for (const name in headers) c.header(folded(name), headers[name])
      if (refusal) await refuse(c, refusal)
      else if (outcome.error) throw outcome.error
      else await next()
    } finally {
      const original = c.res
      const followed = (settle && (await settle(c.finalized ? original : undefined))) ?? original
      // Again, as Hono drops earlier headers when the handler returns a Response of its own.
      const response = withHeaders(followed, headersOf(c.get('rateLimit')), original)
      if (response !== original) replace(c, response)
    }
    return undefined
  }

  const middleware: MiddlewareHandler = (c, next) => {
    if (!c?.newResponse) throw wrongAdapter('hono', c)
    return limit(c, next)
  }
  return Object.assign(middleware, gate.admin)
}

async function refuse(c: Context, { status, contentType, body, onRefused }: Refusal): Promise<void> {
  c.status(status)
  const answer = await onRefused?.()
  if (isResponse(answer)) c.res = answer
  else if (!c.finalized) c.res = c.body(body, status, { 'Content-Type': contentType })
}

/** Emptied first, or Hono would merge the two, and older versions would write to the immutable one. */
function replace(c: Context, response: Response): void {
  c.res = undefined
  c.res = response
}
