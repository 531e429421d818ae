import type { Addition, Bucket, Mode, Receipt } from 'slidegate'

/** What the store asks of an object. During a deployment, the two may be of different releases. */
export type Command =
  | { name: 'decide'; buckets: readonly Bucket[]; mode: Mode }
  | { name: 'giveBack' | 'renew'; bucket: Bucket; receipt: Receipt }
  | { name: 'add'; bucket: Bucket; addition: Addition }
  | { name: 'reset'; bucket: Bucket }

/** Begins every reply, which tells ours from that of another class bound by mistake. */
const MARK = 'slidegate/1 '

/** The results are verdicts, or for `add`, receipts. */
export function toReply(results: readonly Receipt[]): string {
  return MARK + JSON.stringify(results)
}

export function fromReply<Result>(reply: string): Result[] | undefined {
  return reply.startsWith(MARK) ? JSON.parse(reply.slice(MARK.length)) : undefined
}
