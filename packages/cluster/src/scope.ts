// A limiter's scope is the same in every worker, and is no other limiter's. It is a rule's name if the limiter alone has
// that name, and otherwise the code that made the limiter. A later limiter may turn out to have the name too.
import type { Rule } from 'slidegate'
import { digest } from '../../core/src/for-stores.js'
import { recent } from '../../internal/src/recent.js'
import type { Origin } from './origin.js'

/** A rule's name or an origin, and the limiters of this worker that have it. */
interface Mark {
  readonly id: string
  holders: number
  /** Whether the worker is still in the turn in which the first of them was made. */
  isNew: boolean
  /** Whether their order may differ between workers, as traffic or timing had a part in it. */
  isInDoubt: boolean
}

const marks = recent<Mark>(100_000)

export interface Scopes {
  /** For the limiter's controls and activity. */
  ofLimiter(): string
  ofRule(name: string): string
}

/** `isInUse` says whether a scope has controls or activity. Throws if the limiter cannot be matched between workers. */
export function scopesOf(
  options: { rules?: unknown },
  origin: Origin,
  isServing: boolean,
  isInUse: (scope: string) => boolean,
): Scopes {
  const rules = [options.rules ?? options].flat() as (Partial<Rule> | undefined)[]
  const names = new Map(rules.flatMap((rule) => (rule?.name ? [[rule.name, hold(`name ${rule.name}`)]] : [])))
  // So a deploy that puts a new rule first keeps the bans.
  const preferred = [...names.values()].sort((a, b) => Number(isInUse(b.id)) - Number(isInUse(a.id)))

  const code = hold(`${origin.id} ${rules.map(figuresOf).join('\n')}`)
  const rank = code.holders
  code.isInDoubt ||= !code.isNew || (isServing && !origin.isAtLoad)
  if (code.isInDoubt && !preferred.some(isSole))
    throw new Error(
      `the limiter at ${origin.place} is made late, or again and again, so it cannot be matched between workers. Give it a name that no other has`,
    )

  /** Only their order tells the limiters of one loop apart, and it holds for no other number of them. */
  const ofCode = () => `${rank}-${code.isInDoubt ? `in-${process.pid}` : `of-${code.holders}`}-${code.id}`
  const ofLimiter = () => preferred.find(isSole)?.id ?? ofCode()

  return {
    ofLimiter,
    ofRule(name) {
      const mark = names.get(name)
      return mark && isSole(mark) ? mark.id : ofLimiter()
    },
  }
}

const isSole = ({ holders }: Mark) => holders === 1

function hold(text: string): Mark {
  const id = digest(text)
  const mark = marks.get(id) ?? { id, holders: 0, isNew: true, isInDoubt: false }
  marks.set(id, mark)
  mark.holders++
  queueMicrotask(() => {
    mark.isNew = false
  })
  return mark
}

const figuresOf = (rule: Partial<Rule> | undefined) =>
  String([rule?.name, rule?.limit, rule?.window, rule?.period, rule?.concurrency, rule?.match])
