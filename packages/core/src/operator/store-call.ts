import { type Awaitable, attempt } from '../../../internal/src/awaitable.js'
import { withDeadline } from '../../../internal/src/deadline.js'
import { causeOf } from '../shared/link.js'

/** An operator can wait longer for the store than a request can. */
export const OPERATOR_TIMEOUT_MS = 2000

/** Calls the store for an operator. If that fails or is late, it rejects with an error that states the `consequence`. */
export function operatorCall<T>(
  call: () => Awaitable<T>,
  timeoutMs: number,
  consequence: string,
): Promise<T> {
  return withDeadline(attempt(call), Math.max(timeoutMs, OPERATOR_TIMEOUT_MS)).catch((error) => {
    throw new Error(`slidegate: the store is down (${causeOf(error)}), so ${consequence}. Try again.`)
  })
}
