import type { Activity, RuleDescription } from 'slidegate'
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

/** An id as `printable` text, in which no space can be overlooked, and nothing is invisible. */
export function idText(id: string): string {
  return printable(id)
    .replace(/^ +| +$| {2,}/g, (spaces) => '␣'.repeat(spaces.length))
    .replace(/[^\S ]|\p{Cf}/gu, (sign) => sign.split('').map(unicodeEscape).join(''))
}

/** How many addresses a CIDR has, in words. Undefined for one that is no wider than a large organisation's. */
export function widthText(range: string): string | undefined {
  const isIpv6 = range.includes(':')
  const bits = Number(range.split('/')[1] ?? 128)
  if (bits >= (isIpv6 ? 32 : 16)) return undefined
  const share = bits === 0 ? 'all' : `1 in ${figure(2 ** bits)} of all`
  return isIpv6
    ? `${share} IPv6 addresses`
    : `${figure(2 ** (32 - bits))} addresses, which is ${share} in IPv4`
}

export const NOT_SEEN = 'Nothing is on record for exactly this'

/** '3 over a limit and 25 banned', leaving out the causes that refused none. */
export function causesText(refusals: Activity['refusals']): string {
  const words = {
    limit: 'over a limit',
    banned: 'banned',
    unavailable: 'while the store was down',
    preflight: 'over the limit on preflights',
  }
  const causes = Object.keys(words) as (keyof typeof words)[]
  return listed(
    causes.flatMap((cause) => (refusals[cause] > 0 ? `${figure(refusals[cause])} ${words[cause]}` : [])),
  )
}

export const totalOf = (refusals: Activity['refusals']): number =>
  Object.values(refusals).reduce((sum, count) => sum + count)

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
