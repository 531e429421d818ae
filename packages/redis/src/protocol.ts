import {
  type Addition,
  type Bucket,
  DamagedBucketError,
  type Mode,
  NotWrittenError,
  type Reason,
  type Receipt,
  type Verdict,
} from 'slidegate'
import { countsSlots, newTicket, SLICES, sliceMs } from '../../internal/src/counting.js'

// The commands that the script takes, and the replies that it gives. ../lua/README.md describes both.

/** A field that is left off is 0, or no refusal. */
type EncodedVerdict = [
  available: number,
  resetMs: number,
  ticketLessNow?: number,
  generation?: number,
  refusal?: Reason | '',
  waitMs?: number,
  blockedMs?: number,
]

/** Redis's time, and then for each key its result or the text of an error. */
export type Reply = [now: number, ...(unknown[] | string)[]]

/** Makes a command's result out of those of its `size` keys, which came after `skipped` others in the call. */
export type Reader<Result> = (reply: Reply, skipped: number, size: number) => Result

/** The errors that bad data causes. Any other is the server's, such as a command that its ACL forbids. */
const DAMAGE = /WRONGTYPE|not a window log|data string too short/

const FORBIDDEN = /NOPERM|can't run this command/

/** The commands that are no decision. */
export type Edit = 'giveBack' | 'renew' | 'reset' | 'add' | 'probe'

/** A command, its keys aside. `terms` and `argument` are JSON. */
export interface Command {
  readonly name: Mode | Edit
  readonly terms: string
  readonly argument: string
}

/** A command that comes several times in a row is sent once, with its count. */
export interface Run {
  readonly command: Command
  times: number
}

export function isSame(a: Command, b: Command): boolean {
  return a.name === b.name && a.terms === b.terms && a.argument === b.argument
}

export function encodeCall(runs: readonly Run[]): string {
  let list = ''
  for (const { command, times } of runs)
    list += `${list && ','}${times},"${command.name}",${command.terms},${command.argument}`
  return `[${list}]`
}

/** What the script needs to know of some buckets. */
export function encodeTerms(buckets: readonly Bucket[]): string {
  return `[${buckets.map(encodeBucket).join()}]`
}

export function encodeReceipt({ ticket, generation }: Receipt): string {
  return `{"ticket":${ticket},"generation":${generation}}`
}

export function encodeAddition({ hits, blockedMs, generation }: Addition): string {
  let list = ''
  for (const { ageMs, cost } of hits) list += `${list && ','}{"ageMs":${ageMs},"cost":${cost}}`
  return `{"hits":[${list}],"blockedMs":${blockedMs},"generation":${generation ?? false}}`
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

/** Whether two lists of buckets have the same terms. A slot's are never the same, as they hold a new ticket. */
export function areAlike(buckets: readonly Bucket[], others: readonly Bucket[]): boolean {
  if (buckets.length !== others.length) return false
  for (let i = 0; i < buckets.length; i++) {
    const { quota, limit, cost } = buckets[i] as Bucket
    const other = others[i] as Bucket
    if (limit !== other.limit || cost !== other.cost || countsSlots(quota)) return false
    const { windowMs, blockMs, shadow } = other.quota
    if (quota.windowMs !== windowMs || quota.blockMs !== blockMs || quota.shadow !== shadow) return false
  }
  return true
}

/** An error's message. Some versions of Redis do not say what forbade a command. */
export function explained(error: unknown): string {
  const message = error instanceof Error ? error.message || error.name : String(error)
  return FORBIDDEN.test(message) ? `the Redis user's ACL lacks a command or key: ${message}` : message
}

function resultAt(reply: Reply, index: number): unknown[] {
  const result = reply[1 + index] as unknown[] | string
  if (typeof result !== 'string') return result
  if (DAMAGE.test(result)) throw new DamagedBucketError(result)
  // A command changes the count last, so one that was stopped has changed none.
  throw FORBIDDEN.test(result) ? new NotWrittenError(explained(result)) : new Error(result)
}

export const readNothing: Reader<void> = (reply, skipped) => void resultAt(reply, skipped)

export const readFound: Reader<unknown> = (reply, skipped) => resultAt(reply, skipped)[0]

type EncodedReceipt = [ticketLessNow: number, generation?: number]

export const readReceipts: Reader<Receipt[]> = (reply, skipped) =>
  (resultAt(reply, skipped) as EncodedReceipt[]).map((encoded) => ({
    ticket: reply[0] + encoded[0],
    generation: encoded[1] ?? 0,
  }))

export const readVerdicts: Reader<Verdict[]> = (reply, skipped, size) => {
  const verdicts = new Array<Verdict>(size)
  for (let i = 0; i < size; i++)
    verdicts[i] = toVerdict(resultAt(reply, skipped + i) as EncodedVerdict, reply[0])
  return verdicts
}

function toVerdict(encoded: EncodedVerdict, now: number): Verdict {
  const generation = encoded[3] ?? 0
  return {
    refusal: encoded[4] || undefined,
    available: Math.max(0, encoded[0]),
    over: Math.max(0, -encoded[0]),
    resetMs: encoded[1],
    waitMs: encoded[5] ?? 0,
    blockedMs: encoded[6] ?? 0,
    sinceResetMs: generation && now - generation,
    ticket: now + (encoded[2] ?? 0),
    generation,
  }
}
