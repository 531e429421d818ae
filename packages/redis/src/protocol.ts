import type { Bucket, Mode, Reason, Receipt, Verdict } from 'slidegate'

// The commands that the script takes, and the verdicts that it gives.

const REFUSALS: readonly (Reason | undefined)[] = [undefined, 'limit', 'blocked', 'never', 'concurrency']

export type WireVerdict = [
  available: number,
  resetMs: number,
  ticket: number,
  generation?: number,
  refusal?: number,
  waitMs?: number,
  blockedMs?: number,
]

export function decideCommand(buckets: readonly Bucket[], mode: Mode): string {
  return `["${mode}",[${buckets.map(bucketItem).join()}]]`
}

/** A slot has no cost, and its ticket is sent in that place. It need only differ from those held with it. */
function bucketItem({ quota, limit, cost }: Bucket): string {
  const amount = quota.windowMs > 0 ? cost : Math.floor(Math.random() * 2 ** 52)
  return `[${quota.windowMs},${limit},${amount},${quota.blockMs},${quota.shadow}]`
}

export function bucketCommand(
  name: 'giveBack' | 'renew' | 'reset',
  { quota, cost }: Bucket,
  { ticket, generation }: Receipt = { ticket: 0, generation: 0 },
): string {
  return JSON.stringify([name, [[quota.windowMs, cost, ticket, generation]]])
}

export function toVerdict(wire: WireVerdict): Verdict {
  return {
    refusal: REFUSALS[wire[4] ?? 0],
    available: Math.max(0, wire[0]),
    resetMs: wire[1],
    waitMs: wire[5] ?? 0,
    blockedMs: wire[6] ?? 0,
    ticket: wire[2],
    generation: wire[3] ?? 0,
  }
}
