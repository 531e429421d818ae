import { abortable } from './abort.js'

/** A longer timeout overflows, and fires at once. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1

/** Rings once `performance.now()` has reached `atMs`, never before. Returns a function that cancels it. */
export function setAlarm(atMs: number, ring: () => void): () => void {
  const leftMs = () => Math.max(0, Math.ceil(atMs - performance.now()))
  const arm = () => setTimeout(check, Math.min(leftMs(), MAX_TIMEOUT_MS))
  const check = () => {
    if (leftMs() === 0) ring()
    else timer = arm()
  }
  let timer = arm()
  return () => clearTimeout(timer)
}

export function sleep(durationMs: number, signal?: AbortSignal): Promise<void> {
  let cancel: (() => void) | undefined
  const rung = new Promise<void>((resolve) => {
    cancel = setAlarm(performance.now() + durationMs, resolve)
  })
  return abortable(rung, signal, cancel)
}
