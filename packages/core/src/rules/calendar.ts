import { checkChoice } from '../../../internal/src/check.js'
import { DAY_MS } from '../../../internal/src/duration.js'
import { invalid } from '../../../internal/src/invalid.js'

export type Period = 'day' | 'week' | 'month'

/** One day, week or month, in Unix ms. */
export interface Span {
  readonly start: number
  /** The start of the next one. */
  readonly end: number
}

export interface Calendar {
  readonly period: Period
  readonly timeZone: string
  /** Longer than any span, so that no hit leaves a window of this length before its span has ended. */
  readonly windowMs: number
  /** Takes a tenth of a millisecond or more, so keep the result. */
  spanAt(unixMs: number, billingDay: number): Span
}

const MOST_DAYS = { day: 1, week: 7, month: 31 }
/** More than any zone moves its clocks by. */
const MARGIN_MS = 3 * 3_600_000

export function createCalendar(label: string, given: unknown, timeZone: unknown = 'UTC'): Calendar {
  const period = checkChoice(`${label}period`, given, ['day', 'week', 'month'] as const)
  const format = dateFormat(`${label}timeZone`, timeZone)

  /** The date in the zone at a moment. Dates here are their midnight in UTC, where every day is of one length. */
  function dateAt(unixMs: number): number {
    const parts = Object.fromEntries(format.formatToParts(unixMs).map(({ type, value }) => [type, value]))
    return Date.UTC(Number(parts.year), Number(parts.month) - 1, Number(parts.day))
  }

  /** The first moment of a date. A search finds it also where the clocks skip or repeat midnight. */
  function startOf(date: number): number {
    let before = date - DAY_MS
    let within = date + DAY_MS
    while (within - before > 1) {
      const middle = Math.floor((before + within) / 2)
      if (dateAt(middle) >= date) within = middle
      else before = middle
    }
    return within
  }

  return {
    period,
    timeZone: format.resolvedOptions().timeZone,
    windowMs: MOST_DAYS[period] * DAY_MS + MARGIN_MS,
    spanAt(unixMs, billingDay) {
      const [first, next] = datesAround(dateAt(unixMs), period, billingDay)
      return { start: startOf(first), end: startOf(next) }
    },
  }
}

function dateFormat(option: string, timeZone: unknown): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat('en-US', { timeZone: timeZone as string })
  } catch {
    throw invalid(option, timeZone, "Use an IANA time zone, such as 'Asia/Almaty' or 'UTC'")
  }
}

/** The first date of the span that holds `date`, and that of the next. */
function datesAround(date: number, period: Period, billingDay: number): [first: number, next: number] {
  if (period === 'day') return [date, date + DAY_MS]
  const today = new Date(date)
  if (period === 'week') {
    const monday = date - ((today.getUTCDay() + 6) % 7) * DAY_MS
    return [monday, monday + 7 * DAY_MS]
  }
  const year = today.getUTCFullYear()
  const month = today.getUTCMonth()
  // Day 0 of a month is the last day of the one before.
  const billedIn = (month: number) =>
    Math.min(Date.UTC(year, month, billingDay), Date.UTC(year, month + 1, 0))
  return date < billedIn(month)
    ? [billedIn(month - 1), billedIn(month)]
    : [billedIn(month), billedIn(month + 1)]
}
