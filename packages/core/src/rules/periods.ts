import { isPending } from '../../../internal/src/awaitable.js'
import type { Charge } from '../charge.js'
import type { Clock } from '../clock.js'
import type { Decider } from '../decider.js'
import type { Bucket, Quota } from '../store.js'
import type { RuleBucket } from './buckets.js'
import type { Calendar, Period, Span } from './calendar.js'
import type { CompiledRule } from './rule.js'

/** One span of a rule's calendar, and the quota that counts it. */
interface Term extends Span {
  readonly quota: Quota
  readonly period: Period
}

interface TermBucket extends Bucket {
  readonly term?: Term
}

/**
 * Adds calendar periods to a decider, if any rule has one. To the store, each period is an ordinary quota under a
 * window that outlasts it. So its count only grows, and the times in its decisions are put right here.
 */
export function withPeriods<Native>(
  decider: Decider,
  rules: readonly CompiledRule<Native>[],
  clock: Clock,
): Decider {
  if (!rules.some(({ calendar }) => calendar)) return decider
  /** Each rule's latest term, for each billing day. */
  const latest = new Map(rules.map((rule) => [rule, [] as Term[]]))

  function termOf({ rule, billingDay = 1 }: RuleBucket<Native>, unixNow: number): Term | undefined {
    const { calendar } = rule
    const terms = calendar && latest.get(rule)
    if (!terms) return undefined
    const day = calendar.period === 'month' ? billingDay : 1
    const known = terms[day]
    if (known && unixNow >= known.start && unixNow < known.end) return known
    terms[day] = newTerm(calendar, rule.quota, day, unixNow, known)
    return terms[day]
  }

  return {
    ...decider,
    decide(buckets, mode, defer, now = clock.now()) {
      const unixNow = clock.toUnix(now)
      const asked = new Array<TermBucket>(buckets.length)
      for (let i = 0; i < buckets.length; i++) {
        const bucket = buckets[i] as RuleBucket<Native>
        asked[i] = inTerm(bucket, termOf(bucket, unixNow))
      }
      const charges = decider.decide(asked, mode, defer, now)
      return isPending(charges) ? charges.then(timed.bind(undefined, asked)) : timed(asked, charges)
    },
    reset: (bucket) =>
      decider.reset(inTerm(bucket, termOf(bucket as RuleBucket<Native>, clock.toUnix(clock.now())))),
  }
}

function newTerm(
  calendar: Calendar,
  quota: Quota,
  day: number,
  unixNow: number,
  last: Term | undefined,
): Term {
  const { start, end } = calendar.spanAt(unixNow, day)
  const id = `${quota.id}@${(start / 60_000).toString(36)}.${day}`
  const replaces = last && last.end <= start ? last.quota.id : undefined
  return { start, end, period: calendar.period, quota: { ...quota, id, replaces } }
}

function inTerm(bucket: Bucket, term: Term | undefined): TermBucket {
  if (!term) return bucket
  const { subject, limit, cost } = bucket
  // A call that waits its turn asks with no lockout.
  const { blockMs } = bucket.quota
  return {
    quota: blockMs === term.quota.blockMs ? term.quota : { ...term.quota, blockMs },
    subject,
    limit,
    cost,
    term,
  }
}

function timed(asked: readonly TermBucket[], charges: readonly Charge[]): readonly Charge[] {
  for (let i = 0; i < charges.length; i++) {
    const term = asked[i]?.term
    if (!term) continue
    const { decision, decidedAt } = charges[i] as Charge
    // The period may have ended while the store was answering.
    const leftMs = Math.max(1, term.end - decidedAt)
    const waits = !decision.allowed && decision.reason !== 'never'
    if (decision.reason === 'limit' || decision.reason === 'blocked')
      decision.retryAfterMs = Math.min(decision.retryAfterMs, leftMs)
    decision.resetAt = decidedAt + (waits ? decision.retryAfterMs : leftMs)
    decision.windowMs = term.end - term.start
    decision.period = term.period
  }
  return charges
}
