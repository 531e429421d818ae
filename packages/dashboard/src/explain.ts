import type { Decision } from 'slidegate'
import { verdictOf } from '../../cli/src/verdict.js'
import { banEntry, merged, ruleEntry } from './entries.js'
import { isBadArgument } from './errors.js'
import { askEach, failuresOf, ruleNamed, type Watched } from './limiters.js'
import type { Who } from './protocol.js'
import { ruleName } from './wording.js'

export type Explained = ReturnType<typeof combine>

/** What all the limiters say of one subject. Its `who` is the id that `lookup` gave, where that is another. */
export async function explain(all: readonly Watched[], who: Who, isFound = false): Promise<Explained> {
  if (Object.keys(who).length === 0)
    throw new TypeError('slidegate: name a caller, a pool, an address or a key.')
  const { answers, errors } = await askEach(all, JSON.stringify(who), (watched) => explainOn(watched, who))
  const foundAs = answers.find((answer) => answer.foundAs)?.foundAs
  if (foundAs && !isFound) return explain(all, { ...who, caller: foundAs }, true)
  // One limiter need not know another's callers.
  const failed = errors.filter(({ error }) => !isBadArgument(error))
  if (
    errors.length > 0 &&
    answers.every(({ standings, leftOut, seen }) => !seen && standings.length + leftOut.length === 0)
  )
    throw (failed[0] ?? errors[0])?.error
  const strangers = errors.filter((each) => !failed.includes(each)).map(({ watched }) => watched)
  return combine(all, who, answers, failuresOf(failed), strangers)
}

/** `strangers` are the limiters whose `lookup` does not know the subject. */
function combine(
  all: readonly Watched[],
  who: Who,
  answers: readonly Awaited<ReturnType<typeof explainOn>>[],
  failures: string[],
  strangers: readonly Watched[],
) {
  const rules = new Map(all.flatMap(({ rules }) => rules.map((rule) => [rule.id, rule])))
  const ban = merged(answers.flatMap(({ bans }) => bans)).at(-1)
  const standings = answers.flatMap(({ standings }) => standings)
  const leftOut = answers.flatMap(({ leftOut }) => leftOut)
  const seen = answers.some(({ seen }) => seen)
  // Limiters that share a quota each list its refusals.
  const listed = answers.flatMap(({ refusals }) => refusals).reverse()
  const distinct = new Map(listed.map(({ id, ...refusal }) => [JSON.stringify(refusal), { id, ...refusal }]))
  const refusals = [...distinct.values()].sort((a, b) => b.at - a.at)
  const evidence = {
    // What a limiter that gave no answer has on record is not known.
    seen: seen || failures.length > 0,
    refusedAt: refusals.find(({ id, reason }) => reason !== 'banned' && !rules.get(id)?.shadow)?.at,
    isBanned: ban !== undefined,
    standings: standings.flatMap(({ id, reason, remaining }) =>
      rules.get(id)?.shadow ? [] : { rule: id, reason, remaining },
    ),
    unchecked: answers.flatMap(({ unchecked }) => unchecked),
    doubts: answers.flatMap(({ doubts }) => doubts),
    hasGaps: leftOut.length + failures.length > 0,
  }
  return {
    who,
    seen,
    verdict: verdictOf(evidence, (id) => ruleName(rules.get(id) ?? { id, title: null })),
    ban,
    /** The rules that the ban misses. */
    unbanned: ban ? answers.flatMap(({ bans, ids }) => (bans.length > 0 ? [] : ids)) : [],
    standings,
    overrides: merged(answers.flatMap(({ overrides }) => overrides)),
    refusals: refusals.slice(0, MOST_REFUSALS),
    /** How many further requests were refused, before those that are listed. */
    earlierRefusals: refusals.slice(MOST_REFUSALS).reduce((sum, { count }) => sum + count, 0),
    leftOut,
    isExempt: answers.some(({ exempt }) => exempt),
    strangers: strangers.flatMap(({ rules }) => rules.map(({ id }) => id)),
    failures,
  }
}

const MOST_REFUSALS = 100

async function explainOn(watched: Watched, who: Who) {
  const {
    decisions,
    ban,
    overrides,
    refusals,
    leftOut = [],
    doubts = [],
    seen,
    foundAs,
    exempt,
  } = await watched.limiter.explain(who)
  // A count made without the store is this process's alone, and would mislead.
  if (decisions.some(({ degraded }) => degraded))
    throw new Error('slidegate: the store is down, so the counts cannot be read.')
  const idOf = (name: string) => ruleNamed(watched, name)?.id ?? name
  const checked = [...decisions, ...leftOut].map(({ rule }) => rule)
  return {
    unchecked: watched.rules.flatMap(({ id, name, shadow }) =>
      exempt || shadow || checked.includes(name) ? [] : id,
    ),
    ids: watched.rules.map(({ id }) => id),
    bans: ban ? [banEntry(ban)] : [],
    standings: decisions.map((decision) => ({
      id: idOf(decision.rule),
      ...standingOf(decision),
      isLimitSure: !doubts.some(
        ({ rule, about }) => rule === decision.rule && (about === 'plan' || about === 'limit'),
      ),
    })),
    overrides: overrides.map((override) => ruleEntry(watched, override)),
    refusals: refusals.map((refusal) => ({ ...refusal, id: idOf(refusal.rule) })),
    leftOut: leftOut.map(({ rule, missing }) => ({ id: idOf(rule), missing })),
    doubts: doubts.map(({ rule, about }) => ({ ...(rule !== undefined && { rule: idOf(rule) }), about })),
    seen,
    foundAs,
    exempt,
  }
}

/** In terms that JSON has. `resetAt` is null where no time is worth showing. */
function standingOf({ used, remaining, limit, reason, resetAt, windowMs }: Decision) {
  const hasReset =
    windowMs > 0 && reason !== 'banned' && reason !== 'never' && (used > 0 || reason !== undefined)
  return {
    used,
    remaining: Number.isFinite(remaining) ? remaining : Number.MAX_SAFE_INTEGER,
    limit: Number.isFinite(limit) ? limit : ('unlimited' as const),
    reason,
    resetAt: hasReset ? resetAt : null,
  }
}
