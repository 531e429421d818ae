import type { Decision } from 'slidegate'
import { banEntry, merged, ruleEntry } from './entries.js'
import { isBadArgument, sentenceOf } from './errors.js'
import { ruleNamed, type Watched } from './limiters.js'
import type { Who } from './protocol.js'

/** What all the limiters say of one subject. `failures` has the reasons of those that could not say. */
export async function explain(all: readonly Watched[], who: Who) {
  if (Object.keys(who).length === 0)
    throw new TypeError('slidegate: name a caller, a pool, an address or a key.')
  const results = await Promise.allSettled(all.map((watched) => explainOn(watched, who)))
  const answers = results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []))
  const errors = results.flatMap((result) => (result.status === 'rejected' ? [result.reason] : []))
  const failed = errors.filter((error) => !isBadArgument(error))
  // One limiter need not know another's callers.
  if (errors.length > 0 && answers.every(({ standings, leftOut }) => standings.length + leftOut.length === 0))
    throw failed[0] ?? errors[0]
  return {
    ban: merged(answers.flatMap(({ bans }) => bans)).at(-1),
    standings: answers.flatMap(({ standings }) => standings),
    overrides: merged(answers.flatMap(({ overrides }) => overrides)),
    refusals: answers.flatMap(({ refusals }) => refusals).sort((a, b) => b.at - a.at),
    leftOut: answers.flatMap(({ leftOut }) => leftOut),
    isExempt: answers.some(({ exempt }) => exempt),
    failures: [...new Set(failed.map(sentenceOf))],
  }
}

async function explainOn(watched: Watched, who: Who) {
  const { decisions, ban, overrides, refusals, leftOut = [], exempt } = await watched.limiter.explain(who)
  // A count made without the store is this process's alone, and would mislead.
  if (decisions.some(({ degraded }) => degraded))
    throw new Error('slidegate: the store is down, so the counts cannot be read.')
  const idOf = (name: string) => ruleNamed(watched, name)?.id ?? name
  return {
    bans: ban ? [banEntry(ban)] : [],
    standings: decisions.map((decision) => ({ id: idOf(decision.rule), ...standingOf(decision) })),
    overrides: overrides.map((override) => ruleEntry(watched, override)),
    refusals: refusals.map(({ rule, ...refusal }) => ({ ...refusal, id: idOf(rule) })),
    leftOut: leftOut.map(({ rule, missing }) => ({ id: idOf(rule), missing })),
    exempt,
  }
}

/** In terms that JSON has. `resetAt` is null where no time is worth showing. */
function standingOf({ used, limit, reason, resetAt, windowMs }: Decision) {
  const hasReset =
    windowMs > 0 && reason !== 'banned' && reason !== 'never' && (used > 0 || reason !== undefined)
  return {
    used,
    limit: Number.isFinite(limit) ? limit : ('unlimited' as const),
    reason,
    resetAt: hasReset ? resetAt : null,
  }
}
