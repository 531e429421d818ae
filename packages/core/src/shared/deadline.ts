import type { Awaitable } from '../awaitable.js'
import { afterIo } from '../timers.js'

/**
 * Rejects if `work` has not settled in time.
 *
 * A busy event loop must not pass for a slow store. So the time is counted in two halves, of which
 * a stall can use up only one, and replies that have already arrived are read before giving up.
 */
export function withDeadline<T>(work: Awaitable<T>, timeoutMs: number): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new Error(`no answer within ${timeoutMs} ms`))
    let timer = setTimeout(() => {
      timer = setTimeout(() => afterIo(giveUp), timeoutMs / 2)
    }, timeoutMs / 2)
    Promise.resolve(work).then(
      (result) => {
        clearTimeout(timer)
        resolve(result)
      },
      (error) => {
        clearTimeout(timer)
        reject(error)
      },
    )
  })
}
