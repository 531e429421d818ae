import {
  type Bucket,
  DamagedBucketError,
  type Mode,
  newTicket,
  type Reason,
  type Receipt,
  sliceEnd,
  sliceMs,
  sliceOf,
  type Verdict,
} from 'slidegate'

// The commands that the script takes, and the replies that it gives.

export const [FITS, LIMIT, BLOCKED, NEVER, CONCURRENCY] = [0, 1, 2, 3, 4]
const REFUSALS: readonly (Reason | undefined)[] = [undefined, 'limit', 'blocked', 'never', 'concurrency']

/**
 * Writing numbers is slow in Lua, so the usual verdict is just one: `resetMs * (limit + 1) + available`.
 * It says that the request fits, the bucket was never reset, and the hit is logged in the present slice.
 */
type WireVerdict =
  | number
  | [
      available: number,
      resetMs: number,
      ticket: number,
      generation: number,
      refusal: number,
      waitMs: number,
      blockedMs: number,
    ]

/** Redis's time, and then for each key its verdict or the text of an error. */
export type Reply = [now: number, ...(WireVerdict | string)[]]

export function decideCommand(buckets: readonly Bucket[], mode: Mode): string {
  // Each bucket's list ends with the next one's.
  return `"${mode}",${buckets.length},[${buckets.map(bucketItem).join(',[')}${']'.repeat(buckets.length)}`
}

function bucketItem(bucket: Bucket): string {
  const { quota, limit, cost } = bucket
  const { windowMs, blockMs, shadow } = quota
  // A slot has no cost, and its ticket is sent in that place.
  if (windowMs === 0) return `0,${limit},${newTicket()},0,${shadow},0,0`
  return `${windowMs},${limit},${cost},${blockMs},${shadow},${timeBytes(windowMs)},${sliceOf(bucket)}`
}

/** The fewest bytes that tell apart all the times in one log. Part of the stored format. */
function timeBytes(windowMs: number): number {
  return Math.ceil((windowMs + sliceMs(windowMs)).toString(16).length / 2)
}

/** Whether `decideCommand` would give the same text for both, which is far cheaper to find out than to write. */
export function asksTheSame(buckets: readonly Bucket[], others: readonly Bucket[]): boolean {
  if (buckets.length !== others.length) return false
  for (let i = 0; i < buckets.length; i++) {
    const { quota, limit, cost } = buckets[i] as Bucket
    const other = others[i] as Bucket
    if (quota !== other.quota || limit !== other.limit || cost !== other.cost || quota.windowMs === 0)
      return false
  }
  return true
}

export function bucketCommand(
  name: 'giveBack' | 'renew' | 'reset',
  { quota, cost }: Bucket,
  { ticket, generation }: Receipt = { ticket: 0, generation: 0 },
): string {
  return `"${name}",1,[${quota.windowMs},${timeBytes(quota.windowMs)},${cost},${ticket},${generation}]`
}

/** The verdicts on `buckets`, whose keys came after `skipped` others in the call. */
export function readVerdicts(
  reply: Reply,
  skipped: number,
  buckets: readonly Bucket[],
): Verdict[] | DamagedBucketError {
  const verdicts = new Array<Verdict>(buckets.length)
  for (let i = 0; i < buckets.length; i++) {
    const wire = reply[1 + skipped + i] as WireVerdict | string
    if (typeof wire === 'string') return new DamagedBucketError(wire)
    verdicts[i] = toVerdict(wire, buckets[i] as Bucket, reply[0])
  }
  return verdicts
}

function toVerdict(wire: WireVerdict, bucket: Bucket, now: number): Verdict {
  if (typeof wire === 'number') {
    const available = wire % (bucket.limit + 1)
    const resetMs = (wire - available) / (bucket.limit + 1)
    return {
      refusal: undefined,
      available,
      resetMs,
      waitMs: 0,
      blockedMs: 0,
      sinceResetMs: 0,
      ticket: sliceEnd(bucket, now),
      generation: 0,
    }
  }
  const [available, resetMs, ticket, generation, refusal, waitMs, blockedMs] = wire
  return {
    refusal: REFUSALS[refusal],
    available: Math.max(0, available),
    resetMs,
    waitMs,
    blockedMs,
    sinceResetMs: generation && now - generation,
    ticket,
    generation,
  }
}
