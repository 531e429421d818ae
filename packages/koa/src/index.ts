import type { Context, Middleware, Next } from 'koa'
import {
  type Admin,
  createGate,
  type Decision,
  type Framework,
  followResponse,
  type Hold,
  isOver,
  type Outcome,
  type RateLimitOptions,
} from 'slidegate'
import { keepThroughErrors } from './errors.js'

declare module 'koa' {
  interface DefaultState {
    /** The tightest decision on this request, if any rule applied to it. */
    rateLimit?: Decision
  }
}

export type RateLimitMiddleware = Middleware & Admin

const koa: Framework<Context> = {
  method: ({ request }) => request.method,
  // A mount cuts its prefix off `ctx.path`, so Koa's own parser is run on the URL as it arrived.
  path: ({ req, request, originalUrl }) =>
    req.url === originalUrl
      ? request.path
      : Object.create(request, { req: { value: { url: originalUrl } } }).path,
  rewrittenPath: (ctx) => (ctx.req.url === ctx.originalUrl ? undefined : (ctx.mountPath ?? '') + ctx.path),
  header: (ctx, name) => ctx.req.headers[name]?.toString(),
  peer: (ctx) => ctx.req.socket.remoteAddress,
  proxy: ({ app }) =>
    app.proxy ? { trust: app.maxIpsCount || 'all', header: app.proxyIpHeader.toLowerCase() } : undefined,
  hasLeft: (ctx) => isOver(ctx.res),
}

/**
 * Rate limiting for Koa 2 and 3.
 * @example app.use(rateLimit({ limit: 100, window: '1m' }))
 */
export function rateLimit(options: RateLimitOptions<Context>): RateLimitMiddleware {
  const gate = createGate(koa, options)
  const middleware: Middleware = (ctx, next) => {
    const outcome = gate.check(ctx, ctx.state.rateLimit)
    return outcome instanceof Promise
      ? outcome.then((outcome) => apply(outcome, ctx, next))
      : apply(outcome, ctx, next)
  }
  return Object.assign(middleware, gate.admin)
}

function apply(outcome: Outcome | undefined, ctx: Context, next: Next): Promise<void> | undefined {
  if (!outcome) return next()
  if (outcome.left) return undefined
  return outcome.hold ? respondHolding(outcome.hold, outcome, ctx, next) : respond(outcome, ctx, next)
}

async function respondHolding(hold: Hold, outcome: Outcome, ctx: Context, next: Next): Promise<void> {
  const settle = followResponse(ctx.res, hold)
  try {
    await respond(outcome, ctx, next)
  } finally {
    settle()
  }
}

function respond({ decision, headers, outdated, refusal, error }: Outcome, ctx: Context, next: Next) {
  const { response, res } = ctx
  if (decision) ctx.state.rateLimit = decision
  for (const name in outdated) response.remove(name)
  if (!res.headersSent) for (const name in headers) res.setHeader(name, headers[name] as string)
  keepThroughErrors(ctx, headers)

  if (refusal) {
    response.status = refusal.status
    response.set('Content-Type', refusal.contentType)
    response.body = refusal.body
    return undefined
  }
  if (error) throw error
  return next()
}
