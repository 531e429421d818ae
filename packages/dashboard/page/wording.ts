import { measure, printable } from '../../cli/src/wording.js'
import type { Rule } from '../src/limiters.js'
import type { Span } from '../src/protocol.js'
import { allowance, PART_NAMES } from '../src/wording.js'

export * from '../../cli/src/wording.js'
export * from '../src/wording.js'

export const SPAN_NAMES: Record<Span, string> = {
  '15m': '15 minutes',
  '1h': 'hour',
  '6h': '6 hours',
  '24h': '24 hours',
}

export const shortFigure = new Intl.NumberFormat('en', { notation: 'compact' }).format
export const clockTime = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' }).format
export const day = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short' }).format
export const dayAndTime = (unixMs: number): string => `${day(unixMs)} ${clockTime(unixMs)}`
export const dateAndTime = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'long' }).format

export function percent(part: number, whole: number): string {
  const share = part / (whole || 1)
  if (share > 0 && share < 0.001) return '<0.1%'
  return share.toLocaleString('en', { style: 'percent', maximumFractionDigits: 1 })
}

/** Null stands for the rule's own. */
export function whoseLimit(plan: string | null): string {
  return plan === null ? "the rule's own limit" : `the limit of plan ${printable(plan)}`
}

/** '600 requests per minute for each caller', with the limit that holds now. */
export function ruleText(rule: Rule): string {
  const limit = rule.changes.find(({ plan }) => plan === null)?.limit ?? rule.limit
  if (limit === 'unlimited') return 'No limit'
  const amount = limit === 'variable' ? `A limit that varies, ${measure(rule)},` : allowance(rule, limit)
  const parts = rule.by.flatMap((kind) => (kind === 'all' ? [] : PART_NAMES[kind].toLowerCase()))
  return `${amount} ${parts.length > 0 ? `for each ${parts.join(' and ')}` : 'in all'}`
}

const REASONS: Record<string, string> = {
  limit: 'Over the limit',
  blocked: 'Locked out',
  banned: 'Banned',
  never: 'Costs more than the limit',
  concurrency: 'Too many at once',
  unavailable: 'The store was down',
}

export const reasonText = (reason: string): string => REASONS[reason] ?? reason
