import type { Quota } from '../../seam/store.js'
import { type Count, Counts } from './counts.js'

const VERSION = 1

// Together, these two keep a count's error within a hundredth of the rule's requests.
/** How many subjects are tracked. A count is low by less than the requests divided by this. */
const CAPACITY = 1000
/** A subject with a smaller share of the requests may be left out of the stored record. */
const LEAST_SHARE = 0.009

/** So many of a list's highest counts are stored however small their share. */
const LEAST_SUBJECTS = 20
/** How many pairs of a subject and a reason are stored. */
const MOST_REFUSALS = 100

/** Why a request was refused. `'limit'` covers lockouts and slots. */
export type Cause = 'limit' | 'banned' | 'unavailable' | 'preflight'

/** One rule in a record. A change here is a change of the stored format. Release 0.3.0 wrote no optional field. */
export interface StoredRule<List = Count[], TimedList = Count<number>[]> {
  rule: string
  /** The quota's id. */
  quota?: string | undefined
  admitted: number
  refused: number
  /** Whether any request cost more than 1. */
  isWeighted?: boolean | undefined
  /** Whether any caller had a limit of its own. */
  hasOwnLimits?: boolean | undefined
  heaviest: List
  mostRefused: List
  /** Named by the reason, a space and the subject's name. The note is the Unix ms of the latest. */
  refusals: TimedList
}

/** What a record says of its process. */
export interface Origin {
  process: string
  /** Unix ms. */
  startedAt?: number
  writtenAt?: number
  /** The ids of all its limiters on this store. */
  limiters?: string[]
  /** In an hour's record: the `requests` of each of its minutes, by step. */
  minutes?: Record<string, number> | undefined
}

export interface StoredSummary extends Origin {
  version: typeof VERSION
  requests?: number
  /** Each refused request once. Named by its limiter's id, its cause and its quota's id, with spaces between. */
  causes?: Count[]
  rules: StoredRule[]
}

type RuleCounts = StoredRule<Counts, Counts<number>>

/** What happened under each rule in some stretch of time. */
export class Summary {
  requests = 0
  readonly causes = new Counts(Number.POSITIVE_INFINITY)
  /** By the quota's id. */
  readonly rules = new Map<string, RuleCounts>()

  of({ id, name }: Pick<Quota, 'id' | 'name'>): RuleCounts {
    let counts = this.rules.get(id)
    if (!counts) {
      const [heaviest, mostRefused] = [new Counts(CAPACITY), new Counts(CAPACITY)]
      const refusals = new Counts<number>(CAPACITY, Math.max)
      counts = {
        rule: name,
        quota: id,
        admitted: 0,
        refused: 0,
        isWeighted: undefined,
        hasOwnLimits: undefined,
        heaviest,
        mostRefused,
        refusals,
      }
      this.rules.set(id, counts)
    }
    return counts
  }

  add(other: Summary): void {
    this.requests += other.requests
    this.causes.addAll(other.causes)
    for (const [id, more] of other.rules) this.addRule(id, more)
  }

  addRule(id: string, more: StoredRule<Iterable<Count>, Iterable<Count<number>>>): void {
    const counts = this.of({ id, name: more.rule })
    counts.admitted += more.admitted
    counts.refused += more.refused
    counts.isWeighted ||= more.isWeighted
    counts.hasOwnLimits ||= more.hasOwnLimits
    counts.heaviest.addAll(more.heaviest)
    counts.mostRefused.addAll(more.mostRefused)
    counts.refusals.addAll(more.refusals)
  }

  toText(origin: Origin): string {
    const rules = [...this.rules.values()].map((counts): StoredRule => {
      const least = (counts.admitted + counts.refused) * LEAST_SHARE
      return {
        ...counts,
        heaviest: counts.heaviest.top(LEAST_SUBJECTS, least),
        mostRefused: counts.mostRefused.top(LEAST_SUBJECTS, least),
        refusals: counts.refusals.top(MOST_REFUSALS),
      }
    })
    const { requests, causes } = this
    return JSON.stringify({
      version: VERSION,
      ...origin,
      requests,
      causes: [...causes],
      rules,
    } satisfies StoredSummary)
  }
}

/** A record that a later release wrote, or that is damaged, is passed over. */
export function readSummaries(texts: readonly string[]): StoredSummary[] {
  return texts.flatMap((text) => {
    try {
      const summary = JSON.parse(text)
      return summary.version === VERSION ? summary : []
    } catch {
      return []
    }
  })
}
