import { afterIo, inBackground, onWorkers } from '../../../internal/src/timers.js'

/** Calls that began within a millisecond of each other, and share a timer. */
interface Cohort {
  startedAt: number
  timeoutMs: number
  timer: ReturnType<typeof setTimeout>
  /** How to fail each call. One that has been answered takes no notice. */
  failures: ((error: unknown) => void)[]
  unanswered: number
}

let latest: Cohort | undefined

/**
 * Like `work.then(onResult, onFailure)`, except that work which is late has failed. `startedAt` is
 * `performance.now()`.
 */
export function withDeadline<T, R>(
  work: PromiseLike<T>,
  timeoutMs: number,
  startedAt: number,
  onResult: (result: T) => R | PromiseLike<R>,
  onFailure: (error: unknown) => R | PromiseLike<R>,
): Promise<R> {
  const joins = latest?.timeoutMs === timeoutMs && Math.abs(startedAt - latest.startedAt) < 1
  const cohort = joins && latest ? latest : startCohort(timeoutMs, startedAt)
  return new Promise((resolve, reject) => {
    let settled = false
    function settle<V>(handler: (value: V) => R | PromiseLike<R>, value: V): void {
      if (settled) return
      settled = true
      if (--cohort.unanswered === 0) rest(cohort)
      try {
        resolve(handler(value))
      } catch (error) {
        reject(error)
      }
    }
    const fail = (error: unknown) => settle(onFailure, error)
    if (cohort.unanswered++ === 0) cohort.timer.ref?.()
    cohort.failures.push(fail)
    work.then((result) => settle(onResult, result), fail)
  })
}

/**
 * A busy event loop must not pass for a slow store. So the time is counted in two halves, of which
 * a stall can use up only one, and replies that have already arrived are read before giving up.
 */
function startCohort(timeoutMs: number, startedAt: number): Cohort {
  const timer = setTimeout(() => {
    if (latest === cohort) latest = undefined
    if (cohort.unanswered > 0) cohort.timer = setTimeout(afterIo, timeoutMs / 2, giveUp)
  }, timeoutMs / 2)
  const cohort: Cohort = { startedAt, timeoutMs, timer, failures: [], unanswered: 0 }
  if (latest?.unanswered === 0) clearTimeout(latest.timer)
  if (!onWorkers) latest = cohort

  function giveUp(): void {
    const error = new Error(`no answer within ${timeoutMs} ms`)
    for (const fail of cohort.failures) fail(error)
  }
  return cohort
}

/** The latest cohort keeps its timer for the next call, as setting one costs more than the rest of a deadline. */
function rest(cohort: Cohort): void {
  cohort.failures = []
  if (cohort === latest) inBackground(cohort.timer)
  else clearTimeout(cohort.timer)
}
