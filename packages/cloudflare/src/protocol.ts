import type { Bucket, Mode, Receipt, Verdict } from 'slidegate'

/** What the store asks of an object. During a deployment, the two may be of different releases. */
export type Command =
  | { name: 'decide'; buckets: readonly Bucket[]; mode: Mode }
  | { name: 'giveBack' | 'renew'; bucket: Bucket; receipt: Receipt }
  | { name: 'reset'; bucket: Bucket }

/** Begins every reply, which tells ours from that of another class bound by mistake. */
const MARK = 'slidegate/1 '

export function toReply(verdicts: readonly Verdict[]): string {
  return MARK + JSON.stringify(verdicts)
}

export function fromReply(reply: string): Verdict[] | undefined {
  return reply.startsWith(MARK) ? JSON.parse(reply.slice(MARK.length)) : undefined
}
