// Entries of the list that the config has left behind.

import { digest } from '../../../internal/src/digest.js'
import { readAddress } from '../engine/address.js'
import { subjectUnder } from '../engine/charges.js'
import type { Control, OverrideSubject } from '../engine/controls/control.js'
import { bucketName, hasPlan } from '../engine/controls/controls.js'
import type { Setup } from '../engine/setup.js'
import type { Visit } from '../engine/visit.js'
import { isId } from '../rules/id.js'
import type { CompiledRule } from '../rules/rule.js'
import { findRule } from '../rules/rule-list.js'

/** Whether the entry still reaches whom it was made for. */
export function isUsed(
  entry: Control,
  rules: readonly CompiledRule[],
  { ipv6Prefix, defer }: Setup,
): boolean {
  if (!('rule' in entry)) return true
  const rule = findRule(rules, entry.rule)
  if (!rule) return false
  if (entry.kind === 'limit') return hasPlan(rule, entry.plan)
  const { ip, caller, key } = entry.subject
  // A bucket cannot be named again from the digest of its key.
  if (key !== undefined) return rule.by.includes('key')
  const address = ip === undefined ? undefined : readAddress(ip, ipv6Prefix)
  const visit = { rules, ip, address, caller: typeof caller === 'string' ? { id: caller } : caller, defer }
  return bucketName(rule, subjectUnder(rule, visit)) === entry.bucket
}

/** Whether the visit has every part of an override's subject. Its key may be the digest that the list shows. */
export function isNamedBy(visit: Visit, { ip, caller, pool, key }: OverrideSubject): boolean {
  const ownPool = pool ?? (typeof caller === 'object' ? caller.pool : undefined)
  const ownId = typeof caller === 'object' ? caller.id : caller
  const isPool = ownPool !== undefined && isId(visit.caller?.pool) && ownPool === `${visit.caller.pool}`
  const isCaller =
    pool === undefined && visit.caller !== undefined && !visit.isPool && ownId === `${visit.caller.id}`
  return (
    (ownId === undefined || isPool || isCaller) &&
    (ip === undefined || ip === visit.ip) &&
    (key === undefined || (visit.key !== undefined && [visit.key, digest(`${visit.key}`)].includes(key)))
  )
}
