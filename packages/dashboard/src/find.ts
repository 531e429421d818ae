import { isBadArgument, sentenceOf } from './errors.js'
import { explain } from './explain.js'
import type { Watched } from './limiters.js'
import { readPasted } from './pasted.js'
import { PARTS, type Part, type Who } from './protocol.js'

/**
 * The subjects that some text may name. `matches` are those for which something is on record, and `unseen` are the
 * others, except any that `lookup` has ruled out. `range` is there if the text is an address or a CIDR.
 */
export async function find(all: readonly Watched[], written: string) {
  const { text, address, isLikeAddress, range } = readPasted(written, all)
  if (isLikeAddress && !range)
    throw new TypeError(
      'slidegate: that is not an address. Write one such as 203.0.113.7, or a range such as 203.0.113.0/24.',
    )
  if (!text) throw new TypeError('slidegate: enter an address, a range, an id or a key.')

  // An app may use addresses as its keys or ids, but a `lookup` is not written for those.
  const kinds = idKinds(all).filter((kind) => !range || kind === 'key' || !all.some(({ lookup }) => lookup))
  const candidates: Who[] = [
    ...(range ? [{ ip: address.includes('/') || !range.includes('/') ? range : address }] : []),
    // An id may really have spaces or quotes around it.
    ...[...new Set([text, written])].flatMap((id) => kinds.map((kind) => ({ [kind]: id }))),
  ]
  const results = await Promise.allSettled(candidates.map((who) => explain(all, who)))
  const answers = results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []))
  const errors = results.flatMap((result) =>
    result.status === 'rejected' && !isBadArgument(result.reason) ? [result.reason] : [],
  )
  if (answers.length === 0 && errors.length > 0) throw errors[0]
  const isPlausible = ({ ip, ...id }: Who) => (range ? ip !== undefined : Object.values(id).includes(text))
  return {
    range,
    matches: answers.flatMap(({ who, seen, verdict }) => (seen ? { who, verdict } : [])),
    unseen: answers.flatMap(({ who, seen }) => (!seen && isPlausible(who) ? who : [])),
    failures: [...new Set([...answers.flatMap(({ failures }) => failures), ...errors.map(sentenceOf)])],
  }
}

/** Activity names callers, and a ban reaches them and their pools, under any rule. */
function idKinds(all: readonly Watched[]): Part[] {
  const counted = all.flatMap(({ rules }) => rules.flatMap(({ by }) => by))
  const identifies = all.some(({ identifies }) => identifies)
  return PARTS.filter((part) => (part === 'key' ? counted.includes(part) : part !== 'ip' && identifies))
}
