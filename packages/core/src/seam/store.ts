import type { Awaitable } from '../../../internal/src/awaitable.js'
import type { ActivityStore } from './activity-store.js'
import type { ControlStore } from './control-store.js'

/** How long a shared store keeps a concurrency slot that nobody renews. */
export const LEASE_MS = 20_000

/** The wait suggested where nobody knows it: for a concurrency slot, or for the end of an outage. */
export const HINT_MS = 1000

/** `'local'` goes on from this process's own admissions, `'allow'` admits, and `'refuse'` answers 503. */
export type FailureMode = 'local' | 'allow' | 'refuse'

/** What a store needs to know of a rule. */
export interface Quota {
  /** Quotas with the same id share their counts. It changes with the rule's name, window and `by`. */
  readonly id: string
  readonly name: string
  /** 0 for a concurrency rule, which counts slots. */
  readonly windowMs: number
  /** How long a refusal for the limit locks the subject out; 0 for not at all. */
  readonly blockMs: number
  /** A shadow bucket is charged only if it has room, and its refusal stops no other bucket's charge. */
  readonly shadow: boolean
  readonly onStoreFailure: FailureMode
  /** For a rule with a period: Unix ms when this one ends. */
  readonly endsAt?: number | undefined
  /** The rule's periods that ended by this Unix time no longer count. A store may forget them before they expire. */
  readonly forgetsThrough?: number | undefined
  /** Whether the limiter takes units in advance. A store need not know. */
  readonly prefetch?: boolean
}

/** One subject's share of a quota, and what a request asks of it. */
export interface Bucket {
  readonly quota: Quota
  /** Who is counted. A shared store is given 24 hex digits of a SHA-256 digest. */
  readonly subject: string
  /** It is 2^53 for a caller who is only counted. No lockout applies to that caller. */
  readonly limit: number
  readonly cost: number
}

/** Identifies a charge, so that it can be given back. */
export interface Receipt {
  /** The time that the hit is logged under, or the slot's id. */
  readonly ticket: number
  /** 0, or a number that grows with each reset of the bucket. A receipt from before a reset is void. */
  readonly generation: number
}

export type Reason = 'limit' | 'concurrency' | 'blocked' | 'never' | 'unavailable' | 'banned'

/** A bucket as the request found it, before any charge. Times are durations, so no two clocks are compared. */
export interface Verdict extends Receipt {
  /** Why the request does not fit, or undefined if it does. */
  readonly refusal: Reason | undefined
  /** The limit less what is in use, and never below 0. */
  readonly available: number
  /** What is in use beyond the limit, as after a settlement. Without it, a decision's `used` stops at the limit. */
  readonly over?: number | undefined
  /** Until the oldest hit leaves the window; with no hits, until one made now would. 0 for slots. */
  readonly resetMs: number
  /** Until the request fits, any lockout included. 0 if it fits now, or never will. */
  readonly waitMs: number
  /** Until the lockout ends, counting one that this refusal begins. */
  readonly blockedMs: number
  /** Since the reset that began this generation, or 0 if there was none. */
  readonly sinceResetMs: number
}

/** `'peek'` gives the verdicts, but charges nothing and begins no lockout. */
export type Mode = 'charge' | 'peek'

/** Keeps the runtime alive for work that may outlive the response. */
export type Defer = (work: Promise<unknown>) => void

/** The circumstances of a call to a store. A store with a clock of its own needs none of them. */
export interface Call {
  /** The limiter's clock, in whole milliseconds. */
  readonly now: number
  readonly defer: Defer
  /** To be called when a key that still counts is dropped to make room. */
  readonly onEvict: (quota: Quota) => void
  /** The limiter's `storeTimeout`, for a shared store that has time limits of its own. */
  readonly timeoutMs?: number | undefined
}

/** What happened to a bucket without the store's judgement: in an outage, or when a charge was settled. */
export interface Addition {
  /** Oldest first. */
  readonly hits: readonly { readonly ageMs: number; readonly cost: number }[]
  /** What is left of a lockout, which lasts the quota's `blockMs` in all; or 0. */
  readonly blockedMs: number
  /** For hits that settle a charge: its receipt's generation. They are left out if the bucket has a later one. */
  readonly generation?: number | undefined
}

/** Where a bucket lives, in a store of several parts. */
export interface Place {
  /** Buckets of one group can be decided atomically. No call to `decide` spans two groups. */
  readonly group: string
  /** Buckets on one node fail together. */
  readonly node: string
}

/**
 * Keeps the counts. Deadlines, outages and hashing are the limiter's work: a store only has to
 * answer, or reject. `storeContract` from `slidegate/testing` checks one.
 */
export interface Store {
  /** Judges every bucket and, if all have room, charges them all, atomically. A verdict for each, in order. */
  decide(buckets: readonly Bucket[], mode: Mode, call: Call): Awaitable<readonly Verdict[]>
  /**
   * Refunds `bucket.cost` of a hit, at most once; or releases a slot, again if that failed. A refund that leaves
   * room also lifts a lockout that the hit helped to cause.
   */
  giveBack(bucket: Bucket, receipt: Receipt, call: Call): Awaitable<void>
  /** Extends a slot's lease to `LEASE_MS` from now, taking the slot again if it had lapsed, but not if it was reset. */
  renew(bucket: Bucket, receipt: Receipt, call: Call): Awaitable<void>
  /** Forgets the bucket's hits and lockout, and begins its next generation. It may give false if there were none. */
  reset(bucket: Bucket, call: Call): Awaitable<unknown>
  /**
   * Logs hits at their own times, past the limit if need be, and a lockout. It leaves out whatever is older than
   * the last reset. A receipt for each hit. Without it, outages are not written back, and nothing can be settled.
   */
  add?(bucket: Bucket, addition: Addition, call: Call): Awaitable<readonly Receipt[]>
  /** The list of bans and overrides. Without it, the option `controls` throws. */
  readonly controls?: ControlStore
  /** Each process's summaries of its traffic. Without it, the option `activity` throws. */
  readonly activity?: ActivityStore
  /** For a store in this process: forgets every count. */
  clear?(): void
  /** For a store of several parts. Without it, all buckets are in one group on one node. */
  locate?(bucket: Bucket): Place
  /** Resolves if the bucket's node is fit for use again. Without it, a peek serves. */
  probe?(bucket: Bucket, call: Call): Awaitable<void>
  /**
   * For a store in which calls queue behind those of other processes. It is asked once the store has been silent for half
   * of `storeTimeout`, and true counts as an answer: the store is slow, and not down.
   */
  isBusy?(): Awaitable<boolean>
  /** A number that changes whenever the store may have lost data, as in a restart too quick to be an outage. */
  interruptions?(): number
  /** Keeps the runtime alive for work that may outlive the response. Given this, limiters use no other way. */
  readonly defer?: Defer
  /** The `storeTimeout` that suits this store, if 250 ms does not. */
  readonly timeoutMs?: number | undefined
  /**
   * The most buckets that each node may be asked about at once, if 1,024 is too many. Below that, the limiter goes by
   * how quickly the node answers. Further calls wait in the process.
   */
  readonly capacity?: number | undefined
  /** A cap on each rule's outage record, in place of a share of the process's memory budget. */
  readonly outageMaxBytes?: number | undefined
  /** True if asking costs so little that no refusal is repeated from memory. A reset then holds everywhere at once. */
  readonly isNear?: boolean
  /** True if the store answers synchronously and cannot fail. It is then used with no deadline or hashing. */
  readonly inProcess?: boolean
}

/** A store rejects with this when one bucket's data is unreadable. Only that decision degrades: it is no outage. */
export class DamagedBucketError extends Error {
  override name = 'DamagedBucketError'
}

/** A store rejects with this when the call is known to have changed nothing. A refund or a write-back is then sent again. */
export class NotWrittenError extends Error {
  override name = 'NotWrittenError'
}

/**
 * A store rejects with this when it cannot tell whether the call ran, but can find out later. After any other
 * rejection, a refund or a write-back is given up, so that it is never applied twice.
 */
export class ReplyLostError extends Error {
  override name = 'ReplyLostError'
  /**
   * Resolves to the call's result, with the call applied once. It rejects with a `NotWrittenError` if the call never
   * ran and never will, and with a `ReplyLostError` if it is to be tried again.
   */
  readonly recover: () => Promise<unknown>

  constructor(message: string, recover: () => Promise<unknown>) {
    super(message)
    this.recover = recover
  }
}

/** Whether these verdicts let the request through. */
export function admits(buckets: readonly Bucket[], verdicts: readonly Verdict[]): boolean {
  for (let i = 0; i < verdicts.length; i++)
    if (verdicts[i]?.refusal && !buckets[i]?.quota.shadow) return false
  return true
}

/** Whether an admitted request leaves a charge in this bucket. */
export function isCharged(bucket: Bucket, verdict: Verdict): boolean {
  return !verdict.refusal && bucket.cost > 0
}

export function costing({ quota, subject, limit }: Bucket, cost: number): Bucket {
  return { quota, subject, limit, cost }
}

export function neverFits({ limit, cost }: Bucket): boolean {
  return limit === 0 || cost > limit
}

/** The verdict on a bucket that has no window to report. */
export function windowless(refusal: Reason | undefined, available: number): Verdict {
  const waitMs = refusal && refusal !== 'never' ? HINT_MS : 0
  return {
    refusal,
    available,
    over: 0,
    resetMs: 0,
    waitMs,
    blockedMs: 0,
    sinceResetMs: 0,
    ticket: 0,
    generation: 0,
  }
}

/** Text that is the same for two buckets only if they share a count. For subjects that have been hashed. */
export const keyOf = ({ quota, subject }: Bucket): string => subject + quota.id

export function oneHit(cost: number, ageMs: number, generation: number | undefined): Addition {
  return { hits: [{ ageMs, cost }], blockedMs: 0, generation }
}

export function checkAdds(store: Store, feature: string): void {
  if (!store.add)
    throw new TypeError(
      `slidegate: ${feature} needs a store with an add method, as all the built-in ones have.`,
    )
}
