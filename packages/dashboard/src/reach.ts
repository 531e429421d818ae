// What a change would really do, for the page to say before it is made.

import type { BanPreview } from 'slidegate'
import { outlasts } from '../../cli/src/longer-ban.js'
import { figure, fromNow, NOT_SEEN, widthText } from '../../cli/src/wording.js'
import { checkDuration } from '../../internal/src/duration.js'
import type { Call } from './call.js'
import { allEntries, keyOf } from './entries.js'
import { isBadArgument } from './errors.js'
import { type Explained, explain } from './explain.js'
import { hopsOf, type Incoming } from './incoming.js'
import { ruleWithId, titlesOf, type Watched, withControls } from './limiters.js'
import type { Who } from './protocol.js'
import { effectText, whoText } from './wording.js'

export interface Reach {
  /** Whom the change is about: a range in its one spelling, and a caller by the id that `lookup` gave. */
  who: Who
  /** Further sentences on what will happen. */
  remarks: string[]
  /** On whom it will not reach. They are said again once it is made. */
  misses: string[]
  /** The operator has to accept these. */
  warnings: string[]
}

export function reach(call: Call): Promise<Reach> {
  return call.parameters.choice('change', ['ban', 'override']) === 'ban'
    ? reachOfBan(call)
    : reachOfOverride(call)
}

const unseen = ({ who, seen, failures }: Explained): string[] =>
  seen || failures.length > 0
    ? []
    : [`${NOT_SEEN}: ${whoText(who)}. If it is misspelt, this will reach nobody.`]

async function reachOfBan({ limiters, parameters, request }: Call): Promise<Reach> {
  const all = await limiters.known()
  const takers = withControls(all)
  const given = parameters.who()
  const previews =
    given.ip === undefined ? [] : takers.map(({ limiter }) => limiter.previewBan(given.ip as string))
  const [first] = previews
  // A range is no subject, and cannot be explained.
  const explained = await explain(all, given).catch((error) =>
    first && isBadArgument(error) ? undefined : Promise.reject(error),
  )
  const who = first ? { ip: first.range } : (explained?.who ?? given)

  /** Why the ban will not hold under a limiter's rules, if it will not. */
  function obstacleIn(watched: Watched): string | undefined {
    if (!watched.controls) return 'as that limiter has no controls'
    const exempt = previews[takers.indexOf(watched)]?.exempt ?? 'none'
    if (exempt !== 'none')
      return exempt === 'all' ? 'as the address is exempt there' : 'for the addresses that are exempt there'
    if (!who.ip && !watched.identifies) return 'as that limiter knows no callers'
    if (who.ip && 'consume' in watched.limiter && !watched.rules.some(({ by }) => by.includes('ip')))
      return 'for calls that give no address'
    const isStranger = !who.ip && watched.rules.some(({ id }) => explained?.strangers.includes(id))
    return isStranger
      ? 'if that limiter has a store of its own, as its lookup does not know this id'
      : undefined
  }
  const misses = all.flatMap((watched) => {
    const obstacle = obstacleIn(watched)
    return obstacle ? `It misses ${titlesOf(watched.rules)}, ${obstacle}.` : []
  })
  if (who.caller && all.some(({ rules, lookup }) => lookup || rules.some(({ by }) => by.includes('pool'))))
    misses.push('Others in its pool, if it has one, will still be served.')

  const warnings = [...(explained ? unseen(explained) : []), ...dangersOf(previews, request)]
  const longer = await longerBan(takers, who, parameters.required('for'))
  return { who, remarks: longer ? [longer] : [], misses, warnings }
}

/** Why the operator may not want a ban on an address or a range. */
function dangersOf(previews: readonly BanPreview[], request: Incoming): string[] {
  const isCovered = (address: string) => previews.some(({ covers }) => covers(address))
  const [own = '', ...proxies] = hopsOf(request)
  const width = previews[0] && widthText(previews[0].range)
  const dangers = width ? [`This covers ${width}.`] : []
  if (isCovered(own)) dangers.push(`This covers your own address, ${own}. You could shut yourself out.`)
  if (previews.some(({ coversProxy }) => coversProxy) || proxies.some(isCovered))
    dangers.push('This covers a trusted proxy. It could refuse everyone whose requests pass through there.')
  return dangers
}

/** A sentence on the ban that would be kept in place of a new one of that length, if there is such a ban. */
export async function longerBan(
  takers: readonly Watched[],
  who: Who,
  length: string,
): Promise<string | undefined> {
  if (length === 'forever') return undefined
  const standing = (await allEntries(takers)).entries.find((entry) => keyOf(entry) === keyOf({ who }))
  if (!standing || !outlasts(standing.expiresAt, checkDuration('for', length))) return undefined
  const end = standing.expiresAt ? `ends ${fromNow(standing.expiresAt)}` : 'has no end'
  return `A longer ban stands, which ${end}, and it is kept. To shorten it, lift it first.`
}

async function reachOfOverride({ limiters, parameters }: Call): Promise<Reach> {
  const all = await limiters.known()
  const { rule } = ruleWithId(all, parameters.required('rule'))
  const given = parameters.who()
  // A rule by all has one bucket, which any address names.
  const isForAll = rule.by.includes('all')
  const explained = await explain(
    all,
    isForAll && Object.keys(given).length === 0 ? { ip: 'unknown' } : given,
  )
  const standing = explained.standings.find(({ id }) => id === rule.id)
  const earlier = explained.overrides.find(({ effect }) => effect?.id === rule.id)?.effect
  const asNumber = (limit: number | string | undefined) =>
    limit === 'unlimited' ? Number.POSITIVE_INFINITY : Number(limit)
  const shown = (limit: number) => (Number.isFinite(limit) ? figure(limit) : 'no limit')

  // NaN stands for what is not known: an override that sets a limit hides the usual one.
  const now = asNumber(standing?.limit)
  const usual = earlier?.limit === undefined ? now - (earlier?.add ?? 0) : Number.NaN
  const add = parameters.text('add')
  const next = add === undefined ? asNumber(parameters.required('limit')) : usual + Number(add)

  const reach: Reach = {
    who: isForAll ? given : explained.who,
    remarks: [],
    misses: [],
    warnings: isForAll ? [] : unseen(explained),
  }
  if (add === undefined && Number.isFinite(next) && !standing?.isLimitSure)
    reach.warnings.push('Its present limit is not known here, so this may lower it.')
  else if (next < now) reach.warnings.push(`This lowers the limit, from ${shown(now)} to ${shown(next)}.`)
  else if (next >= now && standing?.isLimitSure)
    reach.remarks.push(`That makes ${shown(next)} in place of ${shown(now)}.`)
  if (earlier) {
    const replaced = `This replaces its override of ${effectText(rule, earlier)}`
    if (Number.isNaN(next)) reach.warnings.push(`${replaced}, and may be less than that.`)
    else reach.remarks.push(`${replaced}.`)
  }
  if (given.ip && !(given.caller ?? given.pool ?? given.key) && !isForAll && !rule.by.includes('ip'))
    reach.misses.push('It misses requests that have a caller or a key, as the rule counts those apart.')
  if (explained.ban) reach.misses.push('It is banned, and stays refused until the ban ends.')
  else if (standing?.reason === 'blocked')
    reach.misses.push('It is locked out, and stays refused until that ends or you reset it.')
  else if (standing && standing.used >= next && (add === undefined || standing.isLimitSure))
    reach.misses.push(`It has used ${figure(standing.used)} already, so it will be refused.`)
  return reach
}
