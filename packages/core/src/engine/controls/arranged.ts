import { toLimit } from '../../rules/caller.js'
import type { StoredControl } from '../../seam/control-store.js'
import { Bans, setOrDelete } from './bans.js'
import { type Control, type OwnPeriod, type Target, targetOf } from './control.js'

/** What an override or a changed limit does. It has a `limit`, or else `add`. */
export interface Effect {
  readonly limit?: number
  readonly add?: number
  /** On the store's clock. */
  readonly endsAt: number
  readonly period?: OwnPeriod | undefined
}

/** By rule, and then by `Key`. A rule with none has no entry. */
type ByRule<Key> = Map<string, Map<Key, Effect>>

/** The list, arranged for a request's questions. Times are on the store's clock. */
export class ArrangedList {
  /** By bucket. */
  readonly overrides: ByRule<string> = new Map()
  /** By plan, or null for the rule's own. */
  readonly limits: ByRule<string | null> = new Map()
  readonly bans = new Bans()

  add({ text, expiresAt }: StoredControl): void {
    const control: Control = JSON.parse(text)
    const endsAt = expiresAt ?? Infinity
    if (control.kind === 'addition')
      this.#set(targetOf(control), { add: control.add, endsAt, period: control.period })
    else this.#set(control, 'limit' in control ? { limit: toLimit(control.limit), endsAt } : { endsAt })
  }

  remove(target: Target): void {
    this.#set(target, undefined)
  }

  /** A kind that a later release has added is passed over. */
  #set(target: Target, effect: Effect | undefined): void {
    if (target.kind === 'ban' || target.kind === 'pool-ban') this.bans.set(target.subject, effect?.endsAt)
    if (target.kind === 'override') setUnder(this.overrides, target.rule, target.bucket, effect)
    if (target.kind === 'limit') setUnder(this.limits, target.rule, target.plan, effect)
  }
}

function setUnder<Key>(all: ByRule<Key>, rule: string, key: Key, effect: Effect | undefined): void {
  const effects = all.get(rule) ?? new Map()
  setOrDelete(effects, key, effect)
  setOrDelete(all, rule, effects.size > 0 ? effects : undefined)
}
