import {
  type Bucket,
  DamagedBucketError,
  type Mode,
  newTicket,
  type Reason,
  type Receipt,
  SLICES,
  sliceMs,
  type Verdict,
} from 'slidegate'

// The commands that the script takes, and the replies that it gives.

export const [FITS, LIMIT, BLOCKED, NEVER, CONCURRENCY] = [0, 1, 2, 3, 4]
const REFUSALS: readonly (Reason | undefined)[] = [undefined, 'limit', 'blocked', 'never', 'concurrency']

/** A verdict that fits, of a bucket that was never reset, has only the first three. */
type WireVerdict = [
  available: number,
  resetMs: number,
  ticket: number,
  generation?: number,
  refusal?: number,
  waitMs?: number,
  blockedMs?: number,
]

/**
 * Writing numbers is slow in Lua. So where its ticket is the present, such a verdict is one number:
 * `resetMs * RADIX + available`.
 */
export const RADIX = 1024

/** Redis's time, and then for each key its verdict or the text of an error. */
export type Reply = [now: number, ...(WireVerdict | number | string)[]]

export function decideCommand(buckets: readonly Bucket[], mode: Mode): string {
  return `["${mode}",[${buckets.map(bucketItem).join()}]]`
}

function bucketItem({ quota: { windowMs, blockMs, shadow }, limit, cost }: Bucket): string {
  // A slot has no cost, and its ticket is sent in that place.
  if (windowMs === 0) return `[0,${limit},${newTicket()},0,${shadow}]`
  const slice = limit > SLICES ? sliceMs(windowMs) : 0
  return `[${windowMs},${limit},${cost},${blockMs},${shadow},${timeBytes(windowMs)},${slice}]`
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
  return JSON.stringify([name, [[quota.windowMs, timeBytes(quota.windowMs), cost, ticket, generation]]])
}

/** The verdicts on `count` of a call's keys, after the first `skipped`. */
export function readVerdicts(reply: Reply, skipped: number, count: number): Verdict[] | DamagedBucketError {
  const now = reply[0]
  const verdicts = new Array<Verdict>(count)
  for (let i = 0; i < count; i++) {
    const wire = reply[1 + skipped + i] as Reply[number]
    if (typeof wire === 'string') return new DamagedBucketError(wire)
    verdicts[i] = toVerdict(
      typeof wire === 'number' ? [wire % RADIX, Math.floor(wire / RADIX), now] : wire,
      now,
    )
  }
  return verdicts
}

function toVerdict(wire: WireVerdict, now: number): Verdict {
  const generation = wire[3] ?? 0
  return {
    refusal: REFUSALS[wire[4] ?? FITS],
    available: Math.max(0, wire[0]),
    resetMs: wire[1],
    waitMs: wire[5] ?? 0,
    blockedMs: wire[6] ?? 0,
    sinceResetMs: generation && now - generation,
    ticket: wire[2],
    generation,
  }
}
