import { type Awaitable, attempt, ignore, isPending } from '../../../../internal/src/awaitable.js'
import { NO_LIMIT } from '../../../../internal/src/counting.js'
import { SortedList } from '../../../../internal/src/sorted-list.js'
import { areAdmitted, type Charges } from '../../charge/charge.js'
import type { Visit } from '../visit.js'
import { Line } from './line.js'
import {
  areSame,
  type Ending,
  foreseenEnding,
  type Need,
  needAt,
  obstacleIn,
  type Waiter,
  waitingKey,
} from './waiter.js'

export interface RoomSetup {
  /** The most waiters that may stand in line. */
  capacity: number
  /** Whether attempts answer at once, as on a store in this process. */
  isInstant: boolean
  /** Whether a bucket can change with no word to this process. */
  polls: boolean
  /** The rooms that have anybody in them, and so are to be told of changes. */
  occupied: Set<Room>
  /** A whole decision, controls included, that begins no lockout. */
  attempt(waiter: Waiter, mode: 'try' | 'peek'): Awaitable<Charges>
  /** The visit's charges as they would be now, with no decision on them. */
  chargesOf(visit: Visit): Charges
  /** The refusal of a visit that is under a ban. */
  banOn(visit: Visit): Charges | undefined
  /** Gives back all that an attempt took. */
  refund(waiter: Waiter, charges: Charges): Promise<unknown> | undefined
}

export interface Room {
  /** How many waiters are here. */
  size: number
  /** Resolves to how the wait ended, unless the waiter left. `refused` is the answer to an attempt made just now, if any. */
  enter(waiter: Waiter, needs: readonly Need[], refused?: Charges): Promise<Ending | undefined>
  /** A bucket has changed; or with no key, any may have. Lines move a moment later, once a whole refund is made. */
  wake(key?: string): void
  /** The controls have changed: waiters under a ban are refused wherever they stand, and those with a new limit ask again. */
  review(): void
}

/**
 * A waiter stands in line at the bucket that holds it up, and nobody passes an earlier waiter at any bucket. Whatever
 * happens to a line marks it as due, and `work` then takes each such line as far as it can go.
 */
export function createRoom(setup: RoomSetup): Room {
  const room: Room = { size: 0, enter, wake, review }
  const lines = new Map<string, Line>()
  const byLength = new SortedList(Line.byLength)
  const due = new Set<Line>()
  /** How many waiters stand in a line. The others are waiting for the store's answer. */
  let standing = 0
  /** Where a waiter last took its place. */
  let latest: Line | undefined
  let changes = 0
  let isWorking = false

  function enter(waiter: Waiter, needs: readonly Need[], refused?: Charges): Promise<Ending | undefined> {
    // Waiters that need the same share one list, as a full room would otherwise spend much memory on copies.
    const ahead = needs[0] && lines.get(needs[0].key)?.waiters.last?.needs
    waiter.needs = ahead && areSame(ahead, needs) ? ahead : needs
    return new Promise((resolve) => {
      waiter.resolve = resolve
      waiter.patience.watch(dropIfLeft.bind(undefined, waiter))
      if (room.size++ === 0) setup.occupied.add(room)
      const holder = holderOf(waiter)
      if (refused) hear(waiter, refused, changes)
      else if (holder) stand(waiter, holder)
      else ask(waiter)
      if (holder?.refusal && !refused) lookAhead(waiter)
      work()
    })
  }

  function wake(key?: string): void {
    for (const line of key === undefined ? lines.values() : [lines.get(key)]) {
      if (!line) continue
      line.hearChange(++changes)
      if (due.size === 0) void Promise.resolve().then(work)
      due.add(line)
    }
  }

  function review(): void {
    for (const { key, sleep } of lines.values())
      if (!sleep || hasNewLimit(sleep.waiter, sleep.charges)) wake(key)
    for (const waiter of [...lines.values()].flatMap((line) => line.waiters.toArray())) {
      const charges = setup.banOn(waiter.visit)
      if (charges) end(waiter, { charges })
    }
    void Promise.resolve().then(work)
  }

  function hasNewLimit({ visit }: Waiter, refused: Charges): boolean {
    const limitsOf = (charges: Charges) => charges.flatMap(({ limit }) => (limit === NO_LIMIT ? [] : limit))
    return limitsOf(setup.chargesOf(visit)).join() !== limitsOf(refused).join()
  }

  function dropIfLeft(waiter: Waiter): void {
    if (waiter.patience.hasLeft()) end(waiter, undefined)
    work()
  }

  function work(): void {
    if (isWorking) return
    isWorking = true
    do {
      for (const line of due) {
        line.wakeIfTime()
        advance(line)
        rest(line)
      }
    } while (makeRoom())
    isWorking = false
  }

  /** Takes waiters from the line, until it holds up its first and can serve all the others in time. */
  function advance(line: Line): void {
    for (let first = line.waiters.first; first; first = line.waiters.first) {
      if (first.patience.hasLeft()) end(first, undefined)
      else if (!line.holdsUp(first)) moveOn(first, line)
      else {
        const late = line.findLate()
        if (!late) return
        end(late, line.endingFor(late, false))
      }
    }
  }

  /** Sends the first in a line to the store, or to another line that holds it up. Its whole line may go with it. */
  function moveOn(first: Waiter, line: Line): void {
    const holder = holderOf(first)
    if (holder && line.join(holder)) {
      due.add(holder)
      return
    }
    leaveLine(first)
    if (holder) stand(first, holder)
    else ask(first)
  }

  function rest(line: Line): void {
    due.delete(line)
    byLength.delete(line)
    line.rest(() => {
      due.add(line)
      work()
    })
    if (line.waiters.size > 0) byLength.add(line)
    if (line.isIdle) lines.delete(line.key)
  }

  /** If too many stand in line, the longest line gives way. Returns whether it had to. */
  function makeRoom(): boolean {
    const longest = byLength.last
    if (standing <= setup.capacity || !longest) return false
    const line = latest?.waiters.size === longest.waiters.size ? latest : longest
    const last = line.waiters.last as Waiter
    end(last, line.endingFor(last, true))
    return true
  }

  /** Of the lines that hold the waiter up, the one that is known to open last. */
  function holderOf(waiter: Waiter): Line | undefined {
    let holder: Line | undefined
    for (const { key } of waiter.needs) {
      const line = lines.get(key)
      if (!line?.summons(waiter)) continue
      if (!holder || (line.refusal?.opensAt ?? 0) > (holder.refusal?.opensAt ?? 0)) holder = line
    }
    return holder
  }

  /** Asks the store about a waiter. Answers are heard in the order in which each bucket was asked. */
  function ask(waiter: Waiter): void {
    const askedAt = changes
    if (setup.isInstant) {
      try {
        hear(waiter, setup.attempt(waiter, 'try') as Charges, askedAt)
      } catch (error) {
        end(waiter, Promise.reject(error))
      }
      return
    }
    const answer = attempt(() => setup.attempt(waiter, 'try'))
    const asked = countCall(waiter, 'attempt', 1)
    const heard = Promise.allSettled([answer, ...asked.map((line) => line.heard)]).then(([result]) => {
      countCall(waiter, 'attempt', -1)
      if (result.status === 'fulfilled') hear(waiter, result.value, askedAt)
      else end(waiter, answer as Promise<never>)
      work()
    })
    for (const line of asked) line.heard = heard
  }

  /** Takes back an admission that came after its waiter had left, or that passed an earlier waiter. */
  async function refund(waiter: Waiter, charges: Charges): Promise<void> {
    countCall(waiter, 'refund', 1)
    await attempt(() => setup.refund(waiter, charges)).catch(ignore)
    countCall(waiter, 'refund', -1)
    work()
  }

  /** Tells each of the waiter's lines that a call to the store has begun, or with -1, that it has been answered. */
  function countCall(waiter: Waiter, kind: 'attempt' | 'refund', sign: 1 | -1): Line[] {
    return waiter.needs.map((need) => {
      const line = lineFor(need)
      line.countCall(waiter, kind, sign)
      if (sign < 0) due.add(line)
      return line
    })
  }

  function hear(waiter: Waiter, charges: Charges, askedAt: number): void {
    if (areAdmitted(charges)) {
      if (waiter.resolve) hearAdmission(waiter, charges)
      else void refund(waiter, charges)
    } else if (waiter.resolve) hearRefusal(waiter, charges, askedAt)
  }

  function hearAdmission(waiter: Waiter, charges: Charges): void {
    const passed = waiter.needs.find(({ key }) => lines.get(key)?.hasEarlier(waiter))
    if (passed) {
      stand(waiter, lineFor(passed))
      void refund(waiter, charges)
    } else {
      for (const charge of charges) lines.get(waitingKey(charge, waiter.visit))?.hearAdmission(charge)
      end(waiter, { charges })
    }
  }

  function hearRefusal(waiter: Waiter, charges: Charges, askedAt: number): void {
    const obstacle = obstacleIn(charges, waiter.patience)
    const need = obstacle && needAt(waiter, waitingKey(obstacle, waiter.visit))
    if (obstacle && need) {
      const line = lineFor(need)
      stand(waiter, line)
      const isLate = line.hearRefusal(waiter, charges, obstacle, askedAt, setup.polls ? lines.size : 0)
      if (isLate) end(waiter, line.endingFor(waiter, false))
    } else end(waiter, { charges })
  }

  /** A newcomer that a lockout, or another of its buckets, is sure to refuse must not take up a place in line. */
  function lookAhead(waiter: Waiter): void {
    const { visit, patience } = waiter
    const hasOneObstacle = visit.rules.length === 1 && !visit.rules[0]?.quota.blockMs
    if (hasOneObstacle || patience.maxWaitMs === Number.POSITIVE_INFINITY) return
    const judge = (charges: Charges) => {
      const ending = foreseenEnding(waiter, charges)
      if (ending) end(waiter, ending)
    }
    const peeked = setup.attempt(waiter, 'peek')
    if (isPending(peeked)) peeked.then(judge, ignore).then(work)
    else judge(peeked)
  }

  function lineFor(need: Need): Line {
    const line = lines.get(need.key) ?? new Line(need)
    lines.set(need.key, line)
    return line
  }

  function stand(waiter: Waiter, line: Line): void {
    line.add(waiter)
    standing++
    latest = line
    due.add(line)
  }

  function leaveLine(waiter: Waiter): void {
    for (const { key } of waiter.needs) {
      const line = lines.get(key)
      if (!line?.delete(waiter)) continue
      standing--
      due.add(line)
    }
  }

  function end(waiter: Waiter, ending: Awaitable<Ending | undefined>): void {
    if (!waiter.resolve) return
    leaveLine(waiter)
    waiter.patience.stopWatching()
    waiter.resolve(ending)
    waiter.resolve = undefined
    if (--room.size === 0) setup.occupied.delete(room)
  }

  return room
}
