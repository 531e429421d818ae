import { LONGEST_TIMER_MS } from './timers.js'

/** Rings once `performance.now()` has reached `atMs`, never before. Returns a function that cancels it. */
export function setAlarm(atMs: number, ring: () => void): () => void {
  const leftMs = () => Math.max(0, Math.ceil(atMs - performance.now()))
  const arm = () => setTimeout(check, Math.min(leftMs(), LONGEST_TIMER_MS))
  const check = () => {
    if (leftMs() === 0) ring()
    else timer = arm()
  }
  let timer = arm()
  return () => clearTimeout(timer)
}
