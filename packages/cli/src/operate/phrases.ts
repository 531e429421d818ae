import type { Allowance, ChangedLimit, Decision, RuleDescription } from 'slidegate'
import { checkFor } from '../../../internal/src/duration.js'
import { figure, fromNow, measure, span, utc } from '../wording.js'
import type { Session } from './session.js'
import type { SubjectFlags } from './subject.js'

/** '2030-01-15 00:00:00 UTC (in 13 days)'. */
export function when(unixMs: number): string {
  return `${utc(unixMs)} (${fromNow(unixMs)})`
}

/** `end` is null or `Infinity` for never. */
export function until(end: number | null): string {
  return end === null || end === Number.POSITIVE_INFINITY ? 'forever' : `until ${when(end)}`
}

/** 'for 1 hour', from the flag `--for`. */
export function lasting(written: string | undefined): string {
  const forMs = checkFor(written ?? 'forever')
  return forMs === undefined ? 'until it is cleared' : `for ${span(forMs)}`
}

/** How an override or a changed limit ends, and its note. */
export function endAndNote({ expiresAt, note }: Pick<ChangedLimit, 'expiresAt' | 'note'>): string {
  return `${expiresAt ? until(expiresAt) : 'until it is cleared'}.${noteText(note)}`
}

export const noteText = (note: string | null): string => (note ? ` Note: ${note}` : '')

/** 'Changed for plan pro to 50 per minute, until it is cleared.' */
export function changeText(change: ChangedLimit, rule: RuleDescription): string {
  const whose = change.plan === null ? '' : ` for plan ${change.plan}`
  return `Changed${whose} to ${allowance(change.limit, rule)}, ${endAndNote(change)}`
}

/** The title for the reader, and the name for the next command. */
export function ruleText({ name, title }: RuleDescription): string {
  return title ? `${title} (${name})` : name
}

/** '1,000 tokens per minute'. */
export function allowance(limit: Allowance, rule: RuleDescription): string {
  if (limit === 'unlimited') return 'no limit'
  return [figure(limit), rule.unit, measure(rule)].filter(Boolean).join(' ')
}

export function standingText(decision: Decision, rule: RuleDescription): string {
  const { reason, limit, used, remaining, resetAt } = decision
  if (limit === Number.POSITIVE_INFINITY)
    return decision.period ? `no limit, with ${figure(used)} used this ${decision.period}.` : 'no limit.'
  const left = reason === 'banned' ? Math.max(0, limit - used) : remaining
  const numbers = `${figure(left)} left of ${allowance(limit, rule)}${used > limit ? `, with ${figure(used)} used` : ''}.`
  if (rule.shadow && reason && reason !== 'banned') return `${numbers} It would refuse, but is a shadow rule.`
  if (reason === 'blocked') return `${numbers} Locked out ${until(resetAt)}.`
  if (reason === 'limit') return `${numbers} Refused ${until(resetAt)}.`
  if (reason === 'concurrency') return `${numbers} Refused until one of its requests ends.`
  if (reason === 'never') return `${numbers} No request can fit.`
  return decision.period && !reason ? `${numbers} Resets at ${when(resetAt)}.` : numbers
}

/** The commands cannot ask `identify` for a plan. */
export function planRemark(
  { config }: Session,
  rules: readonly RuleDescription[],
  flags: SubjectFlags,
): string[] {
  const isUnknown = !config.lookup && flags.plan === undefined && (flags.caller || flags.pool)
  return isUnknown && rules.some(({ plans }) => Object.keys(plans).some((plan) => plan !== 'anonymous'))
    ? ['A plan may give another limit. Give --plan, or add lookup to the config.']
    : []
}

export const ACTIVITY_IS_OFF = "Add activity: true to the app's options and the config, and deploy it."
