// A limiter's scope is the same in every worker, and is no other limiter's. It is made from the most lasting mark that
// the limiter alone has. A later limiter may turn out to have that mark too, and then both move on to another.
import type { Rule } from 'slidegate'
import { digest } from '../../core/src/for-stores.js'
import { recent } from '../../internal/src/recent.js'
import type { Site } from './call-sites.js'

/** Something that may tell a limiter from this worker's others: a rule's name, or the code that made the limiter. */
interface Mark {
  readonly id: string
  /** How many limiters have it. */
  holders: number
  /** Whether the worker is still in the turn in which the first of them was made. */
  isNew: boolean
  /** Whether the order in which they were made may have depended on this worker's traffic. */
  isShuffled: boolean
}

const marks = recent<Mark>(100_000)

export interface Scopes {
  /** For the limiter's controls and activity. */
  ofLimiter(): string
  ofRule(name: string): string
}

/** Throws if the limiter cannot be matched between workers. */
export function scopesOf(options: { rules?: unknown }, sites: readonly Site[], isServing: boolean): Scopes {
  function hold(...parts: unknown[]): Mark {
    const id = digest(JSON.stringify(parts))
    const mark = marks.get(id) ?? newMark(id)
    mark.holders++
    mark.isShuffled ||= isServing && !mark.isNew
    return mark
  }

  const rules = [options.rules ?? options].flat() as (Partial<Rule> | undefined)[]
  const names = new Map(rules.flatMap((rule) => (rule?.name ? [[rule.name, hold('name', rule.name)]] : [])))
  const figures = digest(rules.map(figuresOf).join('\n'))
  // The line that made it, then that line with its caller, and so on. Each is as it stands in today's files.
  const calls = sites.map((_, i) => hold('calls', sites.slice(0, i + 1)))
  const twins = hold('twins', sites, figures)
  const rank = twins.holders

  function ofLimiter(): string {
    const named = [...names.values()].find(isSole)
    if (named) return named.id
    const placed = calls.find(isSole)
    if (placed) return digest(placed.id + figures)
    // As from a loop. Only their order tells them apart, and it holds for no other number of them.
    return digest(`${twins.id} ${rank} ${twins.isShuffled ? `in ${process.pid}` : `of ${twins.holders}`}`)
  }

  if (twins.isShuffled && ![...names.values()].some(isSole))
    throw new Error(
      `equal limiters are being made while the app is serving, at ${sites[0]?.place}, and cannot be matched between workers. Give each its own name`,
    )

  return {
    ofLimiter,
    ofRule(name) {
      const mark = names.get(name)
      return mark && isSole(mark) ? mark.id : ofLimiter()
    },
  }
}

const isSole = ({ holders }: Mark) => holders === 1

function newMark(id: string): Mark {
  const mark = { id, holders: 0, isNew: true, isShuffled: false }
  marks.set(id, mark)
  queueMicrotask(() => {
    mark.isNew = false
  })
  return mark
}

const figuresOf = (rule: Partial<Rule> | undefined) =>
  String([rule?.name, rule?.limit, rule?.window, rule?.period, rule?.concurrency, rule?.match])
