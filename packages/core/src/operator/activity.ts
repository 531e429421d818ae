import { SOURCE } from '../../../internal/src/activity.js'
import { checkDuration, checkKeys, type Duration, invalid } from '../../../internal/src/check.js'
import type { DeciderSetup } from '../charge/decider.js'
import { Counts } from '../engine/activity/counts.js'
import { type ActivitySubject, subjectIn, subjectOf } from '../engine/activity/names.js'
import type { Recording } from '../engine/activity/recorder.js'
import { HOURS, MINUTES, type Step, stepAt, stepsOver } from '../engine/activity/steps.js'
import type { Visit } from '../engine/visit.js'
import type { CompiledRule } from '../rules/rule.js'
import type { Quota, Reason } from '../seam/store.js'
import { createHistory, type ReadStep } from './history.js'
import { addRefusals, noRefusals, type RefusalCounts } from './step-sum.js'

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
  /** Present if fewer than those ever ran at the same time, as after a restart. */
  mostAtOnce?: number
  /** Each request that this limiter refused, once, by its cause. `limit` covers lockouts and slots. */
  refusals: RefusalCounts
  /** Present if the store has lost records of the span, as in a restart. The figures from this time on are whole. */
  lostBefore?: number
  /** Each of this limiter's rules, in order. */
  rules: RuleActivity[]
}

/** Numbers are of requests, whatever they cost. `refused` is what the rule itself refused, or as a shadow rule would have. */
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

/** One subject's refusals for one rule and reason: by the minute in the current hour, and by the hour before that. */
export interface RecentRefusals {
  /** Unix ms of the latest of them. */
  at: number
  /** For a ban, it is only the first rule that the request was under. */
  rule: string
  /** Who was refused. For a pool, that may be one of its members. */
  subject: ActivitySubject
  reason: Reason
  count: number
}

/** What the last day's records say of a subject. */
export interface Past {
  /** The latest first. */
  refusals: RecentRefusals[]
  /** Whether they name exactly that subject. */
  isNamed: boolean
  /** The rules under which requests have cost more than 1, whoever made them. */
  weighted: CompiledRule[]
  /** Those under which some callers have had limits of their own. */
  personal: CompiledRule[]
}

const LISTED = 100

export type Reader = ReturnType<typeof createReader>

/** Adds up all processes' records of `rules`. */
export function createReader(
  { store, limiter }: Recording,
  rules: readonly CompiledRule[],
  preflight: CompiledRule | undefined,
  setup: DeciderSetup,
) {
  const { clock } = setup
  const all = preflight ? [...rules, preflight] : rules
  const history = createHistory(
    store,
    { limiter, quotas: all.map(({ quota }) => quota), preflight: preflight?.quota },
    setup,
  )

  return {
    async activity(options: ActivityOptions = {}): Promise<Activity> {
      checkKeys('the options of activity', options, ['last'])
      const lastMs = checkDuration('last', options.last ?? '15m')
      if (lastMs > HOURS.reachMs)
        throw invalid('last', options.last, "Activity covers a day: use up to '24h'")
      const to = clock.toUnix(clock.now())
      const isByHour = lastMs > MINUTES.reachMs
      const span = stepsOver(isByHour ? HOURS : MINUTES, to - lastMs, to)
      // Only the minutes can show that the store has lost something.
      const witnesses = isByHour ? stepsOver(MINUTES, to - MINUTES.reachMs + MINUTES.stepMs, to) : []
      const read = await history([...span, ...witnesses], to)
      const steps = read.steps.slice(0, span.length)
      const processes = new Map(steps.flatMap(({ sum }) => [...sum.processes]))
      const mostAtOnce = mostOverlapping([...processes.values()])
      const { lostBefore } = read
      const activity = {
        from: (steps[0] as Step).start,
        to,
        processes: processes.size,
        ...(mostAtOnce < processes.size && { mostAtOnce }),
        refusals: steps.reduce((total, { sum }) => addRefusals(total, sum.refusals), noRefusals()),
        ...(lostBefore > (steps[0] as Step).start && { lostBefore }),
        rules: rules.map(({ quota }) => activityUnder(quota, steps)),
      }
      return Object.defineProperty(activity, SOURCE, {
        value: `${limiter} ${[...processes.keys()].sort()[0]}`,
      })
    },

    async pastOf(visit: Visit): Promise<Past> {
      const now = clock.toUnix(clock.now())
      const { start } = stepAt(HOURS, now)
      const { steps } = await history(
        [...stepsOver(HOURS, now - HOURS.reachMs, start - 1), ...stepsOver(MINUTES, start, now)],
        now,
      )
      const own = subjectOf(visit)
      const past: Past = { refusals: [], isNamed: false, weighted: [], personal: [] }
      for (const rule of all) {
        const counted = steps.flatMap(({ sum }) => sum.summary.rules.get(rule.quota.id) ?? [])
        if (counted.some(({ isWeighted }) => isWeighted)) past.weighted.push(rule)
        if (counted.some(({ hasOwnLimits }) => hasOwnLimits)) past.personal.push(rule)
        past.isNamed ||= counted.some(({ heaviest }) =>
          [...heaviest].some(([name]) => isNamedIn(subjectIn(name), own)),
        )
        for (const [name, count, at = 0] of counted.flatMap(({ refusals }) => [...refusals])) {
          const { reason, refused } = refusalIn(name)
          const isOwn = isNamedIn(refused, own)
          if (!isOwn && !isWholePoolOf(refused, own)) continue
          past.isNamed ||= isOwn
          const subject = shownUnder(rule, reason, refused)
          past.refusals.push({ at, rule: rule.quota.name, subject, reason, count })
        }
      }
      past.refusals.sort((a, b) => b.at - a.at)
      return past
    },
  }
}

/** Whether a name in the records has the subject's address, or its caller, or if it is a pool, that. */
function isNamedIn(name: ActivitySubject, subject: ActivitySubject): boolean {
  const part = subject.caller === undefined ? 'pool' : 'caller'
  return (['ip', part] as const).some((each) => subject[each] !== undefined && name[each] === subject[each])
}

/** What its whole pool was refused, a caller was too. */
function isWholePoolOf(name: ActivitySubject, subject: ActivitySubject): boolean {
  return name.pool !== undefined && name.pool === subject.pool && name.caller === undefined
}

/** The records name a refusal by its reason, a space, and who was refused. */
function refusalIn(name: string): { reason: Reason; refused: ActivitySubject } {
  const space = name.indexOf(' ')
  return { reason: name.slice(0, space) as Reason, refused: subjectIn(name.slice(space + 1)) }
}

/** A caller's pool is shown only where it may be why the caller was refused. */
function shownUnder(rule: CompiledRule, reason: Reason, refused: ActivitySubject): ActivitySubject {
  const { pool, ...member } = refused
  return refused.caller === undefined || rule.by.includes('pool') || reason === 'banned' ? refused : member
}

function activityUnder({ id, name }: Quota, steps: readonly ReadStep[]): RuleActivity {
  const counts = steps.map(({ sum }) => sum.summary.rules.get(id))
  const timeline = steps.map(({ start }, i) => ({
    at: start,
    admitted: counts[i]?.admitted ?? 0,
    refused: counts[i]?.refused ?? 0,
  }))
  function listed(list: 'heaviest' | 'mostRefused'): RuleActivity['heaviest'] {
    // It needs no cap, as each step's has one.
    const sum = new Counts(Number.POSITIVE_INFINITY)
    for (const each of counts) sum.addAll(each?.[list] ?? [])
    return sum.top(LISTED).map(([name, count]) => ({ subject: subjectIn(name), count }))
  }
  return {
    rule: name,
    admitted: timeline.reduce((sum, { admitted }) => sum + admitted, 0),
    refused: timeline.reduce((sum, { refused }) => sum + refused, 0),
    timeline,
    heaviest: listed('heaviest'),
    mostRefused: listed('mostRefused'),
  }
}

/** The most spans that hold one moment. */
function mostOverlapping(spans: readonly { from: number; to: number }[]): number {
  const ends = Float64Array.from(spans, ({ to }) => to).sort()
  let ended = 0
  let most = 0
  for (const [i, start] of Float64Array.from(spans, ({ from }) => from)
    .sort()
    .entries()) {
    while ((ends[ended] as number) < start) ended++
    most = Math.max(most, i + 1 - ended)
  }
  return most
}
