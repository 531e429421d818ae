// What can be said of a subject's next request. The command line and the dashboard say the same.

import type { Doubt } from 'slidegate'
import { figure, listed } from './wording.js'

/** What `explain` gave, from one limiter or several. */
export interface Evidence {
  seen: boolean
  isBanned: boolean
  /** Under each rule that is enforced and was checked. */
  standings: readonly { rule: string; reason?: string | undefined; remaining: number }[]
  /** The enforced rules that count by something else. */
  unchecked: readonly string[]
  doubts: readonly Doubt[]
  /** Whether any rule was left out, or any limiter gave no answer. */
  hasGaps: boolean
  /** When a rule that is enforced, or the limit on preflights, last refused it. */
  refusedAt: number | undefined
}

export interface Verdict {
  /** `'passes'` needs a subject that is known, and nothing in doubt. `'unknown'` is for one that has nothing on record. */
  kind: 'banned' | 'refused' | 'unknown' | 'unsure' | 'passes'
  /** The rules that refuse it, as far as is known. */
  refusing: string[]
  /** The rest of a sentence that says so, or nothing. */
  proviso: string
  /** A sentence for each thing that is not known. */
  unknowns: string[]
}

const PROVISOS: [Doubt['about'], string][] = [
  ['plan', ', unless its plan or its own limit is higher'],
  ['limit', ', unless the request itself gives a higher limit'],
  ['subject', ', when no caller or key is given'],
]

/** For so long, a refusal shows that there is more to a subject than its counts say. */
const JUST_NOW_MS = 60_000

/** `nameOf` gives what a rule is called. */
export function verdictOf(evidence: Evidence, nameOf: (rule: string) => string): Verdict {
  const { seen, isBanned, standings, unchecked, doubts, hasGaps } = evidence
  const has = (rule: string, about: string) =>
    doubts.some((doubt) => doubt.rule === rule && doubt.about === about)
  const refusals = standings.filter(({ reason }) => reason)
  // No limit lifts a lockout.
  const isSure = ({ rule, reason }: (typeof refusals)[number]) =>
    reason === 'blocked' || !(has(rule, 'plan') || has(rule, 'limit'))
  const sure = refusals.filter(isSure)
  const refusing = (sure.length > 0 ? sure : refusals).map(({ rule }) => rule)
  const [, proviso = ''] =
    PROVISOS.slice(sure.length > 0 ? -1 : 0).find(
      ([about]) => refusing.length > 0 && refusing.every((rule) => has(rule, about)),
    ) ?? []

  const wasJustRefused = Math.abs(Date.now() - (evidence.refusedAt ?? 0)) < JUST_NOW_MS
  const isClear = unchecked.length + doubts.length + refusals.length === 0 && !hasGaps && !wasJustRefused
  const unrefused = !seen ? 'unknown' : isClear ? 'passes' : 'unsure'
  const kind = isBanned ? 'banned' : sure.length > 0 ? 'refused' : unrefused
  return { kind, refusing, proviso, unknowns: isBanned ? [] : unknownsIn(evidence, nameOf) }
}

function unknownsIn({ standings, unchecked, doubts }: Evidence, nameOf: (rule: string) => string): string[] {
  const standingUnder = (rule: string) => standings.find((standing) => standing.rule === rule)
  const rulesWith = (about: Doubt['about']) =>
    doubts.flatMap((doubt) => (doubt.about === about ? (doubt.rule ?? []) : []))
  const sentence = (rules: readonly string[], text: (names: string) => string) =>
    rules.length > 0 ? text(listed(rules.map(nameOf))) : []
  return [
    sentence(unchecked, (names) => `Not checked, as they count by something else: ${names}.`),
    sentence(
      rulesWith('subject'),
      (names) => `Under ${names}, the answer depends on each request's caller or key.`,
    ),
    sentence(
      rulesWith('plan'),
      (names) => `Under ${names}, a plan or the caller's own limit may be another.`,
    ),
    sentence(rulesWith('scope'), (names) => `Only some routes or requests come under ${names}.`),
    sentence(rulesWith('limit'), (names) => `Under ${names}, the limit depends on the request.`),
    rulesWith('cost').map(
      (rule) =>
        `Under ${nameOf(rule)}, costs vary, and a request that costs more than ${figure(standingUnder(rule)?.remaining ?? 0)} is refused.`,
    ),
    doubts.some(({ about }) => about === 'ban')
      ? 'There are bans on other subjects, which some of its requests may meet.'
      : [],
  ].flat()
}
