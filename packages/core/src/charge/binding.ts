import { countsSlots, NO_LIMIT } from '../../../internal/src/counting.js'
import type { Charge, Charges } from './charge.js'

/** The charge that speaks for a visit: a refusal if there is one, or else the tightest. Never a shadow rule's. */
export function bindingCharge(charges: Charges): Charge | undefined {
  let binding: Charge | undefined
  for (const charge of charges)
    if (!charge.quota.shadow) binding = binding ? tighter(binding, charge) : charge
  return binding
}

/** The one with the longer wait, or else the window that will stop the caller first, and then the later reset. */
export function tighter(first: Charge, second: Charge): Charge {
  const { decision: a } = first
  const { decision: b } = second
  if (a.allowed !== b.allowed) return a.allowed ? second : first
  if (a.retryAfterMs !== b.retryAfterMs) return a.retryAfterMs > b.retryAfterMs ? first : second
  if ((first.limit === NO_LIMIT) !== (second.limit === NO_LIMIT))
    return first.limit === NO_LIMIT ? second : first
  if (countsSlots(a) !== countsSlots(b)) return countsSlots(a) ? second : first
  // A rule under which this request is free will never stop requests like it.
  const isFree = first.cost === 0
  if (isFree !== (second.cost === 0)) return isFree ? second : first
  const lead = requestsLeft(first) - requestsLeft(second) || b.resetAt - a.resetAt
  return lead > 0 ? second : first
}

const requestsLeft = ({ decision, cost }: Charge) => Math.floor(decision.remaining / (cost || 1))
