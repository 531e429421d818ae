import { DAY_MS } from '../../../internal/src/duration.js'

const MINUTE_MS = 60_000
const STEPS_MS = [
  ...[1, 2, 5, 10, 30].map((seconds) => seconds * 1000),
  ...[1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720].map((minutes) => minutes * MINUTE_MS),
]
const MOST_STEPS = 100

/** Requests and refusals in equal steps of time. */
export interface Timeline {
  /** Unix ms. */
  start: number
  stepMs: number
  requests: number[]
  refused: number[]
}

export function emptyTimeline(from: number, to: number): Timeline {
  const leastMs = (to - from) / MOST_STEPS
  const stepMs = STEPS_MS.find((ms) => ms >= leastMs) ?? Math.ceil(leastMs / DAY_MS) * DAY_MS
  const start = from - (from % stepMs)
  const zeros = () => new Array<number>(Math.floor((to - start) / stepMs) + 1).fill(0)
  return { start, stepMs, requests: zeros(), refused: zeros() }
}

export function addToTimeline(
  { start, stepMs, requests, refused }: Timeline,
  time: number,
  isRefused: boolean,
): void {
  const step = Math.floor((time - start) / stepMs)
  requests[step] = (requests[step] as number) + 1
  if (isRefused) refused[step] = (refused[step] as number) + 1
}
