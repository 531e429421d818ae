import { getHeapStatistics } from 'node:v8'
import { type Bucket, createLedger, type Store, type Tally, type Verdict } from 'slidegate'
import { admits, isCharged, windowless } from '../../../core/src/seam/store.js'
import { ignore } from '../../../internal/src/awaitable.js'
import { countsSlots, NO_LIMIT } from '../../../internal/src/counting.js'
import { RuleRecord } from './rule-record.js'

export interface Refusal {
  rule: string
  shadow: boolean
  subject: string
  /** The client's number in the rule's record. */
  client: number
}

/** A bucket, with all that has been looked up for it. */
interface Found extends Bucket {
  readonly record: RuleRecord
  readonly client: number
  readonly tally: Tally
}

/**
 * A store that decides as the memory store does, and writes down what it decided. The gate is told that every
 * request fits, so that it goes on to say which would have been refunded and when each slot is freed.
 */
export function createWitness() {
  const ledger = createLedger({ load: (bucket) => (bucket as Found).tally, save: ignore })
  const records = new Map<string, RuleRecord>()
  /** Those of the latest request. */
  const refusals: Refusal[] = []

  function find({ quota, subject, limit, cost }: Bucket, now: number): Found {
    let record = records.get(quota.name)
    if (!record) {
      record = new RuleRecord(quota.id)
      records.set(quota.name, record)
    }
    const client = record.clientOf(quota, subject)
    return { quota, subject, limit, cost, record, client, tally: record.tallyOf(client, quota, now) }
  }

  function note(bucket: Found, verdict: Verdict, admitted: boolean, now: number): Verdict {
    const { quota, cost, limit, record, client } = bucket
    const hit = record.demand.add(client, cost, now, countsSlots(quota) ? Infinity : now + quota.windowMs)
    record.tickets.push(admitted && isCharged(bucket, verdict) ? verdict.ticket : Number.NaN)
    if (verdict.refusal) {
      record.refusals.set(client, (record.refusals.get(client) ?? 0) + 1)
      refusals.push({ rule: quota.name, shadow: quota.shadow, subject: bucket.subject, client })
    }
    return { ...windowless(undefined, limit + cost), ticket: hit }
  }

  const store: Store = {
    inProcess: true,
    decide(buckets, mode, call) {
      // A caller who has no limit says nothing of what the limit should be, so it stays out of the record.
      const found = buckets.filter(({ limit }) => limit !== NO_LIMIT).map((bucket) => find(bucket, call.now))
      const verdicts = ledger.decide(found, mode, call)
      const admitted = admits(found, verdicts)
      const noted = found.map((bucket, i) => note(bucket, verdicts[i] as Verdict, admitted, call.now))
      return buckets.map(({ limit }) =>
        limit === NO_LIMIT ? windowless(undefined, limit) : (noted.shift() as Verdict),
      )
    },
    giveBack(bucket, { ticket: hit }, call) {
      if (bucket.limit === NO_LIMIT) return
      const found = find(bucket, call.now)
      found.record.demand.endEarly(hit, call.now)
      const ticket = found.record.tickets.get(hit)
      if (!Number.isNaN(ticket)) ledger.giveBack(found, { ticket, generation: 0 }, call)
    },
    renew: ignore,
    reset: ignore,
  }

  return {
    store,
    records,
    refusals,
    /** Throws before the heap runs out. */
    checkRoom(): void {
      const mostBytes = getHeapStatistics().heap_size_limit
      if ([...records.values()].reduce((sum, { heapBytes }) => sum + heapBytes, 0) < mostBytes) return
      const remedy = `NODE_OPTIONS=--max-old-space-size=${2 * Math.ceil(mostBytes / 2 ** 20)}`
      throw new RangeError(
        `these logs have too many clients for the heap. Replay fewer files, or set ${remedy}.`,
      )
    },
  }
}
