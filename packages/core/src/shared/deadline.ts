import type { Awaitable } from '../../../internal/src/awaitable.js'
import { afterIo, inBackground, onWorkers } from '../../../internal/src/timers.js'

const STEPS = 5

/** Calls that began within a millisecond, and share a timer. A timer for each would cost a tenth of a decision. */
interface Group {
  startedAt: number
  timer: ReturnType<typeof setTimeout>
  failures: ((error: Error) => void)[]
  unanswered: number
}

/** Like `work.then(onResult, onFailure)`, except that late work has failed. `startedAt` is `performance.now()`. */
export type Deadline = <T, R>(
  work: PromiseLike<T>,
  startedAt: number,
  onResult: (result: T) => R,
  onFailure: (error: unknown) => Awaitable<R>,
) => Promise<R>

/**
 * A busy event loop must not pass for a slow store. So the time is counted in steps, of which
 * a stall can use up only one, and replies that have already arrived are read before giving up.
 */
export function createDeadline(timeoutMs: number): Deadline {
  const stepMs = timeoutMs / STEPS
  let latest: Group | undefined

  function startGroup(startedAt: number): Group {
    if (latest?.unanswered === 0) clearTimeout(latest.timer)
    const group: Group = { startedAt, timer: setTimeout(step, stepMs, 1), failures: [], unanswered: 0 }
    latest = onWorkers ? undefined : group

    function step(taken: number): void {
      if (latest === group) latest = undefined
      if (group.unanswered === 0) return
      if (taken < STEPS) group.timer = setTimeout(step, stepMs, taken + 1)
      else afterIo(giveUp)
    }
    function giveUp(): void {
      const error = new Error(`no answer within ${timeoutMs} ms`)
      for (const fail of group.failures) fail(error)
    }
    return group
  }

  function leave(group: Group): void {
    if (--group.unanswered > 0) return
    group.failures = []
    // The latest group keeps its timer for the next call, but must not keep the process alive.
    if (group === latest) inBackground(group.timer)
    else clearTimeout(group.timer)
  }

  return (work, startedAt, onResult, onFailure) =>
    new Promise((resolve, reject) => {
      const group = latest && Math.abs(startedAt - latest.startedAt) < 1 ? latest : startGroup(startedAt)
      let settled = false
      function settle<T>(handler: (value: T) => ReturnType<typeof onFailure>, value: T): void {
        if (settled) return
        settled = true
        leave(group)
        try {
          resolve(handler(value))
        } catch (error) {
          reject(error)
        }
      }
      const fail = (error: unknown) => settle(onFailure, error)
      if (group.unanswered++ === 0) group.timer.ref?.()
      group.failures.push(fail)
      work.then((result) => settle(onResult, result), fail)
    })
}
