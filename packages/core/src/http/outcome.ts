import type { Steps } from '../../../internal/src/awaitable.js'
import { checkChoice } from '../../../internal/src/check.js'
import { bindingDecision, type Charge } from '../charge.js'
import type { Decision } from '../decision.js'
import type { Reporter } from '../events.js'
import type { RuleBucket } from '../rules/buckets.js'
import { asError, type RateLimitRequest } from '../rules/request.js'
import { resolveStyle } from '../styles/resolve.js'
import type { HeaderValues, Style } from '../styles/style.js'
import type { Framework } from './framework.js'
import { addToStanding, NO_HEADERS, standingOf } from './headers.js'
import { createHold, type Hold, needsHold } from './hold.js'
import type { ResponseOptions } from './response-options.js'

/** The response to send in place of the handler's. */
export interface Refusal {
  readonly status: 429 | 503
  readonly contentType: string
  readonly body: string
}

/** What an adapter is to do with a request. Of `left`, `refusal` and `error`, the first that is set holds. */
export interface Outcome {
  /** For handlers. Undefined if only shadow rules applied. */
  readonly decision: Decision | undefined
  /** To be on the response, whatever becomes of the request. */
  readonly headers: HeaderValues
  /** What an earlier middleware had set, which `headers` replaces whole. */
  readonly outdated: HeaderValues
  /** The client has hung up: run nothing further. */
  readonly left: boolean
  readonly refusal: Refusal | undefined
  /** To be passed to the framework in place of running the handler. */
  readonly error: Error | undefined
  /** To be told how the request ends. */
  readonly hold: Hold | undefined
}

/** Returns a function that turns a request's charges, one for each bucket, into its outcome. */
export function createResponder<Native>(
  framework: Framework<Native>,
  options: ResponseOptions<Native>,
  reporter: Reporter,
) {
  const style = resolveStyle(options.style)
  const ietf = checkChoice('ietfHeaders', options.ietfHeaders ?? false, ['draft-10', false]) !== false

  return function* respond(
    request: RateLimitRequest<Native>,
    buckets: readonly RuleBucket<Native>[],
    charges: readonly Charge[],
    earlier: Decision | undefined,
    error: Error | undefined,
  ): Steps<Outcome> {
    const binding = bindingDecision(charges)
    const admitted = binding?.allowed ?? true
    const hold =
      admitted && buckets.some(needsHold)
        ? createHold(framework, request, buckets, charges, reporter)
        : undefined
    const left = framework.hasLeft(request.native)
    if (left || error) hold?.release()

    try {
      const before = standingOf(earlier)
      const visible = charges.filter(({ counted }, i) => counted && buckets[i]?.rule.headers)
      const standing = binding ? addToStanding(before, binding, visible, style, ietf) : before
      return {
        decision: standing?.decision,
        headers: standing?.headers ?? NO_HEADERS,
        outdated: before?.headers ?? NO_HEADERS,
        left,
        refusal:
          binding && !admitted ? toRefusal(style, binding, yield style.body(binding, request)) : undefined,
        error,
        hold: error ? undefined : hold,
      }
    } catch (thrown) {
      hold?.release()
      throw asError(thrown)
    }
  }
}

function toRefusal(
  { contentType }: Pick<Style, 'contentType'>,
  { reason }: Decision,
  body: unknown,
): Refusal {
  const isText = typeof body === 'string'
  return {
    status: reason === 'unavailable' ? 503 : 429,
    contentType: contentType ?? `${isText ? 'text/plain' : 'application/json'}; charset=utf-8`,
    body: isText ? body : (JSON.stringify(body) ?? ''),
  }
}
