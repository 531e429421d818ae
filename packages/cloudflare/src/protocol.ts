import type { ActivityRecord, Addition, Bucket, ControlChange, Mode, Receipt } from 'slidegate'

/** What the store asks of an object. During a deployment, the two may be of different releases. */
export type Command =
  | { name: 'decide'; buckets: readonly Bucket[]; mode: Mode }
  | { name: 'giveBack' | 'renew'; bucket: Bucket; receipt: Receipt }
  | { name: 'add'; bucket: Bucket; addition: Addition }
  | { name: 'reset'; bucket: Bucket }

export type BucketCommand = Extract<Command, { bucket: Bucket }>

/**
 * A decision, a refund or an addition, with an id by which the object knows it again: its Unix ms, a colon and a UUID. It is
 * sent again only inside a `repeat`, which an object of a release that keeps no ids rejects.
 */
export type Errand = Command & { id: string }
export type Repeat = { name: 'repeat'; errand: Errand }

/** How long an object keeps an errand's id. */
export const REMEMBERED_MS = 600_000

/** What it asks of the one object that keeps the bans and overrides. */
export type ControlCommand =
  | { name: 'readControls'; knownVersion: string | undefined }
  | { name: 'changeControl'; change: ControlChange }

/** What it asks of the one object that keeps the activity. */
export type ActivityCommand =
  | { name: 'writeActivity'; records: readonly ActivityRecord[] }
  | { name: 'readActivity'; steps: readonly string[] }

/** Begins every reply, which tells ours from that of another class bound by mistake. */
const MARK = 'slidegate/1 '

/** The results are verdicts; for `add`, receipts; and otherwise what the command gives, if anything. */
export function toReply(results: readonly unknown[]): string {
  return MARK + JSON.stringify(results)
}

export function fromReply<Result>(reply: string): Result[] | undefined {
  return reply.startsWith(MARK) ? JSON.parse(reply.slice(MARK.length)) : undefined
}
