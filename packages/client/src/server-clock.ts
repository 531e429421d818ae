import { parseHttpDate } from './forms.js'

/** Far more than real clocks drift apart. An old estimate is discounted by it, so that it stays on the safe side. */
const DRIFT = 1e-4

/** Gives the server's Unix ms as a response arrives, never more than the truth. */
export type ServerClock = (date: string | undefined, sentAtMs: number, receivedAtMs: number) => number

/**
 * `Date` is cut to the second, so each one shows only that the server's time is at least that. The
 * highest such bound is kept, which narrows the error from a second to little more than the latency.
 */
export function createServerClock(): ServerClock {
  let best = { dateMs: Number.NEGATIVE_INFINITY, receivedAtMs: 0 }
  const estimateAt = (atMs: number) => best.dateMs + (atMs - best.receivedAtMs) * (1 - DRIFT)
  let lastDate: string | undefined
  let dateMs: number | undefined

  return (date, sentAtMs, receivedAtMs) => {
    if (date !== lastDate) dateMs = parseHttpDate(date)
    lastDate = date
    if (dateMs === undefined) return Date.now()
    const wasSetBack = dateMs + 1000 <= estimateAt(sentAtMs)
    if (wasSetBack || dateMs > estimateAt(receivedAtMs)) best = { dateMs, receivedAtMs }
    return estimateAt(receivedAtMs)
  }
}
