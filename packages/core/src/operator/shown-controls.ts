// The list's entries as users see them.

import { digest } from '../../../internal/src/digest.js'
import { UNKNOWN } from '../engine/address.js'
import type { BanSubject, Control, OverrideSubject } from '../engine/controls/control.js'
import type { Visit } from '../engine/visit.js'
import type { Allowance } from '../rules/caller.js'
import { isId } from '../rules/id.js'
import type { CompiledRule } from '../rules/rule.js'

export interface Ban {
  subject: BanSubject
  note: string | null
  /** Unix ms, or null for never. */
  expiresAt: number | null
}

export interface Override extends Omit<Ban, 'subject'> {
  rule: string
  subject: OverrideSubject
  limit: Allowance
}

type Listed = Control & Pick<Ban, 'expiresAt'>

/** For sorting: by when they lapse. */
export const soonestFirst = (a: Pick<Ban, 'expiresAt'>, b: Pick<Ban, 'expiresAt'>): number =>
  (a.expiresAt ?? Number.MAX_VALUE) - (b.expiresAt ?? Number.MAX_VALUE)

export function toBan(entry: Listed): Ban[] {
  if (entry.kind !== 'ban' && entry.kind !== 'pool-ban') return []
  return [{ subject: entry.subject, note: entry.note, expiresAt: entry.expiresAt }]
}

export function toOverride(entry: Listed): Override[] {
  if (entry.kind !== 'override') return []
  const { rule, limit, note, expiresAt } = entry
  const { caller, ...others } = entry.subject
  return [{ rule, subject: others.pool === undefined ? entry.subject : others, limit, note, expiresAt }]
}

/** Release 0.2.0 may share the store, and reads a pool only from `caller`. So it is stored there too, and never shown. */
export function toStore(shown: OverrideSubject): OverrideSubject {
  return shown.pool === undefined ? shown : { ...shown, caller: { id: shown.pool, pool: shown.pool } }
}

/** Only the parts that pick the bucket, so that the list does not show an override as narrower than it is. */
export function toShow({ by }: CompiledRule, { ip = UNKNOWN, caller, key, isPool }: Visit): OverrideSubject {
  const shown: OverrideSubject = {}
  for (const kind of by) {
    if (kind === 'pool' && isPool) shown.pool = `${caller?.pool}`
    else if (kind === 'pool' && caller && isId(caller.pool))
      shown.caller = { id: `${caller.id}`, pool: `${caller.pool}` }
    else if ((kind === 'pool' || kind === 'caller') && caller) shown.caller ??= `${caller.id}`
    else if (kind === 'key' && key !== undefined) shown.key = digest(`${key}`)
    else if (kind !== 'all') shown.ip = ip
  }
  return shown
}

/** A bare key may be a secret, so an event has its digest, even where a rule counts it as a caller's id. */
export function toEventSubject(rule: CompiledRule, visit: Visit): OverrideSubject {
  const shown = toShow(rule, visit)
  const { caller, ...others } = shown
  return visit.isBareKey && typeof caller === 'string' ? { ...others, key: digest(caller) } : shown
}
