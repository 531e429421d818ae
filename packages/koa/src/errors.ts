import type { Context } from 'koa'
import type { HeaderValues } from 'slidegate'

/** On the context itself, because apps replace `ctx.state`. */
const HEADERS = Symbol('slidegate headers')
type Marked = Context & { [HEADERS]?: HeaderValues }
/** Marks an `onerror` that has been wrapped. */
const OURS = Symbol('slidegate')

/**
 * Koa's error handler clears every header and then ends the response, so ours go back in between.
 * `error.headers` would not do: an error may be frozen, shared by requests, or thrown further out.
 * The handler is wrapped once, on the app's context: wrapping each request's would cost as much as limiting it.
 */
export function keepThroughErrors(ctx: Marked, headers: HeaderValues): void {
  ctx[HEADERS] = headers
  const { onerror } = ctx
  if (OURS in onerror) return
  const owner: Context = Object.hasOwn(ctx, 'onerror') ? ctx : Object.getPrototypeOf(ctx)
  owner.onerror = function (this: Context, error) {
    if (error !== null && error !== undefined) restoreAtEnd(this)
    onerror.call(this, error)
  }
  Object.assign(owner.onerror, { [OURS]: true })
}

function restoreAtEnd(ctx: Marked): void {
  const { res } = ctx
  const { end } = res
  res.end = (...args: unknown[]) => {
    for (const [name, value] of Object.entries(ctx[HEADERS] ?? {})) {
      if (!res.hasHeader(name)) ctx.set(name, value)
    }
    return Reflect.apply(end, res, args)
  }
}
