import type { Steps } from '../../../internal/src/awaitable.js'
import type { Decision } from '../decision.js'
import type { HeaderValues, Style } from '../styles/style.js'
import type { Hold } from './hold.js'
import type { RateLimitRequest } from './request.js'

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

/** The outcome, with its refusal. */
export function* refused<Native>(
  outcome: Outcome,
  style: Style<Native>,
  decision: Decision,
  request: RateLimitRequest<Native>,
): Steps<Outcome> {
  const body = yield style.body(decision, request)
  const isText = typeof body === 'string'
  const refusal: Refusal = {
    status: decision.reason === 'unavailable' ? 503 : 429,
    contentType: style.contentType ?? `${isText ? 'text/plain' : 'application/json'}; charset=utf-8`,
    body: isText ? body : (JSON.stringify(body) ?? ''),
  }
  return { ...outcome, refusal }
}
