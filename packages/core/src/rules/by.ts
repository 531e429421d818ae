import { andThen, run, type Steps } from '../../../internal/src/awaitable.js'
import { checkChoice, invalid, invalidResult, listOf, misplaced } from '../../../internal/src/check.js'
import type { Caller } from './caller.js'
import { isId, isNothing } from './id.js'
import { type Kind, spell } from './quota.js'
import type { RateLimitRequest, RequestFunction } from './request.js'

/** The key of a rule that counts by one. If it counts by several, a list of them in order. */
export type Key = string | undefined | readonly (string | undefined)[]

/** Names a bucket. `address` is the group that the client is counted under. */
type SubjectOf = (address: string, caller: Caller | undefined, key: Key) => string

const KINDS = ['ip', 'caller', 'pool', 'all'] as const

/** What a rule counts by. */
export interface CountedBy {
  /** Several count each combination. */
  readonly by: readonly Kind[]
  readonly subjectOf: SubjectOf
  /** Calls the `by` functions, if there are any. Throws if a result is no key. */
  readonly key: RequestFunction<unknown, Key> | undefined
}

/** What a front can know of who a call is from, besides its address. */
export interface Identities {
  identifies: boolean
  /** Whether a call brings its key, so that `by` may be `'key'`. A request's key comes from a function. */
  takesKeys?: boolean
}

export function compileBy(option: string, by: unknown, name: string, identities: Identities): CountedBy {
  if (by === undefined && identities.identifies) {
    throw invalid(
      option,
      by,
      "With identify, say what the rule counts by: 'caller', 'pool', 'ip', 'all' or a function",
    )
  }
  const parts = listOf(by === undefined ? 'ip' : by).map((part) =>
    compilePart(option, part, name, identities),
  )
  if (parts[0] && parts.length === 1) return parts[0]
  if (parts.length === 0 || parts.some((part) => part.by[0] === 'all'))
    throw invalid(
      option,
      by,
      `List any of 'ip', 'caller', 'pool' and ${identities.takesKeys ? "'key'" : 'functions'}`,
    )

  const keyed = parts.filter((part) => part.by[0] === 'key')
  function* keys(request: RateLimitRequest, caller: Caller | undefined): Steps<Key> {
    const found: (string | undefined)[] = []
    for (const { key } of keyed) found.push((yield key?.(request, caller)) as string | undefined)
    return found
  }
  return {
    by: parts.flatMap((part) => part.by),
    key: keyed.some(({ key }) => key) ? (request, caller) => run(keys(request, caller)) : undefined,
    subjectOf(address, caller, key) {
      const given = key === undefined || keyed.length === 0 ? [] : checkKeyCount(key, keyed.length)
      const subjects = parts.map((part) => part.subjectOf(address, caller, given[keyed.indexOf(part)]))
      // As JSON, so that no key can pass for the end of one part and the start of the next.
      return spell('key', 'key', JSON.stringify(subjects))
    },
  }
}

function compilePart(
  option: string,
  part: unknown,
  name: string,
  { identifies, takesKeys }: Identities,
): CountedBy {
  function checkKey(result: unknown): string | undefined {
    if (isId(result)) return String(result)
    if (isNothing(result)) return undefined
    throw invalidResult(`by of rule '${name}'`, result, 'Return text, a number, or undefined')
  }
  if (typeof part === 'function' && !takesKeys)
    return {
      by: ['key'],
      subjectOf: byKey,
      key: (request, caller) => andThen(part(request, caller), checkKey),
    }
  const by = checkChoice<Exclude<Kind, 'preflight'>>(option, part, takesKeys ? [...KINDS, 'key'] : KINDS)
  if ((by === 'caller' || by === 'pool') && !identifies)
    throw invalid(option, part, 'Add the option identify, which says who the caller is')
  const byAll = () => spell('all', 'all', name)
  const subjectOf = { ip: byIp, caller: byCaller, pool: byPool, key: byKey, all: byAll }[by]
  return { by: [by], subjectOf, key: undefined }
}

// Leaving a header out never escapes a rule: with no caller or key, the address is counted.

const byIp: SubjectOf = (address) => spell('ip', 'ip', address)

const byCaller: SubjectOf = (address, caller) =>
  caller ? spell('caller', 'caller', String(caller.id)) : spell('caller', 'ip', address)

const byPool: SubjectOf = (address, caller, key) => {
  if (!caller) return spell('pool', 'ip', address)
  return isId(caller.pool) ? spell('caller', 'pool', String(caller.pool)) : byCaller(address, caller, key)
}

const byKey: SubjectOf = (address, _caller, given) => {
  const key = typeof given === 'object' ? checkKeyCount(given, 1)[0] : given
  return key === undefined ? spell('key', 'ip', address) : spell('key', 'key', key)
}

function checkKeyCount(key: Key, wanted: number): readonly (string | undefined)[] {
  const keys = listOf(key)
  if (keys.length === wanted) return keys
  throw misplaced('subject.key', key, wanted > 1 ? `Pass a list of ${wanted} keys` : 'Pass one key')
}
