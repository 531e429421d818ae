import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common'
import type { Decision, Refusal } from 'slidegate'
import { platformOf } from './platform.js'

/** A refusal, as exception filters get it. Its headers are on the response already. */
export class RateLimitException extends HttpException {
  readonly decision: Decision
  /** What is sent if no filter of the app's catches this. */
  readonly refusal: Refusal

  constructor(decision: Decision, refusal: Refusal) {
    super(contentOf(refusal), refusal.status)
    this.message = refusal.status === 429 ? 'Too Many Requests' : 'Service Unavailable'
    this.decision = decision
    this.refusal = refusal
  }
}

/** Filters expect `getResponse()` to give JSON as an object. */
function contentOf({ body }: Refusal): string | object {
  try {
    return JSON.parse(body) ?? body
  } catch {
    return body
  }
}

/** Sends the style's body as it is. Nest's own filter would change its type, and wrap text in JSON. */
export class RefusalFilter implements ExceptionFilter<RateLimitException> {
  catch({ refusal }: RateLimitException, host: ArgumentsHost): void {
    const http = host.switchToHttp()
    platformOf(http.getRequest()).send(http.getResponse(), refusal)
  }
}
Catch(RateLimitException)(RefusalFilter)
