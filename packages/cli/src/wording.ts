import type { RuleDescription } from 'slidegate'
import { DAY_MS } from '../../internal/src/duration.js'
import { unicodeEscape } from '../../internal/src/unicode-escape.js'

const UNITS: readonly [ms: number, name: Intl.RelativeTimeFormatUnit][] = [
  [DAY_MS, 'day'],
  [3_600_000, 'hour'],
  [60_000, 'minute'],
  [1000, 'second'],
]

/**
 * Control characters, line separators and the marks that reorder text, as escapes. A terminal must not act on them,
 * and one id must not pass for another.
 */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, unicodeEscape)
}

export function figure(value: number): string {
  return value.toLocaleString('en')
}

/** '1 request', '2,000 requests'. */
export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? '' : 's'}`
}

/** In the largest unit that divides it: '1 minute', '90 seconds'. */
export function span(ms: number): string {
  const [unitMs, name] = UNITS.find(([unitMs]) => ms % unitMs === 0) ?? [1, 'millisecond']
  return counted(ms / unitMs, name)
}

/** 'in 5 minutes', '2 hours ago'. With `numeric: 'auto'`, '0 seconds ago' is 'now'. */
export function fromNow(unixMs: number, options?: Intl.RelativeTimeFormatOptions): string {
  const ms = unixMs - Date.now()
  const [unitMs, name] = UNITS.find(([unitMs]) => Math.abs(ms) >= 1.5 * unitMs) ?? [1000, 'second']
  return new Intl.RelativeTimeFormat('en', options).format(Math.round(ms / unitMs), name)
}

export function utc(unixMs: number): string {
  return `${new Date(unixMs).toISOString().slice(0, 19).replace('T', ' ')} UTC`
}

/** What a rule's number is measured over: 'per minute', 'per 2 minutes', 'at once'. */
export function measure({ windowMs, period }: Pick<RuleDescription, 'windowMs' | 'period'>): string {
  if (period) return `per calendar ${period}`
  return windowMs ? `per ${span(windowMs).replace(/^1 /, '')}` : 'at once'
}

export function rate(rule: Pick<RuleDescription, 'limit' | 'windowMs' | 'period'>): string {
  return `${typeof rule.limit === 'number' ? figure(rule.limit) : 'Varies,'} ${measure(rule)}`
}

export function listed(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items)
}
