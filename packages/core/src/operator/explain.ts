import { listOf } from '../../../internal/src/check.js'
import type { Decision } from '../charge/decision.js'
import { limitOf, subjectUnder } from '../engine/charges.js'
import { covers } from '../engine/controls/bans.js'
import { isOverride } from '../engine/controls/control.js'
import { bucketName } from '../engine/controls/controls.js'
import { isComplete } from '../engine/subject.js'
import type { Visit } from '../engine/visit.js'
import { isId } from '../rules/id.js'
import type { CompiledRule } from '../rules/rule.js'
import type { Past, Reader, RecentRefusals } from './activity.js'
import type { ControlList } from './control-list.js'
import type { ControlParts } from './control-parts.js'
import { MissingPartError } from './finder.js'
import { type Ban, type Override, toBan, toOverride } from './shown-controls.js'

/** Something that the subject does not say, and on which its next request depends. */
export interface Doubt {
  /** Absent for a ban. */
  rule?: string
  /**
   * - `'subject'`: the rule goes by a caller or a key, and which is not known.
   * - `'plan'`: the caller's plan, or its own limit, is not known.
   * - `'limit'`, `'cost'`: that depends on the request.
   * - `'scope'`: the rule refuses, but applies only to some requests.
   * - `'ban'`: one stands on an address, a caller or a pool, and the subject does not name its own.
   */
  about: 'subject' | 'plan' | 'limit' | 'cost' | 'scope' | 'ban'
}

export interface Explanation {
  /** Whether anything is on record for exactly this subject: a count, a refusal, a control, or that `lookup` found it. */
  seen: boolean
  /** As `peek` gives them, under each rule that the subject names a bucket of. */
  decisions: Decision[]
  /** The longest ban that covers the subject. */
  ban: Ban | null
  overrides: Override[]
  /** With `activity`: those of the last day, the latest first. A pool's include its members'. */
  refusals: RecentRefusals[]
  /** Present if some rules need more than the subject says. */
  leftOut?: { rule: string; missing: MissingPartError['missing']; message: string }[]
  /** Present if the next request may fare otherwise than `decisions` say, even under those rules. */
  doubts?: Doubt[]
  /** Present if `lookup` gave the caller under another id, which is the one that is meant. */
  foundAs?: string
  /** Present if the address is in `exemptIps`, so that no rule or ban applies. */
  exempt?: true
}

const NO_PAST: Past = { refusals: [], isNamed: false, weighted: [], personal: [] }

/** Returns the method `explain`. */
export function createExplain<Who>(
  { engine, rules, front, finder }: Omit<ControlParts<Who>, 'controls'>,
  list: ControlList | undefined,
  reader: Reader | undefined,
  decisionUnder: (rule: CompiledRule, visit: Visit) => Promise<Decision>,
) {
  const decisionOrGap = (rule: CompiledRule, visit: Visit) =>
    decisionUnder(rule, visit).catch((error) =>
      error instanceof MissingPartError ? error : Promise.reject(error),
    )

  function doubtsUnder(
    rule: CompiledRule,
    visit: Visit,
    decision: Decision,
    override: Override | undefined,
    past: Past,
  ): Doubt[] {
    const isLimitOpen = override?.limit === undefined
    const hasPlans = [...(rule.plans?.keys() ?? [])].some((plan) => plan !== 'anonymous')
    // Only activity can show that no caller has a limit of its own.
    const mayHaveOwn = reader ? past.personal.includes(rule) : !visit.isBareKey
    // A key that one rule's function gave need not be what another's gives.
    const isKeyUntried = rule.key !== undefined && decision.used === 0 && decision.allowed && !override
    const costVaries = typeof rule.cost === 'function' || (rule.cost === 1 && past.weighted.includes(rule))
    const doubts = {
      subject: isKeyUntried || lacksPart(isLimitOpen ? rule : { ...rule, plans: undefined }, visit),
      plan:
        isLimitOpen &&
        (hasPlans || mayHaveOwn) &&
        visit.known === 'id' &&
        visit.caller !== undefined &&
        front.identifies,
      limit: isLimitOpen && limitOf(rule, visit.caller, engine.controls) === undefined,
      cost: costVaries && Number.isFinite(decision.limit),
      scope: !decision.allowed && (rule.matches ?? rule.skip) !== undefined,
    }
    return (Object.keys(doubts) as (keyof typeof doubts)[]).flatMap((about) =>
      doubts[about] ? { rule: decision.rule, about } : [],
    )
  }

  return async function explain(who: Who): Promise<Explanation> {
    const given = front.visitOf(who, rules)
    const visit = await finder.lookUpOrThrow(given)
    if (visit.ip === undefined && !visit.caller && visit.key === undefined)
      throw new TypeError('slidegate: explain needs a subject. Pass { caller }, { pool }, { ip } or { key }.')
    if (visit.isExempt)
      return { seen: true, decisions: [], ban: null, overrides: [], refusals: [], exempt: true }

    const named = rules.filter((rule) => isComplete(rule, visit) && takesKeys(rule, visit))
    const [standings, entries = [], past = NO_PAST] = await Promise.all([
      Promise.all(named.map((rule) => decisionOrGap(rule, visit))),
      list?.entries(),
      reader?.pastOf(visit),
    ])
    const bans = entries.flatMap(toBan)
    const ban = bans.findLast(({ subject }) => covers(subject, visit)) ?? null
    const isVouchedFor = visit.isPool ? isId(visit.found?.pool) : visit.found !== undefined
    const explanation: Explanation = {
      seen: isVouchedFor || ban !== null || past.isNamed,
      decisions: [],
      ban,
      overrides: [],
      refusals: past.refusals,
    }
    const leftOut: Explanation['leftOut'] = []
    const doubts: Doubt[] = []

    for (const [i, rule] of named.entries()) {
      const { name, shadow } = rule.quota
      const standing = standings[i] as Decision | MissingPartError
      const bucket = bucketName(rule, subjectUnder(rule, visit))
      const [override] = entries.flatMap((entry) =>
        isOverride(entry) && entry.rule === name && entry.bucket === bucket ? toOverride(entry) : [],
      )
      if (override) explanation.overrides.push(override)
      const decision =
        standing instanceof MissingPartError || override
          ? standing
          : unlessGuessed(standing, rule, visit, past)
      const isOwn = isOwnBucket(rule, visit)
      explanation.seen ||= isOwn && override !== undefined
      if (decision instanceof MissingPartError) {
        leftOut.push({ rule: name, missing: decision.missing, message: decision.message })
        continue
      }
      explanation.seen ||= isOwn && (decision.used > 0 || decision.reason === 'blocked')
      explanation.decisions.push(decision)
      if (!shadow) doubts.push(...doubtsUnder(rule, visit, decision, override, past))
    }

    if (!ban && bans.some((other) => (other.subject.ip || front.identifies) && mayReach(other, visit)))
      doubts.push({ about: 'ban' })
    const foundAs = given.caller && !given.isPool && `${visit.caller?.id}`
    return {
      ...explanation,
      ...(leftOut.length > 0 && { leftOut }),
      ...(doubts.length > 0 && { doubts }),
      ...(foundAs && foundAs !== `${given.caller?.id}` && { foundAs }),
    }
  }
}

/** Whether the ban is on a part that the visit leaves open, as an IPv6 prefix leaves the address. */
function mayReach({ subject }: Ban, { ip, address, caller, isPool, known }: Visit): boolean {
  if (subject.ip !== undefined)
    return ip === undefined || (subject.ip.includes(':') && address?.group.startsWith(`${ip}/`) === true)
  if (subject.caller !== undefined) return !caller || isPool === true
  return !caller || (known === 'id' && !isId(caller.pool))
}

/** Whether the visit lacks a caller or a key that the rule counts by, or a caller whose plan it goes by. */
function lacksPart({ by, plans }: CompiledRule, { caller, key }: Visit): boolean {
  const needsCaller = plans !== undefined || by.includes('caller') || by.includes('pool')
  return (needsCaller && !caller) || (by.includes('key') && key === undefined)
}

/** A rule may refuse all who have no caller or key. That says nothing of a subject, unless such a request has come from it. */
function unlessGuessed(
  decision: Decision,
  rule: CompiledRule,
  visit: Visit,
  past: Past,
): Decision | MissingPartError {
  const { name } = rule.quota
  const isGuess =
    decision.reason === 'never' &&
    lacksPart(rule, visit) &&
    !past.refusals.some(({ rule, reason, subject }) => rule === name && reason === 'never' && !subject.caller)
  if (!isGuess) return decision
  return new MissingPartError(
    'caller',
    `rule '${name}' refuses requests that have no caller or key, and no such request from this subject is on record.`,
  )
}

/** Whether the rule's bucket is the subject's own, and not everyone's or its pool's. */
function isOwnBucket({ by }: CompiledRule, { caller, isPool }: Visit): boolean {
  return by.some((kind) => kind !== 'all' && (kind !== 'pool' || isPool || !isId(caller?.pool)))
}

/** Whether the visit's keys, if it has any, are as many as the rule counts by. */
function takesKeys({ by }: CompiledRule, { key }: Visit): boolean {
  return key === undefined || [0, listOf(key).length].includes(by.filter((kind) => kind === 'key').length)
}
