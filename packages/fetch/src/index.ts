import {
  type Admin,
  type Awaitable,
  type Caller,
  createGate,
  type Decision,
  headersOf,
  type RateLimitOptions,
  type Refusal,
} from 'slidegate'
import { isPending } from '../../internal/src/awaitable.js'
import { checkFunction, checkKeys, invalid } from '../../internal/src/check.js'
import { withHeaders } from '../../internal/src/web-headers.js'
import { CLIENT_LEFT, follow, isResponse } from '../../internal/src/web-response.js'
import { wrongAdapter } from '../../internal/src/wrong-adapter.js'
import { contextOf, enter, exchangeOf, web } from './exchange.js'

export interface WrapOptions<Req extends Request = Request> {
  /**
   * Answers for an error from the handler or from a function in the options. Its response gets the limit headers.
   * @default none: the error is thrown on to the platform, whose own response has no such headers
   */
  onError?: ((error: unknown, request: Req) => Awaitable<Response>) | undefined
}

export interface FetchLimiter extends Admin {
  /** The same handler, behind the limits. A result that is no `Response`, as after an upgrade, is passed on. */
  wrap<Req extends Request = Request, Rest extends unknown[] = [], Result = Response>(
    handler: (request: Req, ...rest: Rest) => Result,
    options?: WrapOptions<Req>,
  ): (request: Req, ...rest: Rest) => Promise<Awaited<Result> | Response>
}

type Handler = (request: Request, ...rest: unknown[]) => unknown

/** The tightest decision on a request, if any rule applied to it. */
export function decisionOf(request: Request): Decision | undefined {
  return exchangeOf(request)?.decision
}

/**
 * Rate limiting for handlers that take a `Request` and return a `Response`: Next.js, Bun, Deno and Workers.
 * @example export const GET = rateLimit({ limit: 100, window: '1m' }).wrap(handler)
 */
export function rateLimit<Who extends Caller = Caller>(
  options: RateLimitOptions<Request, Who>,
): FetchLimiter {
  const gate = createGate(web, options)

  function wrap(handler: Handler, wrapOptions: WrapOptions = {}): Handler {
    if (typeof handler !== 'function')
      throw invalid('the handler', handler, 'Pass wrap a function of a Request')
    checkKeys('the options of wrap', wrapOptions, ['onError'])
    const onError = checkFunction('onError', wrapOptions.onError) ?? rethrow

    return async function limited(this: unknown, request, ...rest) {
      if (typeof request?.headers?.get !== 'function') throw wrongAdapter('fetch', request)
      const exchange = enter(request, rest, limited)
      let settle: ReturnType<typeof follow> | undefined
      let result: unknown
      try {
        const checked = gate.check(request, exchange.decision)
        const outcome = checked instanceof Promise ? await checked : checked
        if (outcome?.left) return new Response(null, { status: CLIENT_LEFT })
        exchange.decision = outcome?.decision ?? exchange.decision
        settle = outcome?.hold && follow(request, exchange.env, outcome.hold, () => contextOf(exchange))

        if (outcome?.refusal) result = await refuse(outcome.refusal)
        else if (outcome?.error) throw outcome.error
        else result = handler.call(this, request, ...rest)
        if (isPending(result)) result = await result
      } catch (error) {
        try {
          result = await onError(error, request)
        } catch (unanswered) {
          await settle?.(new Response(null, { status: 500 }))
          throw unanswered
        }
      } finally {
        exchange.inside.pop()
      }

      const original = isResponse(result) ? result : undefined
      const response = (settle && (await settle(original))) ?? original
      return response ? withHeaders(response, headersOf(exchange.decision), original) : result
    }
  }

  // A function, so that using it as a handler or a middleware is an error that names the fix.
  function unwrapped(given: unknown): never {
    throw wrongAdapter('fetch', given)
  }
  return Object.assign(unwrapped, gate.admin, { wrap }) as FetchLimiter
}

async function refuse({ status, contentType, body, onRefused }: Refusal): Promise<Response> {
  const answer = await onRefused?.()
  return isResponse(answer)
    ? answer
    : new Response(body, { status, headers: { 'Content-Type': contentType } })
}

function rethrow(error: unknown): never {
  throw error
}
