import type { Context } from 'koa'
import { headersOf } from 'slidegate'

const ours = new WeakSet<Context['onerror']>()

/**
 * Koa's error handler clears every header and then ends the response, so ours go back in between.
 * `error.headers` would not do: an error may be frozen, shared by requests, or thrown further out.
 * The handler is wrapped once, on the app's context: wrapping each request's would cost as much as limiting it.
 */
export function keepHeadersThroughErrors(ctx: Context): void {
  const { onerror } = ctx
  if (ours.has(onerror)) return
  const owner: Context = Object.hasOwn(ctx, 'onerror') ? ctx : Object.getPrototypeOf(ctx)
  owner.onerror = function (this: Context, error) {
    if (error !== null && error !== undefined) restoreAtEnd(this)
    onerror.call(this, error)
  }
  ours.add(owner.onerror)
}

function restoreAtEnd(ctx: Context): void {
  const { res } = ctx
  const { end } = res
  res.end = (...args: unknown[]) => {
    for (const [name, value] of Object.entries(headersOf(ctx.state.rateLimit))) {
      if (!res.hasHeader(name)) ctx.set(name, value)
    }
    return Reflect.apply(end, res, args)
  }
}
