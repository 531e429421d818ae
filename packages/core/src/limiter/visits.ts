import { invalid, isRecord } from '../../../internal/src/check.js'
import type { Setup } from '../engine/setup.js'
import { readSubject, type Subject } from '../engine/subject.js'
import type { Visit } from '../engine/visit.js'
import { asCaller, type Caller, checkCaller } from '../rules/caller.js'
import { type Id, isId } from '../rules/id.js'
import type { CompiledRule } from '../rules/rule.js'

/** Who a call is from. A bare key, or a caller's id, serves under rules by key and by caller alike. */
export type Who = Id | Caller | Subject

/**
 * Returns a function that reads who a call is from. `hasDefaultBy` is true for one inline rule with no `by`: that
 * rule counts a subject's key or its caller, whichever the subject has.
 */
export function createVisits(setup: Setup, hasDefaultBy: boolean) {
  const fromCaller = (caller: Caller, isBareKey: boolean, rules: readonly CompiledRule[]): Visit => ({
    rules,
    ip: undefined,
    address: undefined,
    caller,
    key: `${caller.id}`,
    isBareKey,
    known: isBareKey ? 'id' : 'all',
    costs: undefined,
    defer: setup.defer,
  })

  return function visitOf(who: Who | undefined, rules: readonly CompiledRule[]): Visit {
    if (typeof who === 'string' && who !== '') return fromCaller({ id: who }, true, rules)
    const given = asCaller(who)
    if (isRecord(given) && isId(given.id))
      return fromCaller(checkCaller('this call', given) as Caller, given !== who, rules)
    if (!isRecord(who) || 'id' in who || Symbol.toStringTag in who)
      throw invalid(
        'key',
        who,
        'Pass text that is not empty, a number, a caller { id, plan?, pool?, limits? } or a subject { ip?, caller?, pool?, key? }',
      )

    const visit = readSubject(who, rules, setup)
    if (!hasDefaultBy) return visit
    const { caller, key } = visit
    if (caller && !visit.isPool) return { ...visit, key: key ?? `${caller.id}` }
    return key && !caller && rules[0]?.by[0] === 'caller'
      ? { ...visit, caller: { id: `${key}` }, isBareKey: true, known: 'id' }
      : visit
  }
}
