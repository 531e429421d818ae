import type { Quota } from '../seam/store.js'
import type { Calendar, Period, Span } from './calendar.js'

/** A period's counts are kept this long after its end, for late settlements and for a clock that is put back. */
const KEPT_MS = 3 * 3_600_000

/** One span of a rule's calendar, and the quota that counts it. */
export interface Term extends Span {
  readonly quota: Quota
  readonly period: Period
  /** Unix ms from which the quota is out of date: the span has ended, or the one before it may now be forgotten. */
  readonly renewAt: number
}

/** A calendar rule's terms. Each is kept until another is needed for its billing day. */
export class Terms {
  readonly #calendar: Calendar
  readonly #quota: Quota
  readonly #latest: Term[] = []

  constructor(calendar: Calendar, quota: Quota) {
    this.#calendar = calendar
    this.#quota = quota
  }

  at(unixMs: number, billingDay = 1): Term {
    const day = this.#calendar.period === 'month' ? billingDay : 1
    const known = this.#latest[day]
    return known && unixMs >= known.start && unixMs < known.renewAt ? known : this.#begin(unixMs, day)
  }

  #begin(unixMs: number, day: number): Term {
    const { start, end } = this.#calendar.spanAt(unixMs, day)
    const id = `${this.#quota.id}@${(start / 60_000).toString(36)}.${day}`
    const quota = { ...this.#quota, id, endsAt: end, forgetsThrough: unixMs - KEPT_MS }
    const renewAt = unixMs < start + KEPT_MS ? start + KEPT_MS : end
    this.#latest[day] = { start, end, period: this.#calendar.period, quota, renewAt }
    return this.#latest[day]
  }
}
