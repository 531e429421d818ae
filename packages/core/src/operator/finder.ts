import { isCut } from '../../../internal/src/activity.js'
import type { Charges } from '../charge/charge.js'
import { followsBillingDay } from '../engine/charges.js'
import type { Engine } from '../engine/engine.js'
import type { Setup } from '../engine/setup.js'
import type { FindValues } from '../engine/stages.js'
import { isComplete } from '../engine/subject.js'
import type { Visit } from '../engine/visit.js'
import { amended, type Caller, checkCaller } from '../rules/caller.js'
import { isId } from '../rules/id.js'
import type { CompiledRule } from '../rules/rule.js'

/** The subject does not say enough for an answer that is sure to be right. */
export class MissingPartError extends TypeError {
  readonly missing: 'caller' | 'pool' | 'billingDay' | 'limits'

  constructor(missing: MissingPartError['missing'], message: string, options?: ErrorOptions) {
    super(`slidegate: ${message}`, options)
    this.missing = missing
  }
}

const BILLING_DAYS = Array.from({ length: 31 }, (_, i) => i + 1)

const isByPool = ({ by }: CompiledRule) => by.includes('pool')

/** One `lookup` often serves both kinds of id. So what it gives for an id of the other kind is not the subject. */
function isFound({ caller, isPool }: Visit, found: Caller | undefined): boolean {
  if (!found) return false
  const [id, pool] = [`${caller?.id}`, isId(found.pool) ? `${found.pool}` : undefined]
  return isPool ? (pool ?? id) === id : `${found.id}` === id || pool !== id
}

export type Finder = ReturnType<typeof createFinder>

/** Finds what a subject leaves unsaid: from the app's `lookup`, or else from the buckets that are in use. */
export function createFinder(
  engine: Engine,
  rules: readonly CompiledRule[],
  { lookup, clock, defer }: Setup,
) {
  /** Whether each visit's bucket has hits, or has been reset, whatever its limit. In an outage, each counts as used. */
  async function tracesOf(
    rule: CompiledRule,
    visits: readonly Visit[],
  ): Promise<('used' | 'reset' | undefined)[]> {
    const now = clock.now()
    const charges = visits.map((visit) => engine.chargeOf(rule, visit, now).again(1, 1))
    return (await engine.decider.decide(charges, 'peek', defer, now)).map(({ verdict, decision }) =>
      verdict.refusal || decision.degraded ? 'used' : verdict.generation ? 'reset' : undefined,
    )
  }

  /** The visit with its caller or pool as `lookup` has it. What the subject itself says wins. */
  async function lookUp(visit: Visit): Promise<Visit> {
    const { caller, isPool } = visit
    if (!lookup || !caller || visit.known === 'all') return visit
    const id = `${caller.id}`
    const found = checkCaller('lookup', await lookup(isPool ? { pool: id } : { caller: id }))
    if (!found) return visit
    const isIdOnly = visit.known === 'id' && !isId(caller.pool)
    // `found` is the copy's prototype, so that a rule's functions can still read any other getters that it has.
    const merged: Caller = isIdOnly
      ? found
      : Object.setPrototypeOf({ ...amended(found, caller), id: found.id }, found)
    return { ...visit, caller: merged, found, known: 'all', isBareKey: false }
  }

  /** The same, but an id that `lookup` does not know is an error: an operator may have mistyped it. */
  async function lookUpOrThrow(given: Visit): Promise<Visit> {
    if (given.caller && isCut(`${given.caller.id}`))
      throw new TypeError(
        'slidegate: this is only the start of a long id, as activity lists it. Pass the whole id.',
      )
    const visit = await lookUp(given)
    if (!lookup || given.known !== 'id' || given.isBareKey || isFound(given, visit.found)) return visit
    const [kind, other] = given.isPool ? ['pool', 'caller'] : ['caller', 'pool']
    throw new TypeError(
      `slidegate: lookup found no such ${kind}. Check the id, and that it is not a ${other}'s.`,
    )
  }

  /** A month is counted apart for each billing day, so the day is the one whose bucket is in use. */
  async function withBillingDay(rule: CompiledRule, visit: Visit): Promise<Visit> {
    const { caller } = visit
    if (!caller || caller.billingDay !== undefined || !followsBillingDay(rule)) return visit
    const on = (billingDay: number) => ({ ...visit, caller: amended(caller, { billingDay }) })
    const traces = await tracesOf(rule, BILLING_DAYS.map(on))
    const daysWith = (trace: string) => BILLING_DAYS.filter((_, i) => traces[i] === trace)
    const used = daysWith('used')
    const day = used[0] ?? daysWith('reset').at(-1) ?? 1
    if (day === 1) return visit
    if (used.length <= 1) return on(day)
    throw new MissingPartError(
      'billingDay',
      `rule '${rule.quota.name}' has counts for this subject under the billing days ${used.join(' and ')}. Pass its billingDay, or add the option lookup.`,
    )
  }

  /** Under a rule by pool, only a caller that is in no pool uses a bucket of its own. */
  async function isInNoPool(visit: Visit): Promise<boolean> {
    for (const rule of rules) {
      if (!isByPool(rule) || !isComplete(rule, visit)) continue
      const [trace] = await tracesOf(rule, [await withBillingDay(rule, visit)])
      if (trace) return true
    }
    return false
  }

  /** Throws if the caller is only an id, and may be in a pool that one of the visit's rules counts by. */
  async function checkPool(visit: Visit): Promise<void> {
    const rule = visit.rules.find(isByPool)
    // A call with a bare key has no pool, and is counted in the key's own bucket.
    if (!rule || visit.known !== 'id' || visit.isBareKey || isId(visit.caller?.pool)) return
    if (await isInNoPool(visit)) return
    throw new MissingPartError(
      'pool',
      `rule '${rule.quota.name}' counts by pool, and an id does not say which. Pass { pool }, or { caller: { id } } for a caller in no pool, or add the option lookup.`,
    )
  }

  /** The visit whose buckets are those that the subject's requests use. */
  async function locate(visit: Visit): Promise<Visit> {
    if (visit.known === 'all') return visit
    await checkPool(visit)
    let located = visit
    for (const rule of visit.rules) located = await withBillingDay(rule, located)
    return located
  }

  /** Peeks at the buckets that `locate` would find. A bucket that is in use needs no search, so most peeks ask once. */
  async function peek(visit: Visit, findValues?: FindValues<Visit>): Promise<Charges> {
    const charges = await engine.peek(visit, findValues)
    const inUse = charges.filter(({ decision }) => decision.used > 0).map(({ rule }) => rule)
    const { caller } = await locate({ ...visit, rules: visit.rules.filter((rule) => !inUse.includes(rule)) })
    return caller === visit.caller ? charges : engine.peek({ ...visit, caller }, findValues)
  }

  return { lookUp, lookUpOrThrow, checkPool, locate, peek }
}
