import type { Answer } from './load.js'
import type { Fault } from './schedule.js'
import { type Happening, WINDOW_MS } from './terms.js'

/** Redis and the limiter each round their clock down to a millisecond. */
const ROUNDING_MS = 2

export interface Stretch {
  fault: Fault
  fromMs: number
  toMs: number
  healedMs: number
}

export const most = (values: number[]) => values.reduce((a, b) => Math.max(a, b), 0)
export const waitMs = ({ startMs, endMs }: Answer) => endMs - startMs

/** The most admissions of one key that fell wholly within one window, of the windows that touch the stretch. */
function peak(admissions: Answer[], { fromMs, toMs }: Stretch): number {
  const keys = new Set(admissions.map(({ key }) => key))
  return most(
    [...keys].flatMap((key) => {
      const own = admissions.filter((answer) => answer.key === key)
      const within = (first: Answer) =>
        own.filter(
          ({ startMs, endMs }) =>
            startMs >= first.startMs && endMs < Math.min(toMs, first.startMs + WINDOW_MS - ROUNDING_MS),
        )
      return own.filter(({ startMs }) => startMs > fromMs - WINDOW_MS).map((first) => within(first).length)
    }),
  )
}

/** From when the server was well and the client connected, until the limiter used it. Infinity if it never did. */
function recoveryMs(happenings: Happening[], { healedMs }: Stretch): number {
  const last = happenings.findLast(({ type }) => type !== 'ready')
  if (!last) return 0
  if (last.type === 'store-down') return Number.POSITIVE_INFINITY
  const ready = happenings.findLast(({ type, atMs }) => type === 'ready' && atMs <= last.atMs)
  return Math.max(0, last.atMs - Math.max(healedMs, ready?.atMs ?? 0))
}

/** `happenings` has a list for each app process. */
export function findingsOn(stretch: Stretch, allAnswers: Answer[], happenings: Happening[][]) {
  const { fault, fromMs, toMs } = stretch
  const covers = (atMs: number) => fromMs <= atMs && atMs < toMs
  const answers = allAnswers.filter(({ topology }) => topology === fault.topology)
  const admissions = answers.filter(({ admitted }) => admitted)
  const seen = happenings.map((list) =>
    list.filter(({ topology, atMs }) => topology === fault.topology && covers(atMs)),
  )
  return {
    fault,
    peakOfOne: most(
      seen.map((_, app) =>
        peak(
          admissions.filter((answer) => answer.app === app),
          stretch,
        ),
      ),
    ),
    peakOfAll: peak(admissions, stretch),
    longestWaitMs: most(answers.filter(({ startMs }) => covers(startMs)).map(waitMs)),
    outages: most(seen.map((list) => list.filter(({ type }) => type === 'store-down').length)),
    recoveryMs: most(seen.map((list) => recoveryMs(list, stretch))),
  }
}
