import { inBackground } from '../../../internal/src/timers.js'
import type { Clock } from '../seam/clock.js'
import type { Defer } from '../seam/store.js'

/**
 * Returns a function that has `work` done `delayMs` later, once for all who ask meanwhile, and again after each delay
 * until it resolves to true. Some platforms drop a timer with the request that set it, so a request that finds the
 * work long overdue begins it at once. So does one that `isUrgent`, unless the work is planned already.
 */
export function createChore(work: () => Promise<boolean>, delayMs: number, clock: Clock) {
  /** Until the work begins. */
  let plannedAt: number | undefined

  async function plan(now: number, waits: boolean): Promise<void> {
    plannedAt = now
    await (waits && new Promise((resolve) => inBackground(setTimeout(resolve, delayMs))))
    // A request that comes during the work plans it again, and has its platform wait for that.
    if (plannedAt === now) plannedAt = undefined
    if (!(await work()) && plannedAt === undefined) void plan(clock.now(), true)
  }

  return (now: number, defer: Defer, isUrgent = false): void => {
    if (plannedAt === undefined) defer(plan(now, !isUrgent))
    else if (Math.abs(now - plannedAt) >= 2 * delayMs) defer(plan(now, false))
  }
}
