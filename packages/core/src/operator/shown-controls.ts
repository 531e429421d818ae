// The list's entries as users see them.

import { digest } from '../../../internal/src/digest.js'
import { UNKNOWN } from '../engine/address.js'
import {
  type BanSubject,
  type Control,
  isOverride,
  type OverrideSubject,
} from '../engine/controls/control.js'
import type { Visit } from '../engine/visit.js'
import type { Allowance } from '../rules/caller.js'
import { isId } from '../rules/id.js'
import type { CompiledRule } from '../rules/rule.js'

interface Shown {
  note: string | null
  /** Unix ms, or null for never. */
  expiresAt: number | null
}

export interface Ban extends Shown {
  subject: BanSubject
}

interface UnderRule extends Shown {
  rule: string
  /** Present if this limiter has no such rule or plan, or the rule counts by something else. Another limiter may use it. */
  unused?: true
}

/** It has the `limit` that it sets, or else what it `add`s. */
export type Override = UnderRule & { subject: OverrideSubject } & (
    | { limit: Allowance; add?: undefined }
    | { add: number; limit?: undefined }
  )

/** What `setLimit` has made a rule's or a plan's limit. */
export interface ChangedLimit extends UnderRule {
  /** Null for the rule's own limit. */
  plan: string | null
  limit: Allowance
}

export type Listed = Control & Shown

export function toBan(entry: Listed): Ban[] {
  if (entry.kind !== 'ban' && entry.kind !== 'pool-ban') return []
  return [{ subject: entry.subject, note: entry.note, expiresAt: entry.expiresAt }]
}

export function toOverride(entry: Listed, isUsed = true): Override[] {
  if (!isOverride(entry)) return []
  const { rule, note, expiresAt } = entry
  const subject = toListedSubject(entry.subject)
  const effect = entry.kind === 'addition' ? { add: entry.add } : { limit: entry.limit }
  return [{ rule, subject, ...effect, note, expiresAt, ...(!isUsed && { unused: true }) }]
}

export function toChangedLimit(entry: Listed, isUsed = true): ChangedLimit[] {
  if (entry.kind !== 'limit') return []
  const { rule, plan, limit, note, expiresAt } = entry
  return [{ rule, plan, limit, note, expiresAt, ...(!isUsed && { unused: true }) }]
}

/** The stored format has a pool in `caller` too, where it is never shown. */
export function toStore(shown: OverrideSubject): OverrideSubject {
  return shown.pool === undefined ? shown : { ...shown, caller: { id: shown.pool, pool: shown.pool } }
}

/** The reverse of `toStore`. */
export function toListedSubject(stored: OverrideSubject): OverrideSubject {
  const { caller, ...others } = stored
  return others.pool === undefined ? stored : others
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
export function toEventSubject(shown: OverrideSubject, visit: Visit): OverrideSubject {
  const { caller, ...others } = shown
  return visit.isBareKey && typeof caller === 'string' ? { ...others, key: digest(caller) } : shown
}
