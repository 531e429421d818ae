import { setAlarm } from './alarm.js'

/** The calls to one origin. Each lane keeps its order, and the lanes take turns. */
export interface Queue {
  /** Starts the call now if it may go, and otherwise when it may. */
  join(laneKey: string, waiter: Waiter): void
  /** Withdraws a call that has not started. */
  leave(laneKey: string, waiter: Waiter): void
  /** Ends a call that has. */
  finish(laneKey: string): void
}

export interface Waiter {
  /** May come sooner only because a call has finished. */
  readyAtMs(nowMs: number): number
  start(nowMs: number): void
}

export function createQueue(concurrency: number, onIdle: () => void): Queue {
  const lanes = new Map<string, Set<Waiter>>()
  let inFlight = 0
  let alarm: { atMs: number; cancel(): void } | undefined

  function serve(key: string, lane: Set<Waiter>): void {
    const [waiter] = lane
    if (!waiter || inFlight >= concurrency) return
    const nowMs = performance.now()
    const readyAtMs = waiter.readyAtMs(nowMs)
    if (readyAtMs <= nowMs) {
      inFlight++
      lane.delete(waiter)
      sendToBack(key)
      waiter.start(nowMs)
    } else if (!alarm || readyAtMs < alarm.atMs) {
      clearAlarm()
      alarm = { atMs: readyAtMs, cancel: setAlarm(readyAtMs, serveAll) }
    }
  }

  function serveAll(): void {
    clearAlarm()
    // A lane that is served moves to the back of the map, where this loop meets it again.
    for (const [key, lane] of lanes) {
      if (inFlight >= concurrency) break
      serve(key, lane)
    }
    if (lanes.size === 0 && inFlight === 0) onIdle()
  }

  function sendToBack(key: string): void {
    const lane = lanes.get(key)
    lanes.delete(key)
    if (lane?.size) lanes.set(key, lane)
  }

  function clearAlarm(): void {
    alarm?.cancel()
    alarm = undefined
  }

  return {
    join(key, waiter) {
      const lane = lanes.get(key) ?? new Set()
      lanes.set(key, lane.add(waiter))
      if (lane.size === 1) serve(key, lane)
    },
    leave(key, waiter) {
      const lane = lanes.get(key)
      if (lane?.delete(waiter) && lane.size === 0) lanes.delete(key)
      if (lanes.size === 0) serveAll()
    },
    finish(key) {
      inFlight--
      sendToBack(key)
      serveAll()
    },
  }
}
