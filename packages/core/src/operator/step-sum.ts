import type { Count } from '../engine/activity/counts.js'
import {
  type Cause,
  readSummaries,
  type StoredRule,
  type StoredSummary,
  Summary,
} from '../engine/activity/summary.js'
import type { Quota } from '../seam/store.js'

/** How many requests were refused for each cause. */
export type RefusalCounts = Record<Cause, number>

export const noRefusals = (): RefusalCounts => ({ limit: 0, banned: 0, unavailable: 0, preflight: 0 })

/** Whose part of the records is wanted. */
export interface Viewpoint {
  readonly limiter: string
  readonly quotas: readonly Quota[]
  /** One of those. */
  readonly preflight: Quota | undefined
}

/** One limiter's part of all processes' records of one step. */
export class StepSum {
  readonly summary = new Summary()
  readonly refusals = noRefusals()
  /** Those that had traffic under its rules, and the times between which each is known to have run. */
  readonly processes = new Map<string, { from: number; to: number }>()
  /** The rest is about all limiters. These are the requests that the step's records hold. */
  requests = 0
  /** For an hour: the requests that each minute's records should hold, and those of records that do not say. */
  readonly minutes = new Map<string, number>()
  unplaced = 0

  constructor(texts: readonly string[], viewpoint: Viewpoint) {
    for (const record of readSummaries(texts)) {
      const own = record.causes
        ? this.#add(record, record.causes, viewpoint)
        : this.#addOld(record, viewpoint)
      const { startedAt: from = Number.NEGATIVE_INFINITY, writtenAt: to = Number.POSITIVE_INFINITY } = record
      if (own > 0) this.processes.set(record.process, { from, to })
      this.requests += record.requests ?? 0
      for (const [minute, requests] of Object.entries(record.minutes ?? {}))
        this.minutes.set(minute, (this.minutes.get(minute) ?? 0) + requests)
    }
  }

  /** Returns how many of the limiter's rules the record has. */
  #add({ rules, limiters }: StoredSummary, causes: readonly Count[], viewpoint: Viewpoint): number {
    const isOwn = (quota: string | undefined) => viewpoint.quotas.some(({ id }) => id === quota)
    // A process that lacks this very limiter is from before a rule was added or removed, and goes by the quotas alone.
    const hasLimiter = limiters?.includes(viewpoint.limiter)
    for (const [name, count] of causes) {
      const [limiter, cause, ...quota] = name.split(' ')
      if (hasLimiter ? limiter === viewpoint.limiter : isOwn(quota.join(' ')))
        this.refusals[cause as Cause] += count
    }
    const own = rules.filter(({ quota }) => isOwn(quota))
    for (const stored of own) this.summary.addRule(stored.quota as string, stored)
    return own.length
  }

  /**
   * Release 0.3.0 knew a rule by its name, and counted bans and outages as the rule's refusals. It did not say which rules
   * refused the same request, so the highest count stands for them all.
   */
  #addOld({ rules }: StoredSummary, { quotas, preflight }: Viewpoint): number {
    const most = noRefusals()
    let own = 0
    for (const stored of rules) {
      this.unplaced += stored.admitted + stored.refused
      const quota = quotas.find(({ name }) => name === stored.rule)
      if (!quota) continue
      own++
      const [banned, unavailable] = [countOf(stored, 'banned'), countOf(stored, 'unavailable')]
      const refused = stored.refused - banned - unavailable
      this.summary.addRule(quota.id, { ...stored, refused })
      most.banned += banned
      if (quota.shadow) continue
      most.unavailable = Math.max(most.unavailable, unavailable)
      const cause = quota === preflight ? 'preflight' : 'limit'
      most[cause] = Math.max(most[cause], refused)
    }
    addRefusals(this.refusals, most)
    return own
  }
}

export function addRefusals(sum: RefusalCounts, more: RefusalCounts): RefusalCounts {
  for (const cause of Object.keys(sum) as Cause[]) sum[cause] += more[cause]
  return sum
}

const countOf = ({ refusals }: StoredRule, reason: string): number =>
  refusals.reduce((sum, [name, count]) => sum + (name.startsWith(`${reason} `) ? count : 0), 0)
