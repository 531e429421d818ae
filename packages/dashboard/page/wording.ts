import { counted, figure, measure, printable } from '../../cli/src/wording.js'
import type { Effect } from '../src/entries.js'
import type { Rule } from '../src/limiters.js'
import { PARTS, type Part, type Span, type Who } from '../src/protocol.js'

export { counted, figure, fromNow, listed, measure, printable } from '../../cli/src/wording.js'

export const SPAN_NAMES: Record<Span, string> = {
  '15m': '15 minutes',
  '1h': 'hour',
  '6h': '6 hours',
  '24h': '24 hours',
}
export const PART_NAMES: Record<Part, string> = { caller: 'Caller', pool: 'Pool', ip: 'Address', key: 'Key' }

export const shortFigure = new Intl.NumberFormat('en', { notation: 'compact' }).format
export const clockTime = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' }).format
export const dateAndTime = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'long' }).format

export function percent(part: number, whole: number): string {
  const share = part / (whole || 1)
  if (share > 0 && share < 0.001) return '<0.1%'
  return share.toLocaleString('en', { style: 'percent', maximumFractionDigits: 1 })
}

export function kindOf(part: Part, id: string): string {
  return part === 'ip' && id.includes('/') ? 'range' : PART_NAMES[part].toLowerCase()
}

/** 'pool acme', 'caller ann, address 203.0.113.7'. */
export function whoText(who: Who): string {
  const parts = PARTS.flatMap((part) =>
    who[part] ? `${kindOf(part, who[part])} ${printable(who[part])}` : [],
  )
  return parts.join(', ') || 'everyone'
}

export function ruleName({ title, id }: Pick<Rule, 'title' | 'id'>): string {
  return printable(title ?? id)
}

/** '600 requests per minute', 'no limit'. */
export function allowance(rule: Rule, limit: number | 'unlimited'): string {
  if (limit === 'unlimited') return 'no limit'
  return `${rule.unit ? `${figure(limit)} ${rule.unit}` : counted(limit, 'request')} ${measure(rule)}`
}

/** '600 requests per minute', '+50 requests per minute'. A rule that is gone leaves only the number. */
export function effectText(rule: Rule | undefined, { limit, add }: Pick<Effect, 'limit' | 'add'>): string {
  const amount = limit ?? add ?? 0
  return (limit === undefined ? '+' : '') + (rule ? allowance(rule, amount) : amount.toLocaleString('en'))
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
