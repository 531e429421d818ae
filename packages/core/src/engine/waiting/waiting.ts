import { type Awaitable, andThen } from '../../../../internal/src/awaitable.js'
import { countsSlots, NO_LIMIT } from '../../../../internal/src/counting.js'
import { onePer } from '../../../../internal/src/one-per.js'
import { queueFull } from '../../../../internal/src/queue.js'
import { onWorkers } from '../../../../internal/src/timers.js'
import { areAdmitted, type Charge, type Charges, refusedFor } from '../../charge/charge.js'
import type { DecideMode } from '../../charge/decider.js'
import { neverFits, type Store } from '../../seam/store.js'
import type { Visit } from '../visit.js'
import { createRoom, type Room, type RoomSetup } from './room.js'
import { type Ending, type Need, type Patience, type Waiter, waitingKey } from './waiter.js'

/** Limiters on one store share its buckets, so a change made through one must wake the waiters of all. */
export const roomsOn = onePer((_store: Store) => new Set<Room>())

interface WaitingSetup extends RoomSetup {
  announce(visit: Visit, charges: Charges): Charges
  attempt(waiter: Waiter, mode: DecideMode): Awaitable<Charges>
}

/** Returns a function that takes a visit through the waiting room. It gives undefined if the visit left. */
export function createWaiting(setup: WaitingSetup) {
  const { announce, attempt, capacity, isInstant } = setup
  let room: Room | undefined
  let arrivals = 0

  /** On Workers, a request cannot rely on another's timer. So there, only calls made together share a room. */
  function openRoom(): Room {
    if (!onWorkers) return createRoom(setup)
    queueMicrotask(() => {
      room = undefined
    })
    return createRoom({ ...setup, polls: true, occupied: new Set() })
  }

  /** A visit that can never fit needs nothing: it stands in no line, and its refusal is final. */
  function needsOf(waiter: Waiter): Need[] {
    const buckets = setup.chargesOf(waiter.visit).filter(({ quota }) => !quota.shadow)
    if (buckets.some(neverFits)) return []
    return buckets.map((bucket) => ({
      key: waitingKey(bucket, waiter.visit),
      cost: bucket.limit === NO_LIMIT ? 0 : bucket.cost,
      limit: bucket.limit,
    }))
  }

  /** The answer to a waiter whose wait has ended. There is no ending if it left. */
  function conclude(waiter: Waiter, ending: Ending | undefined): Awaitable<Charges | undefined> {
    if (!ending) return undefined
    const { timeout, maxWaitMs } = waiter.patience
    const { charges, turnedAway } = ending
    if (charges && areAdmitted(charges)) return keepIfWanted(waiter, charges)
    // A held request may have left since it last looked, and then must begin no lockout.
    if (waiter.patience.hasLeft()) return undefined
    if (!timeout) return andThen(refuse(waiter, ending), (refused) => announce(waiter.visit, refused))
    if (turnedAway) throw turnedAway.isFull ? queueFull(capacity) : timeout(maxWaitMs)
    return charges
  }

  function keepIfWanted(waiter: Waiter, charges: Charges): Awaitable<Charges | undefined> {
    if (!waiter.patience.hasLeft()) return announce(waiter.visit, charges)
    return setup.refund(waiter, charges)?.then(() => undefined)
  }

  /** Gives the final answer to a visit that will wait no longer. */
  async function refuse(waiter: Waiter, { charges, turnedAway }: Ending): Promise<Charges> {
    // A line that has met no refusal was only waiting for the store, so the visit may well fit.
    const waitMs = turnedAway?.waitMs
    const found = charges ?? (waitMs === undefined ? [] : await attempt(waiter, 'peek'))
    const reasonFor = (charge: Charge) =>
      waitingKey(charge, waiter.visit) === turnedAway?.key
        ? (charge.decision.reason ?? (countsSlots(charge.quota) ? 'concurrency' : 'limit'))
        : undefined
    const refused = waitMs === undefined ? found : refusedFor(found, reasonFor, waitMs)
    // Only now that its refusal is final may it begin a lockout.
    const locksOut = found.some(
      ({ quota, decision }) => quota.blockMs > 0 && !quota.shadow && decision.reason === 'limit',
    )
    return locksOut || areAdmitted(refused) ? attempt(waiter, 'charge') : refused
  }

  return (visit: Visit, patience: Patience): Awaitable<Charges | undefined> => {
    room ??= openRoom()
    const deadline = performance.now() + patience.maxWaitMs
    const waiter = { visit, patience, number: ++arrivals, deadline, needs: [], resolve: undefined }
    const charges = isInstant && room.size === 0 ? (attempt(waiter, 'try') as Charges) : undefined
    // The caller may yet abort in this same turn, and then nothing is to be spent.
    if (charges && areAdmitted(charges)) return Promise.resolve().then(() => keepIfWanted(waiter, charges))
    waiter.visit = asItIsNow(visit)
    // Chained here, the wait is concluded in the caller's own async context, whoever's turn ends it.
    return room.enter(waiter, needsOf(waiter), charges).then(conclude.bind(undefined, waiter))
  }
}

/** Each attempt reads the caller again, and the app may change its own object meanwhile, or use it for the next call. */
function asItIsNow(visit: Visit): Visit {
  if (!visit.caller || visit.isBareKey) return visit
  const { id, plan, pool, limits, billingDay } = visit.caller
  return { ...visit, caller: { id, plan, pool, limits: limits && { ...limits }, billingDay } }
}
