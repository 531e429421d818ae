import type { Awaitable } from '../../../internal/src/awaitable.js'
import type { Clock } from '../seam/clock.js'
import type { Reporter } from '../seam/reporter.js'
import {
  admits,
  type Bucket,
  type Call,
  type Defer,
  type Mode,
  type Store,
  type Verdict,
} from '../seam/store.js'
import type { Charge, Charges } from './charge.js'

/** `'try'` charges as `'charge'` does, but its refusal begins no lockout: it is for a call that may yet wait. */
export type DecideMode = Mode | 'try'

/** A store as the engine uses it. It always decides, whatever has become of the server. */
export interface Decider {
  /**
   * Tells each charge its verdict, and gives the same list. It makes a promise only if it has to wait for a server.
   * A question that `isBackground` holds no visit up, and gives way to those that do.
   */
  decide(
    charges: Charges,
    mode: DecideMode,
    defer: Defer,
    now: number,
    isBackground?: boolean,
  ): Awaitable<Charges>
  /**
   * Charges `extra` more, as of `ageMs` ago and past the limit if need be, or gives back as much. Only for a charge
   * that was taken.
   */
  adjust(charge: Charge, extra: number, defer: Defer, ageMs?: number): Awaitable<void>
  /** Whether there was anything to forget. Rejects if the store could not be told. */
  reset(charge: Charge): Awaitable<boolean>
  /** Sends what this process owes the store. Whether nothing is left. */
  flush(): Awaitable<boolean>
}

/** What a decider is made from. */
export interface DeciderSetup {
  readonly store: Store
  readonly timeoutMs: number
  readonly clock: Clock
  readonly reporter: Reporter
  readonly onEvict: Call['onEvict']
  /** The store's own, or else the platform's. A request may bring its framework's, if the store has none. */
  readonly defer: Defer
}

/** Tells each of a visit's charges its verdict, and whether together they admit it. */
export function tellAll(
  charges: Charges,
  verdicts: readonly Verdict[],
  mode: DecideMode,
  decidedAt: number,
  degraded: boolean,
): Charges {
  const isAdmitted = admits(charges, verdicts)
  for (let i = 0; i < charges.length; i++)
    charges[i]?.tell(verdicts[i] as Verdict, isAdmitted, mode !== 'peek', decidedAt, degraded)
  return charges
}

/** The bucket to ask a store about. A `'try'` begins no lockout, except a shadow rule's, for which nobody waits. */
export function bucketOf({ quota, subject, limit, cost }: Charge, mode: DecideMode): Bucket {
  const locksOut = mode !== 'try' || quota.blockMs === 0 || quota.shadow
  return { quota: locksOut ? quota : { ...quota, blockMs: 0 }, subject, limit, cost }
}
