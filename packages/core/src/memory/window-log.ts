import { type Bucket, type Mode, neverFits, type Reason, type Receipt, type Verdict } from '../store.js'
import { Hits, SLICES } from './hits.js'
import type { Tally } from './ledger.js'

/** A window log as plain data. Stores keep it, so a change here is a change of their format. */
export interface WindowLogState {
  hits: [time: number, weight: number][]
  blockedUntil: number
  generation: number
  expiresAt: number
}

export function sliceMs(windowMs: number): number {
  return Math.max(1, Math.floor(windowMs / SLICES))
}

/** The width of the slices that the bucket's hits are merged into, or 0 if they are not. */
export function sliceOf({ quota, limit }: Bucket): number {
  return limit > SLICES ? sliceMs(quota.windowMs) : 0
}

/** The end of the slice that `now` is in, or `now` itself if the bucket's hits are not merged. */
export function sliceEnd(bucket: Bucket, now: number): number {
  const slice = sliceOf(bucket)
  return slice > 1 ? Math.ceil(now / slice) * slice : now
}

/** The exact sliding window: a hit logged at `t` counts until `t + window`, and not a moment longer. */
export class WindowLog extends Hits implements Tally {
  blockedUntil = 0
  expiresAt = 0
  generation = 0
  /** Whether the last request used up the limit or was refused. */
  exhausted = false
  /** The memory store's notes: the size on its books, and the expiry from which the log needs a new place. */
  shelvedBytes = 0
  placedUntil = 0

  static from({ hits, ...fields }: WindowLogState): WindowLog {
    const log = Object.assign(new WindowLog(), fields)
    for (const [time, weight] of hits) log.add(time, weight, SLICES)
    return log
  }

  judge(bucket: Bucket, mode: Mode, now: number): Verdict {
    const { windowMs, blockMs } = bucket.quota
    this.dropThrough(now - windowMs)
    const used = this.total
    const excess = bucket.cost === 0 ? 0 : bucket.cost - (bucket.limit - used)

    let refusal: Reason | undefined
    let waitMs = 0
    let blockedMs = Math.max(0, this.blockedUntil - now)
    if (neverFits(bucket)) {
      refusal = 'never'
    } else if (blockedMs > 0 || excess > 0) {
      refusal = blockedMs > 0 ? 'blocked' : 'limit'
      if (refusal === 'limit' && mode === 'charge') blockedMs = blockMs
      waitMs = Math.max(blockedMs, excess > 0 ? this.timeReaching(excess) + windowMs - now : 0)
    }

    const ticket = this.timeToLog(bucket, now)
    const resetMs = (used > 0 ? this.first : ticket) + windowMs - now
    const available = Math.max(0, bucket.limit - used)
    const { generation } = this
    const sinceResetMs = generation && now - generation
    return { refusal, available, resetMs, waitMs, blockedMs, sinceResetMs, ticket, generation }
  }

  charge({ quota, cost, limit }: Bucket, { ticket }: Receipt): void {
    this.add(ticket, cost, limit)
    this.expiresAt = Math.max(this.expiresAt, ticket + quota.windowMs)
    this.exhausted = this.total >= limit
  }

  refuse({ refusal, blockedMs }: Verdict, now: number): boolean {
    const begins = blockedMs > 0 && this.blockedUntil <= now
    if (!begins && (this.exhausted || refusal === 'never')) return false
    if (begins) this.blockedUntil = now + blockedMs
    this.expiresAt = Math.max(this.expiresAt, this.blockedUntil)
    this.exhausted = true
    return true
  }

  giveBack({ cost, limit }: Bucket, { ticket, generation }: Receipt, now: number): void {
    if (generation !== this.generation) return
    this.remove(ticket, cost)
    this.exhausted = this.total >= limit || this.blockedUntil > now
    if (this.length === 0 && generation === 0) this.expiresAt = this.blockedUntil
  }

  renew(): void {}

  /**
   * The emptied log stays for a window, so that receipts from before the reset are known to be void. It also
   * outlasts the lockout that it lifts, which other processes may remember.
   */
  reset({ quota }: Bucket, now: number, generation = Math.max(this.generation + 1, now)): void {
    this.dropThrough(Number.POSITIVE_INFINITY)
    this.blockedUntil = 0
    this.expiresAt = Math.max(this.expiresAt, now + quota.windowMs + sliceMs(quota.windowMs))
    this.generation = generation
    this.exhausted = false
  }

  toJSON(): WindowLogState {
    const { blockedUntil, generation, expiresAt } = this
    return { hits: this.toArray(), blockedUntil, generation, expiresAt }
  }

  /** Always toward the later time, so neither a slice nor a clock set back lets more than the limit in. */
  private timeToLog(bucket: Bucket, now: number): number {
    const time = sliceEnd(bucket, now)
    return this.length > 0 ? Math.max(time, this.last) : time
  }
}
