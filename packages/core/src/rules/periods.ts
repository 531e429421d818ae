import { isPending } from '../../../internal/src/awaitable.js'
import type { Charge } from '../charge.js'
import type { Clock } from '../clock.js'
import type { Decider } from '../decider.js'
import type { Bucket } from '../store.js'
import type { RuleBucket } from './buckets.js'
import type { Period, Span } from './calendar.js'
import type { CompiledRule } from './rule.js'

/**
 * Adds calendar periods to a decider, if any rule has one. To the store, a period is an ordinary bucket under a
 * window that outlasts it. So its count only grows, and the times in its decisions are put right here.
 */
export function withPeriods<Native>(
  decider: Decider,
  rules: readonly CompiledRule<Native>[],
  clock: Clock,
): Decider {
  if (!rules.some(({ calendar }) => calendar)) return decider
  const unixNow = () => clock.toUnix(clock.now())

  return {
    ...decider,
    decide(buckets, mode, defer) {
      const now = unixNow()
      const charges = decider.decide(
        buckets.map((bucket) => inSpan(bucket, now)),
        mode,
        defer,
      )
      return isPending(charges)
        ? charges.then((made) => timed(made, buckets, now))
        : timed(charges, buckets, now)
    },
    reset: (bucket) => decider.reset(inSpan(bucket, unixNow())),
  }
}

const calendarOf = (bucket: Bucket) => (bucket as Partial<RuleBucket<unknown>>).rule?.calendar

function spanOf(bucket: Bucket, now: number): Span | undefined {
  return calendarOf(bucket)?.spanAt(now, (bucket as RuleBucket<unknown>).billingDay)
}

function inSpan(bucket: Bucket, now: number): Bucket {
  const span = spanOf(bucket, now)
  const { quota, subject, limit, cost } = bucket
  return span ? { quota, subject: span.prefix + subject, limit, cost } : bucket
}

function timed(charges: readonly Charge[], buckets: readonly Bucket[], now: number): readonly Charge[] {
  for (let i = 0; i < charges.length; i++) {
    const bucket = buckets[i] as Bucket
    const span = spanOf(bucket, now)
    if (!span) continue
    const { decision, decidedAt } = charges[i] as Charge
    // The period may have ended while the store was answering.
    const leftMs = Math.max(1, span.end - decidedAt)
    const waits = !decision.allowed && decision.reason !== 'never'
    if (decision.reason === 'limit' || decision.reason === 'blocked')
      decision.retryAfterMs = Math.min(decision.retryAfterMs, leftMs)
    decision.resetAt = decidedAt + (waits ? decision.retryAfterMs : leftMs)
    decision.windowMs = span.end - span.start
    decision.period = calendarOf(bucket)?.period as Period
  }
  return charges
}
