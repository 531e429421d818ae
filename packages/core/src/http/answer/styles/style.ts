import type { Decision } from '../../../charge/decision.js'
import type { RateLimitRequest } from '../../../rules/request.js'

export type HeaderValues = Readonly<Record<string, string>>

/** How decisions look to callers. The status (429, or 503 in an outage) and a refusal's `Retry-After` are not its to choose. */
export interface Style<Native = unknown> {
  /** The headers for the window that is shown. `now` is Unix ms. */
  headers(decision: Decision, now: number): HeaderValues
  /** The body of a refusal, or a promise of it. Text is sent as it is, and anything else as JSON. */
  body(decision: Decision, request: RateLimitRequest<Native>): unknown
  /**
   * The `Content-Type` of a refusal.
   * @default JSON or plain text in UTF-8, to suit the body
   */
  contentType?: string | undefined
}

/** Rounded up, so that a caller who waits this long is never early. */
export function toSeconds(ms: number): number {
  return Math.ceil(ms / 1000)
}

export function limitHeaders({ limit, remaining }: Decision, reset: number): Record<string, string> {
  return {
    'X-RateLimit-Limit': `${limit}`,
    'X-RateLimit-Remaining': `${remaining}`,
    'X-RateLimit-Reset': `${reset}`,
  }
}
