// How activity names who a request was from: `pool:acme`, or a JSON list of several such names. Names are stored.

import { LONGEST_ID } from '../../../../internal/src/activity.js'
import { digest } from '../../../../internal/src/digest.js'
import { isId } from '../../rules/id.js'
import type { Kind } from '../../rules/quota.js'
import type { Visit } from '../visit.js'

/** An IPv6 client's `ip` is its prefix. Under a rule that counts by several parts, there is a field for each. */
export interface ActivitySubject {
  pool?: string
  caller?: string
  ip?: string
}

const PARTS = ['pool', 'caller', 'ip'] as const

/** The name of what the rule counts by. A key is never named: under a rule by key alone, or by all, the caller is. */
export function nameOf(by: readonly Kind[], visit: Visit): string | undefined {
  if (by.length === 1) return partOf(by[0] as Kind, visit)
  const kinds = by.filter((kind) => kind !== 'key')
  return joined(kinds.length > 0 ? kinds : ['caller'], visit)
}

/**
 * A refusal also names the caller and its pool, so that `explain` finds it by any of them. One by pool alone is all the
 * members'. A ban's refusal names every part.
 */
export function refusedNameOf(by: readonly Kind[], visit: Visit, isBan: boolean): string | undefined {
  if (isBan) return joined(PARTS, visit)
  const addsNothing = !visit.caller || by[0] === 'pool' || (by[0] !== 'ip' && !isId(visit.caller.pool))
  return by.length === 1 && addsNothing ? nameOf(by, visit) : joined([...by, 'caller', 'pool'], visit)
}

/** The visit, as activity would name it. */
export const subjectOf = (visit: Visit): ActivitySubject => subjectIn(joined(PARTS, visit) ?? '[]')

const partsIn = (name: string): string[] => (name[0] === '[' ? JSON.parse(name) : [name])

export function subjectIn(name: string): ActivitySubject {
  return Object.fromEntries(partsIn(name).map((part) => part.split(/:(.*)/s, 2)))
}

function joined(kinds: readonly Kind[], visit: Visit): string | undefined {
  const parts = [...new Set(kinds.map((kind) => partOf(kind, visit)))].filter(Boolean)
  return parts.length > 1 ? JSON.stringify(parts) : parts[0]
}

function partOf(kind: Kind, { caller, address, ip, isBareKey, isPool }: Visit): string | undefined {
  if (kind === 'pool' && isId(caller?.pool)) return `pool:${shortened(`${caller.pool}`)}`
  if (kind !== 'ip' && caller && !isBareKey && !isPool) return `caller:${shortened(`${caller.id}`)}`
  return ip && `ip:${address?.group ?? ip}`
}

function shortened(id: string): string {
  return id.length > LONGEST_ID ? `${id.slice(0, 100)}…${digest(id)}` : id
}
