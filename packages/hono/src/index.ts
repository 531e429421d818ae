import type { Context, MiddlewareHandler, Next } from 'hono'
import type { StatusCode } from 'hono/utils/http-status'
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
import { contextOf, finalizedEarly, hono } from './platform.js'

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
    if (c.finalized) finalizedEarly.add(c)
    const checked = gate.check(c, c.get('rateLimit'))
    const outcome = checked instanceof Promise ? await checked : checked
    if (!outcome) return void (await next())
    const { decision, headers, outdated, refusal, hold } = outcome
    if (outcome.left) return new Response(null, { status: CLIENT_LEFT })

    const handlerEnded = hold && follow(c.req.raw, asEnv(c.env), hold, () => contextOf(c))
    try {
      if (decision) c.set('rateLimit', decision)
      for (const name in outdated) c.header(name, undefined)
      for (const name in headers) c.header(folded(name), headers[name])
      if (refusal) await refuse(c, refusal)
      else if (outcome.error) throw outcome.error
      else await next()
    } finally {
      const original = c.res
      const followed = (handlerEnded && (await handlerEnded(c.finalized ? original : undefined))) ?? original
      // Hono drops the headers if the handler returns a Response of its own. Only those that are missing are set again.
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
  const answer = onRefused && (await ask(c, status, onRefused))
  if (isResponse(answer)) c.res = answer
  else if (!c.finalized) c.res = c.body(body, status, { 'Content-Type': contentType })
}

/** If `onRefused` throws, the error handler finds the status that was there before, or the one that it chose. */
async function ask(c: Context, status: Refusal['status'], onRefused: () => unknown): Promise<unknown> {
  // Hono tells its status only through a response.
  const before = c.newResponse(null).status as StatusCode
  const setStatus = c.status.bind(c)
  setStatus(status)
  let choseStatus = false
  // Hono 5's `status` cannot be assigned to.
  Object.defineProperty(c, 'status', {
    configurable: true,
    value(chosen: StatusCode) {
      choseStatus = true
      setStatus(chosen)
    },
  })
  try {
    return await onRefused()
  } catch (error) {
    if (!choseStatus) setStatus(before)
    throw error
  }
}

/** Emptied first, or Hono would merge the two, and older versions would write to the immutable one. */
function replace(c: Context, response: Response): void {
  c.res = undefined
  c.res = response
}
