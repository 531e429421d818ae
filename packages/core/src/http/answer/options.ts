import type { Decision } from '../../charge/decision.js'
import type { RateLimitRequest } from '../../rules/request.js'
import type { IetfDraft } from './ietf.js'
import type { Style } from './styles/style.js'

/** The options of `rateLimit` that shape its responses. */
export interface ResponseOptions<Native = unknown> {
  /**
   * The headers, and the body of a refusal. What a style of your own leaves out is standard.
   * @default 'standard'
   */
  style?: 'standard' | 'getqr' | 'paybot' | Partial<Style<Native>> | undefined
  /**
   * Adds the `RateLimit` fields, as that draft of the IETF's defines them.
   * @default off
   */
  ietfHeaders?: IetfDraft | false | undefined
  /**
   * Called for a refusal, once its status and headers are set. It may answer through `request.native` (on Hono and
   * fetch, by returning a `Response`), or throw to the app's error handler. Otherwise the style's body is sent.
   * @default none
   * @example (decision, request) => request.native.res.redirect('/slow-down')
   */
  onRefused?: ((decision: Decision, request: RateLimitRequest<Native>) => unknown) | undefined
}
