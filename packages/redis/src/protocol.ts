import {
  type Bucket,
  DamagedBucketError,
  type Mode,
  type Reason,
  type Receipt,
  type Verdict,
} from 'slidegate'
import { countsSlots, newTicket, SLICES, sliceMs } from '../../internal/src/counting.js'

// The commands that the script takes, and the replies that it gives. ../lua/README.md describes both.

/** A ticket that is left off is Redis's time. Any other field is 0, or no refusal. */
type EncodedVerdict = [
  available: number,
  resetMs: number,
  ticket?: number,
  generation?: number,
  refusal?: Reason | '',
  waitMs?: number,
  blockedMs?: number,
]

/** Redis's time, and then for each key its result or the text of an error. */
export type Reply = [now: number, ...(EncodedVerdict | string)[]]

/** A command that comes several times in a row is sent once, with its count. */
export interface RepeatedCommand {
  text: string
  times: number
}

export function encodeCall(commands: readonly RepeatedCommand[]): string {
  let list = ''
  for (const { text, times } of commands) list += `${list && ','}${times},${text}`
  return `[${list}]`
}

export function encodeCommand(
  name: Mode | 'giveBack' | 'renew' | 'reset',
  buckets: readonly Bucket[],
  receipt?: Receipt,
): string {
  const argument = receipt ? `{"ticket":${receipt.ticket},"generation":${receipt.generation}}` : 'null'
  return `"${name}",[${buckets.map(encodeBucket).join()}],${argument}`
}

function encodeBucket({ quota, limit, cost }: Bucket): string {
  const { windowMs, blockMs, shadow } = quota
  if (countsSlots(quota)) return `["slots",${shadow},${limit},${newTicket()}]`
  const slice = limit > SLICES ? sliceMs(windowMs) : 1
  return `["window",${shadow},${limit},${cost},${windowMs},${blockMs},${timeBytes(windowMs)},${slice}]`
}

/** The fewest bytes that tell apart all the times in one log. Part of the stored format. */
function timeBytes(windowMs: number): number {
  return Math.ceil((windowMs + sliceMs(windowMs)).toString(16).length / 2)
}

/** Whether two lists of buckets differ only in their subjects, and so make the same command. A slot's has a new ticket. */
export function areAlike(buckets: readonly Bucket[], others: readonly Bucket[]): boolean {
  if (buckets.length !== others.length) return false
  for (let i = 0; i < buckets.length; i++) {
    const { quota, limit, cost } = buckets[i] as Bucket
    const other = others[i] as Bucket
    if (quota !== other.quota || limit !== other.limit || cost !== other.cost || countsSlots(quota))
      return false
  }
  return true
}

/** The verdicts on `buckets`, whose keys came after `skipped` others in the call. */
export function readVerdicts(reply: Reply, skipped: number, buckets: readonly Bucket[]): Verdict[] {
  const verdicts = new Array<Verdict>(buckets.length)
  for (let i = 0; i < buckets.length; i++) {
    const encoded = reply[1 + skipped + i] as EncodedVerdict | string
    if (typeof encoded === 'string') throw new DamagedBucketError(encoded)
    verdicts[i] = toVerdict(encoded, reply[0])
  }
  return verdicts
}

function toVerdict(encoded: EncodedVerdict, now: number): Verdict {
  const generation = encoded[3] ?? 0
  return {
    refusal: encoded[4] || undefined,
    available: Math.max(0, encoded[0]),
    resetMs: encoded[1],
    waitMs: encoded[5] ?? 0,
    blockedMs: encoded[6] ?? 0,
    sinceResetMs: generation && now - generation,
    ticket: encoded[2] ?? now,
    generation,
  }
}
