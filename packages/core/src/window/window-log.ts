import { NO_LIMIT, SLICES, sliceEnd, sliceMs } from '../../../internal/src/counting.js'
import {
  type Addition,
  type Bucket,
  type Mode,
  neverFits,
  type Reason,
  type Receipt,
  type Verdict,
} from '../seam/store.js'
import { type Hit, Hits } from './hits.js'
import type { Tally } from './tally.js'

/** A window log as plain data. Stores keep it, so a change here is a change of their format. */
export interface WindowLogState {
  hits: [time: number, weight: number][]
  blockedUntil: number
  generation: number
  expiresAt: number
}

/** The exact sliding window: a hit logged at `t` counts until `t + window`, and not a moment longer. */
export class WindowLog implements Tally {
  readonly hits = new Hits()
  blockedUntil = 0
  expiresAt = 0
  generation = 0

  static from({ hits, ...fields }: WindowLogState): WindowLog {
    const log = Object.assign(new WindowLog(), fields)
    for (const [time, weight] of hits) log.hits.add(time, weight, SLICES)
    return log
  }

  judge(bucket: Bucket, mode: Mode, now: number): Verdict {
    const { windowMs, blockMs } = bucket.quota
    const { hits, generation } = this
    hits.dropThrough(now - windowMs)
    const used = hits.total
    const excess = bucket.cost === 0 ? 0 : bucket.cost - (bucket.limit - used)

    let refusal: Reason | undefined
    let waitMs = 0
    let blockedMs = bucket.limit === NO_LIMIT ? 0 : Math.max(0, this.blockedUntil - now)
    if (neverFits(bucket)) {
      refusal = 'never'
    } else if (blockedMs > 0 || excess > 0) {
      refusal = blockedMs > 0 ? 'blocked' : 'limit'
      if (refusal === 'limit' && mode === 'charge') blockedMs = blockMs
      waitMs = Math.max(blockedMs, excess > 0 ? hits.timeReaching(excess) + windowMs - now : 0)
    }

    const ticket = this.#timeToLog(bucket, now)
    const resetMs = (hits.length > 0 ? hits.first : ticket) + windowMs - now
    const available = Math.max(0, bucket.limit - used)
    const over = Math.max(0, used - bucket.limit)
    const sinceResetMs = generation && now - generation
    return { refusal, available, over, resetMs, waitMs, blockedMs, sinceResetMs, ticket, generation }
  }

  charge({ quota, cost, limit }: Bucket, { ticket }: Receipt): void {
    this.hits.add(ticket, cost, limit)
    this.expiresAt = Math.max(this.expiresAt, ticket + quota.windowMs)
  }

  lockOut(blockedMs: number, now: number): boolean {
    if (blockedMs === 0 || this.blockedUntil > now) return false
    this.blockedUntil = now + blockedMs
    this.expiresAt = Math.max(this.expiresAt, this.blockedUntil)
    return true
  }

  /** Logs hits and a lockout without judging them. Returns a receipt for each hit, void if it was left out. */
  add({ quota, limit }: Bucket, addition: Addition, now: number): Receipt[] {
    const { windowMs, blockMs } = quota
    const { hits, blockedMs } = addition
    const { generation } = this
    const isVoid = (addition.generation ?? generation) < generation
    this.hits.dropThrough(now - windowMs)
    // No limit bounds these hits, so slices have to.
    const sliced = limit > SLICES || this.hits.length + hits.length > 2 * SLICES
    const slice = sliced ? sliceMs(windowMs) : 1

    const kept: Hit[] = []
    const receipts: Receipt[] = []
    let room = Number.MAX_SAFE_INTEGER - this.hits.total
    for (const { ageMs, cost } of hits) {
      const weight = Math.min(cost, room)
      const counts = !isVoid && weight > 0 && ageMs < windowMs && !this.#predatesReset(ageMs, now)
      const ticket = counts ? sliceEnd(now - ageMs, slice) : 0
      receipts.push({ ticket, generation })
      if (!counts) continue
      kept.push([ticket, weight])
      room -= weight
      this.expiresAt = Math.max(this.expiresAt, ticket + windowMs)
    }
    this.hits.insert(kept, sliced ? SLICES + 1 : limit)
    if (!this.#predatesReset(blockMs - blockedMs, now)) this.lockOut(blockedMs, now)
    return receipts
  }

  giveBack({ quota, cost, limit }: Bucket, { ticket, generation }: Receipt, now: number): void {
    if (generation !== this.generation) return
    const { windowMs, blockMs } = quota
    this.hits.dropThrough(now - windowMs)
    this.hits.remove(ticket, cost)
    // Had this refund come before the refusal, there would have been no lockout.
    const lockedAt = this.blockedUntil - blockMs
    const helpedToLock =
      ticket > lockedAt - windowMs && ticket < lockedAt + (limit > SLICES ? sliceMs(windowMs) : 1)
    if (helpedToLock && this.hits.total < limit) this.blockedUntil = 0
    if (this.hits.total === 0 && generation === 0) this.expiresAt = this.blockedUntil
  }

  renew(): void {}

  /**
   * The emptied log stays for a window or a lockout, whichever is longer. That voids older receipts and
   * write-backs, and tells other processes of the reset.
   */
  reset({ quota }: Bucket, now: number, generation = Math.max(this.generation + 1, now)): void {
    this.hits.dropThrough(Number.POSITIVE_INFINITY)
    this.blockedUntil = 0
    this.expiresAt = Math.max(
      this.expiresAt,
      now + quota.windowMs + sliceMs(quota.windowMs),
      now + quota.blockMs,
    )
    this.generation = generation
  }

  toJSON(): WindowLogState {
    const { blockedUntil, generation, expiresAt } = this
    return { hits: this.hits.toArray(), blockedUntil, generation, expiresAt }
  }

  #predatesReset(ageMs: number, now: number): boolean {
    return ageMs > 0 && now - ageMs < this.generation
  }

  /** Rounds toward the later time, so that neither a slice nor a clock set back lets more than the limit in. */
  #timeToLog({ quota, limit }: Bucket, now: number): number {
    const time = limit > SLICES ? sliceEnd(now, sliceMs(quota.windowMs)) : now
    return this.hits.length > 0 ? Math.max(time, this.hits.last) : time
  }
}
