import { type Changes, type Entry, idOf, isLive, toEntry } from './entry.js'

/** A change that makes a store's list whole: the entry to set under that name, or none to remove it. */
export type Repair = readonly [name: string, entry: Entry | undefined]

/** A later release's entries are left to that release, which knows their ids. */
const KNOWN_KINDS = ['ban', 'pool-ban', 'override', 'addition', 'limit', 'lifted']
/** Restoring an entry moves its expiry by the time that the call takes. */
const SAME_EXPIRY_MS = 5000

/**
 * What a store that has lost its list is missing of a copy, which was right at `upToDateAt`. For each target, a
 * change made since the loss wins, and otherwise the newest copy does, whichever process restores first.
 */
export function repairsFor(copy: Iterable<Entry>, list: Changes, upToDateAt: number, now: number): Repair[] {
  const stored = [...list.values()].filter((entry) => entry !== undefined)
  const live = [...copy].filter((entry) => KNOWN_KINDS.includes(entry.kind) && isLive(entry, now))
  const theirs = latestByTarget(stored)
  const latest = latestByTarget([...stored, ...live.map((entry) => asCopied(entry, upToDateAt))])

  const repairs: Repair[] = []
  for (const [id, entry] of latest) if (!isSame(entry, theirs.get(id))) repairs.push([entry.name, entry])
  for (const { name, kind } of stored)
    if (kind !== 'lifted' && latest.get(idOf(name))?.kind === 'lifted') repairs.push([name, undefined])
  return repairs
}

/** The winning entry for each target, by its id. An entry that is listed beside its own lift was made again, and wins. */
function latestByTarget(entries: readonly Entry[]): Map<string, Entry> {
  const latest = new Map<string, Entry>()
  for (const entry of entries) {
    const id = entry.kind === 'lifted' ? JSON.parse(entry.text).subject : idOf(entry.name)
    const rival = latest.get(id)
    const wins =
      !rival || timeOf(entry) > timeOf(rival) || (timeOf(entry) === timeOf(rival) && rival.kind === 'lifted')
    if (wins) latest.set(id, entry)
  }
  return latest
}

const timeOf = ({ copiedAt = Number.POSITIVE_INFINITY }: Entry) => copiedAt

const textOf = ({ text }: Entry, copiedAt?: number) => JSON.stringify({ ...JSON.parse(text), copiedAt })

function asCopied(entry: Entry, upToDateAt: number): Entry {
  const text = textOf(entry, entry.copiedAt ?? Math.max(entry.seenAt, upToDateAt))
  return toEntry({ text, expiresAt: entry.expiresAt }, entry.seenAt)
}

function isSame(entry: Entry, other: Entry | undefined): boolean {
  if (!other || Math.abs((entry.expiresAt ?? 0) - (other.expiresAt ?? 0)) > SAME_EXPIRY_MS) return false
  return entry === other || textOf(entry) === textOf(other)
}
