import type { Activity } from 'slidegate'
import { SOURCE } from '../../internal/src/activity.js'
import type { Call } from './call.js'
import { askEach, failuresOf, ruleNamed, ruleWithId } from './limiters.js'
import { SPANS } from './protocol.js'

/** How many of the heaviest and the most refused are listed for one rule. */
const LISTED = 25

/** Of one rule with its lists, or of every rule with only the first of each list. */
export async function activity({ limiters, parameters }: Call) {
  const last = parameters.choice('last', SPANS)
  const id = parameters.text('rule')
  const all = await limiters.known()
  const only = id === undefined ? undefined : ruleWithId(all, id).limiter
  const asked = all.filter(({ activity, limiter }) => activity && limiter === (only ?? limiter))
  const { answers, errors } = await askEach(asked, `activity ${last}`, async (watched) => ({
    watched,
    activity: await watched.limiter.activity({ last }),
  }))
  if (errors.length > 0 && answers.length === 0) throw errors[0]?.error

  const rules = answers.flatMap(({ watched, activity }) =>
    activity.rules.map(({ rule, heaviest, mostRefused, ...counts }) => ({
      ...counts,
      id: ruleNamed(watched, rule)?.id,
      heaviest: heaviest.slice(0, only ? LISTED : 1),
      mostRefused: mostRefused.slice(0, only ? LISTED : 1),
      staleSince: errors.some((error) => error.watched.limiter === watched.limiter) ? activity.to : undefined,
    })),
  )
  // Limiters with the same rules on one store count the same requests.
  const distinct = [
    ...new Map(answers.map(({ activity }) => [Reflect.get(activity, SOURCE), activity])).values(),
  ]
  const total = (cause: keyof Activity['refusals']) =>
    distinct.reduce((sum, { refusals }) => sum + refusals[cause], 0)
  return {
    last,
    processes: Math.max(0, ...distinct.map(({ processes, mostAtOnce }) => mostAtOnce ?? processes)),
    refusals: {
      limit: total('limit'),
      banned: total('banned'),
      unavailable: total('unavailable'),
      preflight: total('preflight'),
    },
    lostBefore: Math.max(0, ...distinct.map(({ lostBefore = 0 }) => lostBefore)),
    failures: failuresOf(errors),
    rules: rules.filter((rule) => !only || rule.id === id),
  }
}
