import {
  admits,
  type Bucket,
  type Call,
  isCharged,
  type Mode,
  type Receipt,
  type Store,
  type Verdict,
} from '../store.js'

/** One bucket's count: a `WindowLog`, or the `Slots` of a concurrency rule. */
export interface Tally {
  /** From this time on, it may be forgotten. */
  readonly expiresAt: number
  generation: number
  judge(bucket: Bucket, mode: Mode, now: number): Verdict
  charge(bucket: Bucket, receipt: Receipt, now: number): void
  /** Notes a refusal, and says whether that changed anything. */
  refuse(verdict: Verdict, now: number): boolean
  giveBack(bucket: Bucket, receipt: Receipt, now: number): void
  renew(bucket: Bucket, receipt: Receipt, now: number): void
  /** Begins `generation`, which is the time unless it is given. */
  reset(bucket: Bucket, now: number, generation?: number): void
}

/** Synchronous storage for tallies. */
export interface Shelf {
  /** The bucket's tally, or a new one. */
  load(bucket: Bucket): Tally
  /** Keeps a changed tally, or forgets it if it has expired. */
  save(bucket: Bucket, tally: Tally, call: Call): void
}

/** A store that answers synchronously. */
export interface Ledger extends Store {
  decide(buckets: readonly Bucket[], mode: Mode, call: Call): Verdict[]
  giveBack(bucket: Bucket, receipt: Receipt, call: Call): void
  renew(bucket: Bucket, receipt: Receipt, call: Call): void
  reset(bucket: Bucket, call: Call): void
}

/** The all-or-nothing decision, over any shelf. */
export function createLedger(shelf: Shelf): Ledger {
  function edit(bucket: Bucket, call: Call, change: (tally: Tally) => void): void {
    const tally = shelf.load(bucket)
    change(tally)
    shelf.save(bucket, tally, call)
  }

  /** The usual case, which needs no lists. */
  function decideOne(bucket: Bucket, mode: Mode, call: Call): Verdict {
    const tally = shelf.load(bucket)
    const verdict = tally.judge(bucket, mode, call.now)
    if (mode === 'charge') record(shelf, bucket, tally, verdict, true, call)
    return verdict
  }

  return {
    decide(buckets, mode, call) {
      if (buckets.length === 1) return [decideOne(buckets[0] as Bucket, mode, call)]
      const tallies = new Array<Tally>(buckets.length)
      const verdicts = new Array<Verdict>(buckets.length)
      for (let i = 0; i < buckets.length; i++) {
        const bucket = buckets[i] as Bucket
        tallies[i] = shelf.load(bucket)
        verdicts[i] = (tallies[i] as Tally).judge(bucket, mode, call.now)
      }
      if (mode === 'charge') recordAll(shelf, buckets, tallies, verdicts, call)
      return verdicts
    },

    giveBack: (bucket, receipt, call) =>
      edit(bucket, call, (tally) => tally.giveBack(bucket, receipt, call.now)),
    renew: (bucket, receipt, call) => edit(bucket, call, (tally) => tally.renew(bucket, receipt, call.now)),
    reset: (bucket, call) => edit(bucket, call, (tally) => tally.reset(bucket, call.now)),
  }
}

/** Charges every bucket or none, and notes each refusal. A bucket with no tally is not kept here. */
export function recordAll(
  shelf: Shelf,
  buckets: readonly Bucket[],
  tallies: readonly (Tally | undefined)[],
  verdicts: readonly Verdict[],
  call: Call,
): void {
  const admitted = admits(buckets, verdicts)
  for (let i = 0; i < buckets.length; i++) {
    const tally = tallies[i]
    if (tally) record(shelf, buckets[i] as Bucket, tally, verdicts[i] as Verdict, admitted, call)
  }
}

function record(
  shelf: Shelf,
  bucket: Bucket,
  tally: Tally,
  verdict: Verdict,
  othersFit: boolean,
  call: Call,
): void {
  if (othersFit && isCharged(bucket, verdict)) {
    tally.charge(bucket, verdict, call.now)
    shelf.save(bucket, tally, call)
  } else if (verdict.refusal && tally.refuse(verdict, call.now)) {
    shelf.save(bucket, tally, call)
  }
}
