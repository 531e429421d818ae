import type { Context, Middleware, Next } from 'koa'
import {
  type Admin,
  type Caller,
  createGate,
  type Decision,
  type Framework,
  followResponse,
  type Hold,
  type Outcome,
  type RateLimitOptions,
  type Refusal,
} from 'slidegate'
import { watchStatus, writeHeaders } from '../../internal/src/node-outcome.js'
import { hasHungUp } from '../../internal/src/node-request.js'
import { wrongAdapter } from '../../internal/src/wrong-adapter.js'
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
  mount: (ctx) => ctx.mountPath ?? ctx.router?.opts?.prefix,
  rewrittenPath: (ctx) => (ctx.req.url === ctx.originalUrl ? undefined : (ctx.mountPath ?? '') + ctx.path),
  header: (ctx, name) => ctx.req.headers[name]?.toString(),
  peer: (ctx) => ctx.req.socket.remoteAddress,
  proxy: ({ app }) =>
    app.proxy ? { trust: app.maxIpsCount || 'all', header: app.proxyIpHeader.toLowerCase() } : undefined,
  hasLeft: (ctx) => ctx.res.writableEnded || hasHungUp(ctx.req),
}

/**
 * Rate limiting for Koa 2 and 3.
 * @example app.use(rateLimit({ limit: 100, window: '1m' }))
 */
export function rateLimit<Who extends Caller = Caller>(
  options: RateLimitOptions<Context, Who>,
): RateLimitMiddleware {
  const gate = createGate(koa, options)
  const middleware: Middleware = (ctx, next) => {
    if (!ctx?.onerror) throw wrongAdapter('koa', ctx)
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
  const handlerEnded = followResponse(ctx.res, hold, ctx.req)
  try {
    await respond(outcome, ctx, next)
  } finally {
    handlerEnded()
  }
}

function respond(outcome: Outcome, ctx: Context, next: Next) {
  const { decision, headers, refusal, error } = outcome
  if (decision) ctx.state.rateLimit = decision
  writeHeaders(ctx.res, outcome)
  keepThroughErrors(ctx, headers)

  if (refusal) return refusal.onRefused ? askThenRefuse(ctx, refusal) : refuse(ctx, refusal)
  if (error) throw error
  return next()
}

async function askThenRefuse(ctx: Context, refusal: Refusal): Promise<void> {
  // Koa gives a body the status 200 unless this field says that one was set.
  const { body, status, _explicitStatus } = ctx.response as Context['response'] & {
    _explicitStatus?: boolean
  }
  ctx.status = refusal.status
  const choseStatus = watchStatus(ctx.res)
  try {
    await refusal.onRefused?.()
  } catch (error) {
    if (!choseStatus()) Object.assign(ctx.response, { status, _explicitStatus })
    throw error
  }
  const answered =
    ctx.body !== body || ctx.status !== refusal.status || ctx.respond === false || ctx.headerSent
  if (!answered) refuse(ctx, refusal)
}

function refuse({ response }: Context, { status, contentType, body }: Refusal): undefined {
  response.status = status
  response.set('Content-Type', contentType)
  response.body = body
}
