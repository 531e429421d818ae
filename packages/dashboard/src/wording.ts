// The words that both the server and the page use.

import type { Allowance, RuleSummary } from 'slidegate'
import { counted, figure, idText, measure, printable } from '../../cli/src/wording.js'
import { PARTS, type Part, type Who } from './protocol.js'

export const PART_NAMES: Record<Part, string> = { caller: 'Caller', pool: 'Pool', ip: 'Address', key: 'Key' }

export function nounFor(part: Part, id: string): string {
  return part === 'ip' && id.includes('/') ? 'range' : PART_NAMES[part].toLowerCase()
}

/** 'pool acme', 'caller ann, address 203.0.113.7'. */
export function whoText(who: Who): string {
  const parts = PARTS.flatMap((part) => (who[part] ? `${nounFor(part, who[part])} ${idText(who[part])}` : []))
  return parts.join(', ') || 'everyone'
}

export function ruleName({ title, id }: { title: string | null; id: string }): string {
  return printable(title ?? id)
}

/** '600 requests per minute', 'no limit'. */
export function allowance(rule: RuleSummary, limit: number | 'unlimited'): string {
  if (limit === 'unlimited') return 'no limit'
  return `${rule.unit ? `${figure(limit)} ${rule.unit}` : counted(limit, 'request')} ${measure(rule)}`
}

/** '600 requests per minute', '+50 requests per minute'. A rule that is gone leaves only the number. */
export function effectText(
  rule: RuleSummary | undefined,
  { limit, add }: { limit: Allowance | undefined; add?: number | undefined },
): string {
  const amount = limit ?? add ?? 0
  return (limit === undefined ? '+' : '') + (rule ? allowance(rule, amount) : amount.toLocaleString('en'))
}
