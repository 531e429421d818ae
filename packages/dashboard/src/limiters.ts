import type { Admin, ChangedLimit, Limiter, RuleSummary, Status } from 'slidegate'
import { listed } from '../../cli/src/wording.js'
import { listOf, misplaced } from '../../internal/src/check.js'
import { onePer } from '../../internal/src/one-per.js'
import { recent } from '../../internal/src/recent.js'
import { isBadArgument, sentenceOf } from './errors.js'
import { ruleName } from './wording.js'

/** A middleware, Nest's `RateLimiter` or a `createLimiter`, or a list of them. */
export type Limiters = Admin | Limiter | readonly (Admin | Limiter)[]

/** A rule as the page knows it. */
export interface Rule extends RuleSummary, Pick<Status, 'controls' | 'activity' | 'lookup' | 'store'> {
  /** Its name, with a number after it if an earlier limiter has a rule of that name too. */
  id: string
  /** What has been changed of its own limit, and of its plans'. */
  changes: ChangedLimit[]
}

/** A limiter, and its status. */
export interface Watched extends Status {
  limiter: Admin | Limiter
  rules: Rule[]
}

export type Watch = ReturnType<typeof watch>

export function watch(given: Limiters) {
  const limiters = [...new Set(listOf(given))]
  if (limiters.length === 0 || limiters.some((limiter) => typeof limiter?.status !== 'function'))
    throw misplaced(
      'the limiter of dashboard',
      given,
      'Pass what rateLimit or createLimiter returned, or a list of those',
    )
  let last: Watched[] | undefined

  /** Asks each limiter, and so each store. */
  async function now(): Promise<Watched[]> {
    const statuses = await Promise.all(
      limiters.map(async (limiter) => ({ ...(await limiter.status()), limiter })),
    )
    const ids = new Set<string>()
    function idFor(name: string): string {
      let id = name
      for (let number = 2; ids.has(id); number++) id = `${name} (${number})`
      ids.add(id)
      return id
    }
    last = statuses.map((status) => {
      const { controls, activity, lookup, limits, store } = status
      return {
        ...status,
        rules: status.rules.map((rule) => ({
          ...rule,
          id: idFor(rule.name),
          changes: limits.filter((change) => change.rule === rule.name),
          controls,
          activity,
          lookup,
          store,
        })),
      }
    })
    return last
  }

  /** `known` is enough for all but the store's health and the changed limits, as nothing else changes. */
  return { now, known: async () => last ?? now() }
}

/** Each limiter's latest answers, by question. */
const answersOf = onePer((_limiter: Watched['limiter']) => recent<object>(20))

/**
 * What each limiter gives, and the errors of those that fail. While another still answers, one whose store is down
 * gives what it last did to the same `question`, so that what was on the screen stays.
 */
export async function askEach<T extends object>(
  all: readonly Watched[],
  question: string,
  ask: (watched: Watched) => Promise<T>,
) {
  const errors: { error: unknown; watched: Watched }[] = []
  const results = await Promise.allSettled(all.map(ask))
  const isAnyUp = results.some(({ status }) => status === 'fulfilled')
  const answers = results.flatMap((result, i) => {
    const watched = all[i] as Watched
    const latest = answersOf(watched.limiter)
    if (result.status === 'fulfilled') latest.set(question, result.value)
    else errors.push({ error: result.reason, watched })
    const isKept = result.status === 'fulfilled' || (isAnyUp && !isBadArgument(result.reason))
    return isKept ? ((latest.get(question) as T | undefined) ?? []) : []
  })
  return { answers: answers as T[], errors }
}

export const titlesOf = (rules: readonly Rule[]): string => listed(rules.map(ruleName))

/** A sentence for each limiter that failed, which names its rules. */
export const failuresOf = (errors: readonly { error: unknown; watched: Watched }[]): string[] =>
  errors.map(({ error, watched }) => `${titlesOf(watched.rules)}: ${sentenceOf(error)}`)

export function ruleWithId(all: readonly Watched[], id: string): { limiter: Admin | Limiter; rule: Rule } {
  for (const { limiter, rules } of all) {
    const rule = rules.find((rule) => rule.id === id)
    if (rule) return { limiter, rule }
  }
  throw new TypeError(`slidegate: there is no rule '${id}'.`)
}

export const ruleNamed = ({ rules }: Watched, name: string): Rule | undefined =>
  rules.find((rule) => rule.name === name)

/** Those that keep bans and overrides. Throws if none does. */
export function withControls(all: readonly Watched[]): Watched[] {
  const found = all.filter(({ controls }) => controls)
  if (found.length > 0) return found
  throw new TypeError('slidegate: bans and overrides are off. Add controls: true to the options.')
}
