import type { Decision } from '../../../charge/decision.js'
import { limitHeaders, type Style, toSeconds } from './style.js'

const PROBLEM_TYPES = 'https://iana.org/assignments/http-problem-types'

/** `X-RateLimit-*` with Reset in Unix seconds, and refusals as RFC 9457 problem details. */
export const standardStyle: Style = {
  contentType: 'application/problem+json',

  headers: (decision) => limitHeaders(decision, toSeconds(decision.resetAt)),

  body(decision) {
    const down = decision.reason === 'unavailable'
    return {
      type: `${PROBLEM_TYPES}#${down ? 'temporary-reduced-capacity' : 'quota-exceeded'}`,
      title: down ? 'Service Unavailable' : 'Too Many Requests',
      status: down ? 503 : 429,
      detail: detailOf(decision),
      'violated-policies': [decision.rule],
    }
  },
}

function detailOf({ reason, retryAfterMs }: Decision): string {
  if (reason === 'never')
    return 'This request costs more than the rate limit allows, so a retry cannot succeed.'
  if (retryAfterMs === Number.POSITIVE_INFINITY) return 'This client is banned.'
  const retry = `Retry in ${toSeconds(retryAfterMs)} s.`
  if (reason === 'banned') return `This client is banned for the time being. ${retry}`
  if (reason === 'concurrency') return `Too many requests are in flight at once. ${retry}`
  if (reason === 'unavailable') return `The rate limit cannot be checked at the moment. ${retry}`
  return `The rate limit has been reached. ${retry}`
}
