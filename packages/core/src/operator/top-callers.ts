import { checkCount, checkKeys, type WholeNumber } from '../../../internal/src/check.js'
import { detach } from '../../../internal/src/detach.js'
import { checkDuration, type Duration } from '../../../internal/src/duration.js'
import { Counts } from '../engine/activity/counts.js'
import { IPV6_PREFIX, readAddress } from '../engine/address.js'
import type { RateLimitEvent } from '../engine/events.js'

export interface TopCallersOptions {
  /**
   * How far back the lists look. Counts leave in steps of a fifth of it.
   * @default '5m'
   */
  window?: Duration | undefined
  /**
   * The most callers in each list.
   * @default 100
   */
  size?: WholeNumber | undefined
}

/** Either a caller, or the latest address of a client that has none. */
export interface TopCaller {
  callerId?: string
  ip?: string
  /** Never more than the true number. */
  count: number
}

export interface TopCallers {
  (event: RateLimitEvent): void
  /** For each rule that events have named: who made the most requests, and who was refused most. */
  list(): { rule: string; heaviest: TopCaller[]; mostRefused: TopCaller[] }[]
}

const STEPS = 5
/** How many callers are tracked for each that is listed. */
const SPARE = 10

/** One fifth of the window, by rule. A client with no caller has its latest address as its note. */
type Fifth = Map<string, Record<'heaviest' | 'mostRefused', Counts<string>>>

/**
 * An `onEvent` listener that finds this process's heaviest and most refused callers, in bounded memory.
 * @example const top = topCallers(); rateLimit({ ...policy, onEvent: top }); top.list()
 */
export function topCallers(options: TopCallersOptions = {}): TopCallers {
  checkKeys('the options of topCallers', options, ['window', 'size'])
  const stepMs = checkDuration('window', options.window ?? '5m') / STEPS
  const size = checkCount('size', options.size ?? 100, 1)
  const steps = new Map<number, Fifth>()
  const newCounts = () => new Counts<string>(size * SPARE)

  /** Forgets the steps that have left the window, and returns the one for now. */
  function advance(): Fifth {
    const current = Math.floor(Date.now() / stepMs)
    const step = steps.get(current)
    if (step) return step
    for (const index of steps.keys()) if (index < current - STEPS || index > current) steps.delete(index)
    steps.set(current, new Map())
    return advance()
  }

  function listener(event: RateLimitEvent): void {
    if (event.type !== 'allowed' && event.type !== 'refused' && event.type !== 'shadow-refused') return
    if ((event.callerId ?? event.ip) === undefined) return
    const step = advance()
    const counts = step.get(event.rule) ?? { heaviest: newCounts(), mostRefused: newCounts() }
    step.set(event.rule, counts)
    const ip = event.callerId === undefined ? detach(event.ip ?? '') : undefined
    const name = ip
      ? `ip ${readAddress(ip, event.ipv6Prefix ?? IPV6_PREFIX)?.group ?? ip}`
      : `id ${event.callerId}`
    counts.heaviest.add(name, 1, ip)
    if (event.type !== 'allowed') counts.mostRefused.add(name, 1, ip)
  }

  function list(): ReturnType<TopCallers['list']> {
    advance()
    const all = [...steps.values()]
    function top(rule: string, kind: 'heaviest' | 'mostRefused'): TopCaller[] {
      const sum = new Counts<string>(Number.POSITIVE_INFINITY)
      for (const step of all) sum.addAll(step.get(rule)?.[kind] ?? [])
      return sum
        .top(size)
        .map(([name, count, ip]) => (ip ? { ip, count } : { callerId: name.slice(3), count }))
    }
    return [...new Set(all.flatMap((step) => [...step.keys()]))].map((rule) => ({
      rule,
      heaviest: top(rule, 'heaviest'),
      mostRefused: top(rule, 'mostRefused'),
    }))
  }

  return Object.assign(listener, { list })
}
