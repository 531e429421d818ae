import { SortedList } from '../../../../internal/src/sorted-list.js'
import { LONGEST_TIMER_MS } from '../../../../internal/src/timers.js'
import type { Charge, Charges } from '../../charge/charge.js'
import { HINT_MS } from '../../seam/store.js'
import { nextPollAt } from './polling.js'
import { costAt, type Ending, isTooLong, knownWaitMs, type Need, needAt, type Waiter } from './waiter.js'

/** The most waiters of one bucket that the store is asked about at a time. */
const MOST_ASKED = 256

const byArrival = (a: Waiter, b: Waiter) => a.number - b.number
const byDeadline = (a: Waiter, b: Waiter) => a.deadline - b.deadline || byArrival(a, b)

/** The waiters at one bucket, and what the store has said of that bucket. Times are `performance.now()`. */
export class Line {
  static #opened = 0
  /** Goes by the length at the last `rest`, so that a line keeps its place in a sorted list while it changes. */
  static readonly byLength = (a: Line, b: Line) => a.#lengthAtRest - b.#lengthAtRest || a.#number - b.#number

  readonly key: string
  /** Settles once the room has heard every answer that it has asked for about this bucket. */
  heard: Promise<void> | undefined
  readonly #number = ++Line.#opened
  #lengthAtRest = 0
  /** In order of arrival in the room, so a waiter from another line may join in the middle. */
  #waiters = new SortedList(byArrival)
  /** The waiters that have a `maxWait`. */
  #impatient = new SortedList(byDeadline)
  /** The buckets that everyone here is known to need, and what they all want of each. */
  #costs = new Map<string, number>()

  /** The latest refusal of a first in line. `opensAt` is when the bucket will have room, if that is known. */
  #refusal: { waiter: Waiter; charges: Charges; obstacle: Charge; opensAt: number | undefined } | undefined
  /** When to ask about that waiter again. Undefined once the line has woken. */
  #retryAt: number | undefined
  #timer: ReturnType<typeof setTimeout> | undefined
  /** The room's count of changes when this bucket last changed. A refusal from before that is out of date. */
  #changedAt = 0
  /** The quota that the last answer left. Waiters are asked about together while they fit in it. */
  #remaining: number
  /** Calls that the store has yet to answer. `earliest` is the lowest waiter's number since there were none. */
  readonly #calls = { count: 0, cost: 0, refunds: 0, earliest: Number.POSITIVE_INFINITY }

  constructor({ key, limit }: Need) {
    this.key = key
    this.#remaining = limit
  }

  get waiters(): Omit<SortedList<Waiter>, 'add' | 'delete'> {
    return this.#waiters
  }

  get isIdle(): boolean {
    return this.#waiters.size === 0 && this.#calls.count === 0
  }

  get refusal(): { readonly opensAt: number | undefined } | undefined {
    return this.#refusal
  }

  add(waiter: Waiter): void {
    if (this.#waiters.size === 0) this.#costs = new Map(waiter.needs.map(({ key }) => [key, 0]))
    this.#count(waiter, 1)
    this.#waiters.add(waiter)
    if (Number.isFinite(waiter.deadline)) this.#impatient.add(waiter)
  }

  /** Returns whether the waiter was here. */
  delete(waiter: Waiter): boolean {
    if (!this.#waiters.delete(waiter)) return false
    this.#impatient.delete(waiter)
    this.#count(waiter, -1)
    return true
  }

  #count(waiter: Waiter, sign: 1 | -1): void {
    for (const [key, total] of this.#costs) {
      const cost = costAt(waiter, key)
      if (cost > 0) this.#costs.set(key, total + sign * cost)
      else this.#costs.delete(key)
    }
  }

  /** Moves all the waiters to the other line, if they all need its bucket. Returns whether they moved. */
  join(other: Line): boolean {
    if (!this.#costs.has(other.key)) return false
    // Only the shorter list is moved one by one, so that a long line moves in one step.
    const [shorter, longer] = this.#waiters.size > other.#waiters.size ? [other, this] : [this, other]
    for (const waiter of shorter.#waiters.toArray()) longer.add(waiter)
    other.#waiters = longer.#waiters
    other.#impatient = longer.#impatient
    other.#costs = longer.#costs
    this.#waiters = new SortedList(byArrival)
    this.#impatient = new SortedList(byDeadline)
    return true
  }

  /** Whether someone who came before the waiter stands here. */
  hasEarlier(waiter: Waiter): boolean {
    return costAt(waiter, this.key) > 0 && (this.#waiters.first ?? waiter).number < waiter.number
  }

  /** Whether it is too soon to ask the store about the waiter. */
  holdsUp(waiter: Waiter): boolean {
    if (this.hasEarlier(waiter) || this.#sleepsOn(waiter)) return true
    const cost = costAt(waiter, this.key)
    if (cost === 0 || this.#calls.count === 0) return false
    return this.#calls.count >= MOST_ASKED || this.#calls.cost + cost > this.#remaining
  }

  /**
   * Whether a waiter from elsewhere must come and stand here. Calls about later waiters are no reason to: it could
   * then be sent from line to line for ever, while those behind it were asked about in turn.
   */
  summons(waiter: Waiter): boolean {
    return this.hasEarlier(waiter) || (this.#calls.earliest < waiter.number && this.holdsUp(waiter))
  }

  /** A line sleeps only while the refused waiter is first, as the next one may cost less. */
  #sleepsOn(waiter: Waiter | undefined): boolean {
    return this.#retryAt !== undefined && waiter === this.#refusal?.waiter && waiter === this.#waiters.first
  }

  /** Notes that a call to the store about the waiter has begun, or with -1, that it has been answered. */
  countCall(waiter: Waiter, kind: 'attempt' | 'refund', sign: 1 | -1): void {
    const calls = this.#calls
    calls.count += sign
    calls.cost += sign * costAt(waiter, this.key)
    calls.earliest = calls.count > 0 ? Math.min(calls.earliest, waiter.number) : Number.POSITIVE_INFINITY
    if (kind === 'refund') calls.refunds += sign
    if (kind === 'refund' && sign > 0) this.#remaining = 0
  }

  hearAdmission({ decision }: Charge): void {
    this.#remaining = decision.remaining
  }

  /**
   * Sleeps on the refusal, if it is of the first in line. Returns whether that waiter cannot wait so long.
   * `polled` is how many lines poll the store, or 0 if the room is told of every change.
   */
  hearRefusal(waiter: Waiter, charges: Charges, obstacle: Charge, askedAt: number, polled: number): boolean {
    this.#remaining = 0
    // Quota that is being given back may be just what this waiter lacked.
    if (this.#calls.refunds > 0 || this.#waiters.first !== waiter) return false
    const now = performance.now()
    const isOutdated = this.#changedAt > askedAt
    const waitMs = isOutdated ? undefined : knownWaitMs(obstacle)
    this.#refusal = { waiter, charges, obstacle, opensAt: waitMs && now + waitMs }
    const pollAt = polled > 0 ? nextPollAt(now, polled) : now + obstacle.decision.retryAfterMs
    this.#retryAt = isOutdated ? now : Math.min(pollAt, now + (waitMs ?? Number.POSITIVE_INFINITY))
    if (!isTooLong(waiter, waitMs, now)) return false
    // Those behind it are likely to be turned away too, and need not learn so one round trip at a time.
    this.#remaining = needAt(waiter, this.key)?.limit ?? 0
    return true
  }

  /** The refusal that the line sleeps on, if no call about it is out. */
  get sleep(): { readonly waiter: Waiter; readonly charges: Charges } | undefined {
    return this.#calls.count === 0 && this.#sleepsOn(this.#waiters.first) ? this.#refusal : undefined
  }

  hearChange(changedAt: number): void {
    this.#changedAt = changedAt
    this.#retryAt = undefined
  }

  /** Each arrival sets the timer again, so under steady traffic the timer alone might never wake the line. */
  wakeIfTime(): void {
    if (this.#retryAt !== undefined && this.#retryAt <= performance.now()) this.#retryAt = undefined
  }

  /** Notes the line's length, and sets its timer if it sleeps. An unknown wait is cut short at the next deadline. */
  rest(onWake: () => void): void {
    this.#lengthAtRest = this.#waiters.size
    clearTimeout(this.#timer)
    if (this.#retryAt === undefined || !this.#sleepsOn(this.#waiters.first)) return
    const deadline = this.#refusal?.opensAt === undefined ? this.#impatient.first?.deadline : undefined
    const delayMs = Math.round(Math.min(this.#retryAt, deadline ?? this.#retryAt) - performance.now())
    const wake = () => {
      this.#retryAt = undefined
      onWake()
    }
    this.#timer = setTimeout(wake, Math.min(Math.max(1, delayMs), LONGEST_TIMER_MS))
  }

  /** A waiter that the line cannot serve in time, if it knows of one. */
  findLate(): Waiter | undefined {
    const { first, last } = this.#waiters
    if (!first || !last || !this.#sleepsOn(first)) return undefined
    const now = performance.now()
    const waitMs = this.#waitMs('first', now)
    const late = [first, this.#impatient.first ?? first].find((waiter) => isTooLong(waiter, waitMs, now))
    return late ?? (isTooLong(last, this.#waitMs('last', now), now) ? last : undefined)
  }

  /** What to tell a waiter that is turned away from here. */
  endingFor(waiter: Waiter, isFull: boolean): Ending {
    const waitMs = this.#waitMs(waiter === this.#waiters.first ? 'first' : 'last', performance.now())
    return {
      charges: this.#sleepsOn(waiter) ? this.#refusal?.charges : undefined,
      turnedAway: { key: this.key, waitMs: this.#refusal && (waitMs ?? HINT_MS), isFull },
    }
  }

  /** The least wait at that place, if it is known. Each limit's worth of the waiters ahead takes a further window. */
  #waitMs(place: 'first' | 'last', now: number): number | undefined {
    if (this.#refusal?.opensAt === undefined) return undefined
    const { limit, windowMs } = this.#refusal.obstacle.decision
    const windows = place === 'first' ? 0 : Math.floor(((this.#costs.get(this.key) ?? 1) - 1) / limit)
    return Math.max(1, Math.round(this.#refusal.opensAt - now)) + windows * windowMs
  }
}
