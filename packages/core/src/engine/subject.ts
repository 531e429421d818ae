import { checkKeys, invalid, isRecord, listOf, misplaced } from '../../../internal/src/check.js'
import { amended, asCaller, type Caller, checkCaller } from '../rules/caller.js'
import { type Id, isId, isNothing } from '../rules/id.js'
import type { CompiledRule } from '../rules/rule.js'
import { type Address, readAddress, readRange, UNKNOWN } from './address.js'
import type { Setup } from './setup.js'
import type { Visit } from './visit.js'

/** Whose buckets are meant. A `by: 'all'` rule needs none of these. */
export interface Subject {
  /** An address: under a `by: 'ip'` rule, or in place of a missing caller or key. */
  ip?: string | undefined
  /** A caller as `identify` gives it. With the option `lookup`, its id is enough. */
  caller?: Caller | Id | null | undefined
  /** A pool, by its id or with what its members have in common. Beside `caller`, it is that caller's pool. */
  pool?: Omit<Caller, 'pool'> | Id | null | undefined
  /** The key, or what the rule's `by` function returns. If `by` lists several functions, a list of what they return. */
  key?: Id | readonly Id[] | null | undefined
}

/** Checks a subject's fields, and makes it a visit under `rules`. */
export function readSubject(
  subject: Subject,
  rules: readonly CompiledRule[],
  { ipv6Prefix, defer }: Setup,
): Visit {
  checkKeys('the subject', subject, ['ip', 'caller', 'pool', 'key'])
  const { ip, key } = subject
  const address = typeof ip === 'string' ? readClient(ip, ipv6Prefix) : undefined
  if (ip !== undefined && ip !== UNKNOWN && !address) throw invalid('subject.ip', ip, 'Pass an IP address')
  const keys = isNothing(key) ? undefined : listOf<unknown>(key)
  if (keys && !keys.every(isId)) throw misplaced('subject.key', key, 'Pass text or a number')
  const caller = readCaller('caller', subject.caller)
  const pool = readCaller('pool', subject.pool)
  const written = caller ? subject.caller : subject.pool
  return {
    rules,
    ip: address?.text ?? ip,
    address,
    caller: pool ? { ...amended(pool, caller ?? {}), pool: pool.id } : caller,
    key: keys?.length === 1 ? String(keys[0]) : keys?.map(String),
    isPool: !caller && pool !== undefined,
    known: asCaller(written) === written ? undefined : 'id',
    defer,
  }
}

/** An address, or an IPv6 client's prefix, as activity names it. */
function readClient(written: string, ipv6Prefix: number): Address | undefined {
  if (!written.includes('/')) return readAddress(written, ipv6Prefix)
  const { address, bits } = readRange(written, ipv6Prefix) ?? {}
  return address?.group.endsWith(`/${bits}`) ? address : undefined
}

function readCaller(field: 'caller' | 'pool', written: Subject['caller']): Caller | undefined {
  const given = asCaller(written) ?? undefined
  if (given !== undefined && !(isRecord(given) && isId(given.id)))
    throw invalid(`subject.${field}`, given, 'Pass an id, or { id, plan?, pool?, limits? }')
  return checkCaller('the subject', given)
}

/** Whether the visit names a bucket under the rule. Its address stands in for a missing caller or key. */
export function isComplete({ by }: CompiledRule, { ip, caller, key, isPool }: Visit): boolean {
  for (const kind of by) {
    const isNamed = kind === 'key' ? key !== undefined : kind === 'all' || (kind !== 'ip' && caller)
    if ((!isNamed && ip === undefined) || (isPool && kind === 'caller')) return false
  }
  return true
}

/** Returns the visit, or throws if it names no bucket under one of its rules. */
export function checkComplete<V extends Visit>(visit: V): V {
  for (const rule of visit.rules) if (!isComplete(rule, visit)) throw incomplete(rule)
  return visit
}

function incomplete(rule: CompiledRule): TypeError {
  const kinds = rule.by
  const fields = new Set(kinds.map((kind) => (kind === 'pool' ? 'caller' : kind)))
  return new TypeError(
    `slidegate: rule '${rule.quota.name}' counts by ${kinds.join(' and ')}. Pass { ${[...fields].join(', ')} } as the subject.`,
  )
}
