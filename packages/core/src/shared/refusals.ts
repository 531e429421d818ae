import { recent } from '../../../internal/src/recent.js'
import type { Charge } from '../charge/charge.js'
import { Table } from '../memory/table.js'
import { SPARE } from '../memory/worth.js'
import { admits, type Bucket, keyOf, type Verdict } from '../seam/store.js'
import type { TimedCall } from './link.js'
import { REMEMBER_MS, Remembered } from './remembered.js'

const REMEMBERED_BYTES = 600

/** Far more than can be changed while one call to the store is out. */
const MOST_CHANGED = 10_000

/**
 * Repeats the store's recent refusals, so that a flood from an exhausted key hardly reaches it. Any of a request's
 * buckets may have the longest wait, so each one's verdict is remembered, and only a full set can answer.
 */
export class Refusals {
  /** How many times this process has changed a count, by a refund, a reset or settling. */
  changes = 0
  /** For each bucket that has changed lately, `changes` after the latest of its own. */
  readonly #lastChanges = recent<number>(MOST_CHANGED)
  readonly #table = new Table<Remembered>({ isStale: ({ at }) => performance.now() - at > REMEMBER_MS })
  /** From this `performance.now()` on, all has lapsed, and a request need not look. */
  #quietAt = Number.NEGATIVE_INFINITY

  /** The verdicts to refuse a request with, if the store need not be asked. */
  recall(buckets: readonly Bucket[], { at, now }: TimedCall): Verdict[] | undefined {
    if (at >= this.#quietAt) return undefined
    const found = buckets.map((bucket) => this.#find(keyOf(bucket), bucket, at, now))
    if (!found.every((each) => each !== undefined)) return undefined
    const verdicts = found.map((each) => each.verdictAt(at))
    if (admits(buckets, verdicts)) return undefined
    return found.filter((each) => each.takeRefresh(at, now)).length > 0 ? undefined : verdicts
  }

  /** For each bucket of a refused request. `asked` is the call to the store, and `changes` was read before it. */
  noteRefusal(
    bucket: Bucket,
    { verdict, stored }: Charge,
    asked: TimedCall,
    changes: number,
    now: number,
  ): void {
    const key = keyOf(bucket)
    // The store may have refused before a change that this process has made since.
    if (verdict.refusal && (this.#lastChanges.get(key) ?? 0) > changes) return
    const at = performance.now()
    // A roomier verdict that came while this request was out stays: this one may count charges that are being undone.
    const rival = this.#find(key, bucket, at, now)
    const isRoomier = rival && rival.at > asked.at && rival.verdict.available >= verdict.available
    if (isRoomier && verdict.blockedMs === 0) return

    while (this.#table.dropStale());
    this.#quietAt = at + REMEMBER_MS
    if (!stored) this.#table.delete(key)
    else this.#table.set(key, new Remembered(bucket, verdict, asked.at, at, now), REMEMBERED_BYTES, SPARE)
  }

  /** For each bucket of an admitted request. A verdict that says "has room", and is still true, is updated. */
  noteAdmission(charge: Charge, { at }: TimedCall): void {
    if (at >= this.#quietAt) return
    const key = keyOf(charge)
    const known = this.#table.get(key)
    if (!known) return
    const available = charge.verdict.available - charge.cost
    const fits = !known.verdict.refusal && known.limit === charge.limit && available >= known.cost
    if (fits) known.verdict = { ...known.verdict, available }
    else this.#table.delete(key)
  }

  noteRelease(slot: Bucket): void {
    const known = this.#table.get(keyOf(slot))
    if (known)
      known.verdict = { ...known.verdict, available: Math.min(known.limit, known.verdict.available + 1) }
  }

  /** For a change to the count: when it is made, and again when the store confirms it. */
  forget(bucket: Bucket): void {
    const key = keyOf(bucket)
    this.#lastChanges.set(key, ++this.changes)
    this.#table.delete(key)
  }

  #find(key: string, bucket: Bucket, at: number, now: number): Remembered | undefined {
    const known = this.#table.get(key)
    return known?.answers(bucket, at, now) ? known : undefined
  }
}
