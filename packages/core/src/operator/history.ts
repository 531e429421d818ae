import type { Awaitable } from '../../../internal/src/awaitable.js'
import type { DeciderSetup } from '../charge/decider.js'
import { flushRecorders } from '../engine/activity/recorder.js'
import { HOURS, type Step, stepAt } from '../engine/activity/steps.js'
import type { ActivityStore } from '../seam/activity-store.js'
import { StepSum, type Viewpoint } from './step-sum.js'
import { operatorCall } from './store-call.js'

/** An hour that has long been closed changes only if a process writes very late. It is read again this often. */
const OLD_HOURS_MS = 600_000

export interface ReadStep extends Step {
  readonly sum: StepSum
}

/**
 * Returns a function that gives each step's sum. It reads the last two hours' records, which say how many requests each
 * minute has, and so reads a minute again only if that number has changed.
 */
export function createHistory(
  store: ActivityStore,
  viewpoint: Viewpoint,
  { clock, timeoutMs }: DeciderSetup,
) {
  /** By step. A sum holds for as long as its step's stamp is the same. */
  const kept = new Map<string, { sum: StepSum; stamp: string; expiresAt: number }>()
  /** When this reader last saw that the store had lost its data. */
  let lostAt = 0
  const inTime = <T>(call: () => Awaitable<T>) => operatorCall(call, timeoutMs, 'activity cannot be read')

  async function sumsOf(steps: readonly Step[]): Promise<StepSum[]> {
    const sums: StepSum[] = []
    while (sums.length < steps.length) {
      const wanted = steps.slice(sums.length).map(({ name }) => name)
      const answer = await inTime(() => store.read(wanted, clock.now()))
      if (answer.length === 0) throw new Error('slidegate: the store answered for no step of activity.')
      for (const texts of answer) sums.push(new StepSum(texts, viewpoint))
    }
    return sums
  }

  /** By step. If a process's record has gone from one, the store has lost its data, and nothing that is kept holds. */
  async function readHours(hours: readonly Step[], now: number): Promise<Map<string, StepSum>> {
    const before = hours.map(({ name }) => kept.get(name)?.sum.processes.keys() ?? [])
    const sums = await sumsOf(hours)
    if (sums.some(({ processes }, i) => [...(before[i] ?? [])].some((id) => !processes.has(id)))) {
      kept.clear()
      lostAt = now
    }
    for (const [i, { name, expiresAt }] of hours.entries())
      kept.set(name, { sum: sums[i] as StepSum, stamp: '', expiresAt })
    return new Map(hours.map(({ name }, i) => [name, sums[i] as StepSum]))
  }

  /** `steps` begin with the oldest. `lostBefore` is 0 unless records are missing. This process writes its own records first. */
  return async function read(
    steps: readonly Step[],
    now: number,
  ): Promise<{ steps: ReadStep[]; lostBefore: number }> {
    await inTime(() => flushRecorders(store))
    for (const [name, { expiresAt }] of kept) if (expiresAt <= now) kept.delete(name)
    const latest = [now - HOURS.stepMs, now].map((time) => stepAt(HOURS, time))
    const hours = await readHours(
      latest.filter(({ end }) => end > (steps[0] as Step).start),
      now,
    )

    const found = steps.map((step) => {
      const hour = hours.get(stepAt(HOURS, step.start).name)
      const expected = hour?.minutes.get(step.name) ?? 0
      const stamp = hour ? `${expected} ${hour.unplaced}` : `${Math.floor(now / OLD_HOURS_MS)}`
      const known = kept.get(step.name)
      return {
        ...step,
        expected,
        stamp,
        sum: hours.get(step.name) ?? (known?.stamp === stamp ? known.sum : undefined),
      }
    })
    const due = found.filter(({ sum }) => !sum)
    const sums = await sumsOf(due)
    for (const [i, step] of due.entries()) {
      step.sum = sums[i] as StepSum
      kept.set(step.name, { sum: step.sum, stamp: step.stamp, expiresAt: step.expiresAt })
    }
    const read = found as (ReadStep & { expected: number })[]
    // The first step may just have lapsed.
    const lost = read.findLast(({ sum, expected }, i) => i > 0 && sum.requests < expected)
    return { steps: read, lostBefore: Math.max(lostAt, lost?.end ?? 0) }
  }
}
