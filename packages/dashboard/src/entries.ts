import type { Allowance, Ban, ChangedLimit, Override } from 'slidegate'
import { askEach, failuresOf, type Rule, ruleNamed, type Watched } from './limiters.js'
import { readPasted } from './pasted.js'
import { PARTS, type Who } from './protocol.js'

/** A ban, an override or a changed limit, as the page lists it. */
export interface Entry {
  /** Empty for a changed limit. */
  who: Who
  /** Absent for a ban. */
  effect?: Effect
  note: string | null
  expiresAt: number | null
}

/** What an entry does under a rule. */
export interface Effect {
  /** The rule's id. Undefined if the limiter no longer has a rule of that `name`. */
  id: string | undefined
  name: string
  /** Only for a changed limit. Null stands for the rule's own. */
  plan?: string | null
  limit: Allowance | undefined
  add?: number | undefined
  isUnused: boolean
}

/** The caller through whom a pool's override was set is no part of its subject. */
function whoOf({ caller, ...others }: Override['subject'], rule?: Rule): Who {
  if (typeof caller !== 'object') return { ...others, caller }
  return { ...others, pool: caller.pool, caller: rule?.by.includes('caller') ? caller.id : undefined }
}

export function banEntry({ subject, note, expiresAt }: Ban): Entry {
  return { who: whoOf(subject), note, expiresAt }
}

export function ruleEntry(watched: Watched, listed: Override | ChangedLimit): Entry {
  const { rule: name, limit, note, expiresAt, unused = false } = listed
  const rule = ruleNamed(watched, name)
  const effect = { id: rule?.id, name, limit, isUnused: unused }
  return 'subject' in listed
    ? { who: whoOf(listed.subject, rule), effect: { ...effect, add: listed.add }, note, expiresAt }
    : { who: {}, effect: { ...effect, plan: listed.plan }, note, expiresAt }
}

/** Every limiter's list as one. Limiters on one store each list all that it has, so an entry is unused only if none uses it. */
export async function allEntries(all: readonly Watched[]): Promise<{ entries: Entry[]; failures: string[] }> {
  const { answers: lists, errors } = await askEach(all, 'controls', async (watched) => ({
    watched,
    ...(await watched.limiter.listControls()),
  }))
  if (lists.length === 0) throw errors[0]?.error
  const ruled = lists.flatMap(({ watched, overrides, limits }) =>
    [...limits, ...overrides].map((listed) => ({
      watched,
      listed,
      target: JSON.stringify([listed.rule, 'subject' in listed ? listed.subject : listed.plan]),
    })),
  )
  const used = new Set(ruled.flatMap(({ listed, target }) => (listed.unused ? [] : target)))
  const shown = ruled.filter(({ listed, target }) => !(listed.unused && used.has(target)))
  const entries = merged([
    ...lists.flatMap(({ bans }) => bans.map(banEntry)),
    ...shown.map(({ watched, listed }) => ruleEntry(watched, listed)),
  ])
  return { entries, failures: failuresOf(errors) }
}

/** The soonest to end first. Of entries that repeat, as a ban that was made on each store does, the longest is kept. */
export function merged(entries: readonly Entry[]): Entry[] {
  const sorted = entries.toSorted((a, b) => endOf(a) - endOf(b))
  const kept = new Set(new Map(sorted.map((entry) => [keyOf(entry), entry])).values())
  return sorted.filter((entry) => kept.has(entry))
}

/** The same for two entries only if they are about the same. */
export const keyOf = ({ who, effect }: Pick<Entry, 'who' | 'effect'>): string =>
  JSON.stringify([
    PARTS.map((part) => who[part]),
    effect && { id: effect.id, name: effect.name, plan: effect.plan },
  ])

export const kindOf = ({ effect }: Entry) =>
  !effect ? 'ban' : effect.plan === undefined ? 'override' : 'changed limit'

const endOf = ({ expiresAt }: Entry) => expiresAt ?? Number.MAX_VALUE

/** Whether either of two addresses or ranges holds the other. */
function overlapping(range: string, { limiter }: Watched): (other: string) => boolean {
  const firstOf = (text: string) => text.replace(/\/\d+$/, '')
  const { covers } = limiter.previewBan(range)
  return (other) =>
    covers(firstOf(other)) || (other.includes('/') && limiter.previewBan(other).covers(firstOf(range)))
}

/** The entries that have every word of `search` somewhere in what the page shows of them, or that overlap it as an address. */
export function matching(
  entries: readonly Entry[],
  search: string,
  all: readonly Watched[],
): readonly Entry[] {
  const words = search.toLowerCase().match(/\S+/g)
  if (!words) return entries
  const { range } = readPasted(search, all)
  const overlaps = range && overlapping(range, all[0] as Watched)
  const titles = new Map(all.flatMap(({ rules }) => rules.map(({ id, title }) => [id, title])))
  return entries.filter((entry) => {
    const { who, effect, note } = entry
    if (overlaps && who.ip) return overlaps(who.ip)
    const shown = effect
      ? [
          effect.id ?? effect.name,
          titles.get(effect.id ?? ''),
          effect.plan,
          kindOf(entry),
          effect.isUnused ? 'unused' : '',
        ]
      : ['banned']
    const text = [...Object.values(who), ...shown, note].join(' ').toLowerCase()
    return words.every((word) => text.includes(word))
  })
}
