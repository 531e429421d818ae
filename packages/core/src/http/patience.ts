import type { Patience } from '../engine/waiting/waiter.js'
import type { Reason } from '../seam/store.js'
import type { RequestVisit } from './who/visit.js'

/** How often a held request looks whether its client is still there. Frameworks have no common event for that. */
const WATCH_MS = 100

const WAITS_FOR: readonly Reason[] = ['limit']

/** How a request waits: only for a window to have room, and only while its client is there. */
export function requestPatience<Native>(
  maxWaitMs: number,
  { framework, native }: RequestVisit<Native>,
): Patience {
  let timer: ReturnType<typeof setInterval> | undefined
  return {
    maxWaitMs,
    waitsFor: WAITS_FOR,
    hasLeft: () => framework.hasLeft(native),
    watch(check) {
      timer = setInterval(check, WATCH_MS)
    },
    stopWatching: () => clearInterval(timer),
  }
}
