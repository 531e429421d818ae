import type { Awaitable } from '../../../../internal/src/awaitable.js'
import { tighter } from '../../charge/binding.js'
import { areAdmitted, type Charge, type Charges } from '../../charge/charge.js'
import type { Reason } from '../../seam/store.js'
import type { Visit } from '../visit.js'

/** Timers and round trips make each turn a little late. That must not cost a waiter its place. */
const GRACE_MS = 100

/** How a visit waits. Each front has its own way. */
export interface Patience {
  readonly maxWaitMs: number
  /** The refusals that it sits out. Any other is final. */
  readonly waitsFor: readonly Reason[]
  /** Whether nobody wants the answer any more. */
  hasLeft(): boolean
  /** Calls `check` whenever `hasLeft` may have changed. */
  watch(check: () => void): void
  stopWatching(): void
  /**
   * For a call that fails where others would be refused: its error when the wait is too long. Such a call
   * begins no lockout, raises no event for a refusal, and fails with a `QueueFullError` if a full room turns it away.
   */
  readonly timeout?: ((maxWaitMs: number) => Error) | undefined
}

/** What a visit wants of one bucket. */
export interface Need {
  readonly key: string
  readonly cost: number
  readonly limit: number
}

/** How a wait ended, unless the waiter left. */
export interface Ending {
  /** From its last attempt, if that is what ended the wait. */
  readonly charges: Charges | undefined
  /** If it was turned away: from which bucket, and the wait there, if the bucket has refused anybody. */
  readonly turnedAway?: { key: string; waitMs: number | undefined; isFull: boolean }
}

/** A visit that is willing to wait. */
export interface Waiter {
  visit: Visit
  readonly patience: Patience
  /** The order of arrival. */
  readonly number: number
  /** `performance.now()` when its `maxWait` is over. */
  readonly deadline: number
  /** Empty until it enters the room. */
  needs: readonly Need[]
  /** Defined only while it is in the room. */
  resolve: ((ending: Awaitable<Ending | undefined>) => void) | undefined
}

const keyOfLine = ({ rule, subject }: Charge, plan = '') => `${plan}\0${rule.quota.id} ${subject}`

/**
 * The line that a visit stands in for a bucket, from one period to the next. Each of the rule's plans has its own,
 * so that nobody waits behind those who have a lower limit on the same count.
 */
export function waitingKey(charge: Charge, { caller }: Visit): string {
  const plan = caller ? caller.plan : 'anonymous'
  return keyOfLine(charge, plan && charge.rule.plans?.has(plan) ? plan : undefined)
}

/** Every line that there may be for the bucket. */
export const waitingKeys = (charge: Charge): string[] =>
  [undefined, ...(charge.rule.plans?.keys() ?? [])].map((plan) => keyOfLine(charge, plan))

export const areSame = (a: readonly Need[], b: readonly Need[]): boolean =>
  a.length === b.length &&
  a.every(({ key, cost, limit }, i) => key === b[i]?.key && cost === b[i].cost && limit === b[i].limit)

export const needAt = ({ needs }: Waiter, key: string): Need | undefined =>
  needs.find((need) => need.key === key)

export const costAt = (waiter: Waiter, key: string): number => needAt(waiter, key)?.cost ?? 0

/** Whether a wait is too long for the waiter. Where nobody knows the wait, it holds on until its deadline. */
export function isTooLong({ deadline, patience }: Waiter, waitMs: number | undefined, now: number): boolean {
  if (waitMs === undefined) return now >= deadline
  return waitMs > patience.maxWaitMs || now + waitMs > deadline + GRACE_MS
}

/** The refusal with the longest wait. Undefined if there is none, or if one of them is final. */
export function obstacleIn(charges: Charges, { waitsFor }: Patience): Charge | undefined {
  let longest: Charge | undefined
  for (const charge of charges) {
    const { quota, decision } = charge
    if (!decision.reason || quota.shadow) continue
    if (waitsFor.includes(decision.reason)) {
      longest = longest ? tighter(longest, charge) : charge
    } else if (decision.reason !== 'concurrency') {
      // Only a slot may be free by the time that a window has room.
      return undefined
    }
  }
  return longest
}

/** How long a refusal lasts. Nobody knows that of a slot or an outage, for which `retryAfterMs` is only a hint. */
export function knownWaitMs({ decision: { reason, retryAfterMs } }: Charge): number | undefined {
  return reason === 'concurrency' || reason === 'unavailable' ? undefined : retryAfterMs
}

/** How the wait must end, if a peek shows a refusal that is final or that lasts too long. */
export function foreseenEnding(waiter: Waiter, charges: Charges): Ending | undefined {
  if (areAdmitted(charges)) return undefined
  const obstacle = obstacleIn(charges, waiter.patience)
  if (!obstacle) return { charges }
  const waitMs = knownWaitMs(obstacle)
  if (!waitMs || !isTooLong(waiter, waitMs, performance.now())) return undefined
  return { charges, turnedAway: { key: waitingKey(obstacle, waiter.visit), waitMs, isFull: false } }
}
