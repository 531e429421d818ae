import type { Awaitable } from '../../../internal/src/awaitable.js'
import { checkDuration, checkKeys, type Duration, invalid } from '../../../internal/src/check.js'
import type { DeciderSetup } from '../charge/decider.js'
import { Counts } from '../engine/activity/counts.js'
import { type ActivitySubject, partsIn, partsOf, subjectIn } from '../engine/activity/names.js'
import { flushRecorders, type Recorder } from '../engine/activity/recorder.js'
import { HOURS, MINUTES, type Step, stepAt, stepsOver } from '../engine/activity/steps.js'
import { readSummaries, type StoredRule } from '../engine/activity/summary.js'
import type { Visit } from '../engine/visit.js'
import type { CompiledRule } from '../rules/rule.js'
import type { Reason } from '../seam/store.js'
import { operatorCall } from './store-call.js'

export interface ActivityOptions {
  /**
   * How far back to look, up to a day. The span begins on a whole minute, or on a whole hour if it is longer than one.
   * @default '15m'
   */
  last?: Duration | undefined
}

/** Times are Unix ms. */
export interface Activity {
  from: number
  to: number
  /** How many processes had traffic under these rules. One that was restarted counts twice. */
  processes: number
  /** Each of this limiter's rules, in order. */
  rules: RuleActivity[]
}

/** Numbers are of requests, whatever they cost. For a shadow rule, `refused` is what it would have refused. */
export interface RuleActivity {
  rule: string
  admitted: number
  refused: number
  /** Every step, oldest first, by its start: minutes for up to an hour, and otherwise hours. */
  timeline: { at: number; admitted: number; refused: number }[]
  /** Up to 100 each, the highest first. A count is never high, and low by a hundredth of the requests at most. */
  heaviest: { subject: ActivitySubject; count: number }[]
  mostRefused: { subject: ActivitySubject; count: number }[]
}

/** A subject's refusals for one rule and reason: by the minute in the current hour, and by the hour before that. */
export interface RecentRefusals {
  /** Unix ms of the latest of them. */
  at: number
  rule: string
  reason: Reason
  count: number
}

const LISTED = 100

/** Adds up all processes' records of `rules`. */
export function createReader(
  recorder: Recorder,
  rules: readonly CompiledRule[],
  { clock, timeoutMs }: DeciderSetup,
) {
  const names = rules.map(({ quota }) => quota.name)
  const inTime = <T>(call: () => Awaitable<T>) => operatorCall(call, timeoutMs, 'activity cannot be read')

  /** Calls `take` with each process's record of each rule and step. This process writes its own first. */
  async function read(
    steps: readonly Step[],
    take: (stored: StoredRule, step: number, process: string) => void,
  ): Promise<void> {
    await inTime(() => flushRecorders(recorder.store))
    for (let step = 0; step < steps.length; ) {
      const wanted = steps.slice(step).map(({ name }) => name)
      const answer = await inTime(() => recorder.store.read(wanted, clock.now()))
      if (answer.length === 0) throw new Error('slidegate: the store answered for no step of activity.')
      for (const texts of answer) {
        for (const { process, rules } of readSummaries(texts))
          for (const stored of rules) if (names.includes(stored.rule)) take(stored, step, process)
        step++
      }
    }
  }

  return {
    async activity(options: ActivityOptions = {}): Promise<Activity> {
      checkKeys('the options of activity', options, ['last'])
      const lastMs = checkDuration('last', options.last ?? '15m')
      if (lastMs > HOURS.reachMs)
        throw invalid('last', options.last, "Activity covers a day: use up to '24h'")
      const to = clock.toUnix(clock.now())
      const steps = stepsOver(lastMs > MINUTES.reachMs ? HOURS : MINUTES, to - lastMs, to)
      const sums = new Map(names.map((name) => [name, new RuleSum(steps)]))
      const processes = new Set<string>()
      await read(steps, (stored, step, process) => {
        processes.add(process)
        sums.get(stored.rule)?.add(stored, step)
      })
      const rules = [...sums].map(([rule, sum]) => sum.toActivity(rule))
      return { from: (steps[0] as Step).start, to, processes: processes.size, rules }
    },

    /** The last day's refusals that name any part of the visit, the latest first. */
    async refusalsOf(visit: Visit): Promise<RecentRefusals[]> {
      const own = partsOf(visit)
      const now = clock.toUnix(clock.now())
      const { start } = stepAt(HOURS, now)
      const steps = [...stepsOver(HOURS, now - HOURS.reachMs, start - 1), ...stepsOver(MINUTES, start, now)]
      const found = new Map<string, RecentRefusals>()
      await read(steps, ({ rule, refusals }, step) => {
        for (const [name, count, at = 0] of refusals) {
          const space = name.indexOf(' ')
          if (!partsIn(name.slice(space + 1)).some((part) => own.includes(part))) continue
          const reason = name.slice(0, space) as Reason
          const key = `${step} ${reason} ${rule}`
          const sum = found.get(key) ?? { at, count: 0 }
          found.set(key, { at: Math.max(at, sum.at), rule, reason, count: count + sum.count })
        }
      })
      return [...found.values()].sort((a, b) => b.at - a.at)
    },
  }
}

/** One rule's records, added up. Its counts need no cap, as each record has one. */
class RuleSum {
  readonly #timeline: RuleActivity['timeline']
  readonly #heaviest = new Counts(Number.POSITIVE_INFINITY)
  readonly #mostRefused = new Counts(Number.POSITIVE_INFINITY)

  constructor(steps: readonly Step[]) {
    this.#timeline = steps.map(({ start }) => ({ at: start, admitted: 0, refused: 0 }))
  }

  add(stored: StoredRule, step: number): void {
    const totals = this.#timeline[step] as RuleActivity['timeline'][number]
    totals.admitted += stored.admitted
    totals.refused += stored.refused
    this.#heaviest.addAll(stored.heaviest)
    this.#mostRefused.addAll(stored.mostRefused)
  }

  toActivity(rule: string): RuleActivity {
    const timeline = this.#timeline
    const listed = (counts: Counts) =>
      counts.top(LISTED).map(([name, count]) => ({ subject: subjectIn(name), count }))
    return {
      rule,
      admitted: timeline.reduce((sum, { admitted }) => sum + admitted, 0),
      refused: timeline.reduce((sum, { refused }) => sum + refused, 0),
      timeline,
      heaviest: listed(this.#heaviest),
      mostRefused: listed(this.#mostRefused),
    }
  }
}
