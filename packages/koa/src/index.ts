import type { Context, Middleware } from 'koa'
import {
  type Admin,
  createGate,
  type Decision,
  type Framework,
  followResponse,
  type HeaderValues,
  type RateLimitOptions,
} from 'slidegate'

declare module 'koa' {
  interface DefaultState {
    /** The tightest decision on this request, if any rule applied to it. */
    rateLimit?: Decision
  }
}

export type RateLimitMiddleware = Middleware & Admin

const koa: Framework<Context> = {
  method: (ctx) => ctx.method,
  // A mount cuts its prefix off `ctx.path`, so Koa's own parser is run on the URL as it arrived.
  path: ({ req, request, originalUrl }) =>
    req.url === originalUrl
      ? request.path
      : Object.create(request, { req: { value: { url: originalUrl } } }).path,
  rewrittenPath: (ctx) => (ctx.req.url === ctx.originalUrl || ctx.mountPath ? undefined : ctx.path),
  header: (ctx, name) => ctx.req.headers[name]?.toString(),
  peer: (ctx) => ctx.req.socket.remoteAddress,
  proxy: ({ app }) =>
    app.proxy ? { trust: app.maxIpsCount || 'all', header: app.proxyIpHeader.toLowerCase() } : undefined,
  hasLeft: (ctx) => ctx.req.socket.destroyed,
}

/**
 * Rate limiting for Koa 2 and 3.
 * @example app.use(rateLimit({ limit: 100, window: '1m' }))
 */
export function rateLimit(options: RateLimitOptions<Context>): RateLimitMiddleware {
  const gate = createGate(koa, options)
  const middleware: Middleware = async (ctx, next) => {
    const checked = gate.check(ctx)
    const outcome = checked instanceof Promise ? await checked : checked
    if (!outcome) return next()
    const { decision, headers, refusal, hold } = outcome
    if (outcome.left) return

    const settle = hold && followResponse(ctx.res, hold)
    try {
      if (decision) ctx.state.rateLimit = decision
      for (const name in outcome.outdated) ctx.remove(name)
      for (const name in headers) ctx.set(name, headers[name] as string)
      keepThroughErrors(ctx, gate.headersOf)
      if (refusal) {
        ctx.status = refusal.status
        ctx.set('Content-Type', refusal.contentType)
        ctx.body = refusal.body
      } else if (outcome.error) {
        throw outcome.error
      } else {
        await next()
      }
    } finally {
      settle?.()
    }
  }
  return Object.assign(middleware, gate.admin)
}

/**
 * Koa's error handler clears every header and then ends the response, so ours go back in between.
 * `error.headers` would not do: an error may be frozen, shared by requests, or thrown further out.
 */
function keepThroughErrors(ctx: Context, headersOf: (ctx: Context) => HeaderValues): void {
  const { onerror, res } = ctx
  ctx.onerror = (error) => {
    if (error !== null && error !== undefined) {
      const { end } = res
      res.end = (...args: unknown[]) => {
        for (const [name, value] of Object.entries(headersOf(ctx)))
          if (!res.hasHeader(name)) ctx.set(name, value)
        return Reflect.apply(end, res, args)
      }
    }
    onerror.call(ctx, error)
  }
}
