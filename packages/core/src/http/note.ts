import type { Awaitable } from '../../../internal/src/awaitable.js'
import { bindingCharge } from '../charge/binding.js'
import type { Charges } from '../charge/charge.js'
import type { Decision } from '../charge/decision.js'
import type { CompiledRule } from '../rules/rule.js'
import type { Framework } from './framework.js'
import type { RequestVisit } from './who/visit.js'

/** What one middleware knows of a request. */
export interface Note<Native> {
  /** Undefined until the request has come to the middleware. */
  charges: Charges | undefined
  /** Who it is from, once the app's functions have been asked. */
  identified: Awaitable<RequestVisit<Native>> | undefined
}

/** Returns a function that gives a request's note. It is kept on the request, which is quicker than a WeakMap. */
export function createNotes<Native>(framework: Framework<Native>): (native: Native) => Note<Native> {
  const field = Symbol('slidegate')
  return (native) => {
    const state = (framework.stateOf?.(native) ?? native) as { [field]?: Note<Native> }
    const known = state?.[field]
    if (known) return known
    const note = { charges: undefined, identified: undefined }
    try {
      state[field] = note
    } catch {
      // A request that is no object, or is frozen, keeps no note.
    }
    return note
  }
}

/**
 * What still stands of the charges from an earlier pass of the request through the middleware: all, if that admitted
 * it. An admission leaves a decision on the request, unless only shadow rules applied.
 */
export function standingCharges<Native>(
  { charges = [] }: Note<Native>,
  earlier: Decision | undefined,
): Charges {
  const binding = bindingCharge(charges)
  return !binding || (binding.isAdmitted && earlier) ? charges : []
}

/** A middleware that is mounted twice on a request's way charges it once under each rule. */
export function stillToCharge<Native>(
  note: Note<Native>,
  earlier: Decision | undefined,
  rules: readonly CompiledRule[],
) {
  const charged = standingCharges(note, earlier).map(({ quota }) => quota.name)
  return rules.filter(({ quota }) => !charged.includes(quota.name))
}
