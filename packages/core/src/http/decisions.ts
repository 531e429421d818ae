import { type Decision, type Ruling, tighter, toDecision } from '../decision.js'
import type { DecisionEvent, Reporter } from '../events.js'
import { NONE, plus } from '../list.js'
import { admits } from '../store.js'
import type { Bill, Item } from './bill.js'

/** A request's rulings, sorted by who is to hear of them. */
export interface Decisions {
  admitted: boolean
  /** The tightest, shadow rules aside. */
  binding: Decision | undefined
  /** Those that the headers may show. */
  visible: readonly Decision[]
  shadowed: readonly Decision[]
}

export function toDecisions<Native>(
  { items }: Bill<Native>,
  rulings: readonly Ruling[],
  now: number,
): Decisions {
  const sorted: Decisions = {
    admitted: admits(items, rulings),
    binding: undefined,
    visible: NONE,
    shadowed: NONE,
  }
  const degraded = rulings.some(isDegraded)
  for (let i = 0; i < items.length; i++) {
    const item = items[i] as Item<Native>
    const ruling = rulings[i] as Ruling
    const decision = toDecision(item, ruling, sorted.admitted, now)
    decision.degraded = degraded
    if (item.quota.shadow) sorted.shadowed = plus(sorted.shadowed, decision)
    else sorted.binding = tighter(sorted.binding, decision)
    // Under 'allow' and 'refuse', an outage leaves no true numbers to show.
    const counted = !ruling.degraded || item.quota.onStoreFailure === 'local'
    if (item.rule.headers && counted) sorted.visible = plus(sorted.visible, decision)
  }
  return sorted
}

const isDegraded = (ruling: Ruling) => ruling.degraded

export function report<Native>(
  reporter: Reporter,
  { caller, request }: Bill<Native>,
  decisions: Decisions,
): void {
  const emit = (type: DecisionEvent['type'], decision: Decision) =>
    reporter.emit({
      type,
      rule: decision.rule,
      decision: { ...decision },
      callerId: caller && String(caller.id),
      ip: request.ip,
    })
  const { admitted, shadowed } = decisions
  for (const decision of shadowed) if (!decision.allowed) emit('shadow-refused', decision)
  const binding = decisions.binding ?? (shadowed.every(({ allowed }) => allowed) ? shadowed[0] : undefined)
  if (binding) emit(admitted ? 'allowed' : 'refused', binding)
}
