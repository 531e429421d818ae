import { countsSlots } from '../../../internal/src/counting.js'
import type { Period } from './calendar.js'
import type { Allowance } from './caller.js'
import type { CompiledRule } from './rule.js'

/** What a rule allows, as plain data. `'variable'` stands for what a function decides, and `null` for what is not set. */
export interface RuleSummary {
  name: string
  title: string | null
  /** What the limit counts, such as `'tokens'`. */
  unit: string | null
  /** The rule's `limit` or `concurrency`. */
  limit: number | 'variable'
  plans: Record<string, Allowance>
  /** A rule with neither this nor a `period` limits concurrency. */
  windowMs: number | null
  period: Period | null
  /** A `by` function is a `'key'`. */
  by: ('ip' | 'caller' | 'pool' | 'all' | 'key')[]
  shadow: boolean
}

export function summaryOf({ quota, title, unit, limit, plans, calendar, by }: CompiledRule): RuleSummary {
  return {
    name: quota.name,
    title: title ?? null,
    unit: unit ?? null,
    limit: typeof limit === 'number' ? limit : 'variable',
    plans: Object.fromEntries(plans ?? []),
    windowMs: countsSlots(quota) || calendar ? null : quota.windowMs,
    period: calendar?.period ?? null,
    by: [...by] as RuleSummary['by'],
    shadow: quota.shadow,
  }
}
