import { noAnswer, Ticker } from '../../../internal/src/deadline.js'
import { Queue } from '../../../internal/src/queue.js'
import { afterIo } from '../../../internal/src/timers.js'
import { Capacity } from './capacity.js'
import { Trend } from './trend.js'
import type { Turn } from './turn.js'

/** A call that has waited this long, in a lane that is no shorter, shows that the store is overloaded. */
export const LONGEST_WAIT_MS = 2000
/** In an overload, a decision is shed if it would wait for longer than this. */
const OVERLOAD_WAIT_MS = 500
/** What a write-back may add to a lane that is full. */
const TRICKLE = 8

/** What all of a process's lanes to one node know of it. */
export interface NodeState {
  /** `performance.now()` at its latest answer. */
  heardAt: number
  isOverloaded: boolean
  /** Asks whether the node is only busy with others, which counts as an answer. */
  checkOn(): void
}

/**
 * This process's calls to one node, in order of arrival. It tells a store that is down, which is one that has been
 * silent for `storeTimeout`, from one that is slow: there, calls wait their turn for as long as the lane gets shorter.
 */
export class Lane {
  readonly #node: NodeState
  readonly #timeoutMs: number
  readonly #capacity: Capacity
  readonly #ticker: Ticker
  readonly #waiting = new Queue<Turn>()
  readonly #sent = new Queue<Turn>()
  /** The buckets that have been asked about and not answered. */
  #out = 0
  /** All the calls here, and those of them that have been sent. */
  #calls = 0
  #callsOut = 0
  #decisions = 0
  #answers = 0
  #trend: Trend | undefined
  /** The lane's clock runs while it has calls, and leaves out stalls of the event loop. */
  #clockMs = 0
  #silentMs = 0
  /** When the call that had been out for longest was last answered. */
  #movedMs = 0
  /** `performance.now()` when a call was last answered, and when one last came to an empty lane. */
  #answeredAt = 0
  #wokenAt = 0
  #isStarting = false

  constructor(node: NodeState, timeoutMs: number, mostBuckets: number | undefined) {
    this.#node = node
    this.#timeoutMs = timeoutMs
    this.#capacity = new Capacity(timeoutMs, mostBuckets)
    this.#ticker = new Ticker(timeoutMs, (passedMs) => this.#tick(passedMs))
  }

  get isEmpty(): boolean {
    return this.#calls === 0
  }

  get hasWaiting(): boolean {
    return this.#waiting.first !== undefined
  }

  /** How many write-backs may be sent now, without holding decisions up. */
  get room(): number {
    if (!this.hasWaiting) return Math.max(TRICKLE, this.#capacity.buckets - this.#out)
    return this.#node.isOverloaded ? 0 : TRICKLE
  }

  /** Sends the call now, or in its turn. `at` is `performance.now()`. */
  join(turn: Turn, at: number): void {
    if (this.#calls > 0) this.#ticker.revive(at)
    const waiting = this.#calls - this.#callsOut
    if (this.#calls++ === 0) this.#wake(at)
    if (turn.purpose === 'decision') this.#decisions++
    turn.joinedMs = this.#clockMs
    if (this.#node.isOverloaded && this.#shedsAtOnce(turn, waiting)) turn.shed()
    else if (waiting > 0 || this.#out >= this.#capacity.buckets) this.#waiting.push(turn)
    else this.#send(turn, at, false)
  }

  /** Once for each turn. If the node is now down, those who wait send nothing, and all go at once. */
  finish(turn: Turn, isAnswered: boolean): void {
    const at = performance.now()
    if (isAnswered) {
      this.#answers++
      this.#node.heardAt = this.#answeredAt = at
      this.#silentMs = 0
      if (!turn.link?.ahead) this.#movedMs = this.#clockMs
      this.#capacity.learn(turn.out, at - turn.sentAt)
    }
    if (turn.link) {
      this.#sent.remove(turn.link)
      this.#callsOut--
      this.#out -= turn.size
    }
    if (turn.purpose === 'decision') this.#decisions--
    if (--this.#calls === 0) this.#ticker.rest()
    else if (this.#calls > this.#callsOut && !this.#isStarting) this.#startWaiting(at)
  }

  #wake(at: number): void {
    if (at - this.#answeredAt > this.#timeoutMs / 3) this.#capacity.lapse()
    this.#wokenAt = at
    this.#silentMs = 0
    this.#trend = undefined
    this.#ticker.resume(at)
  }

  #shedsAtOnce({ purpose }: Turn, waiting: number): boolean {
    if (purpose !== 'decision') return purpose === 'background'
    return (this.#trend?.msFor(waiting) ?? 0) > OVERLOAD_WAIT_MS
  }

  #send(turn: Turn, at: number, hasWaited: boolean): void {
    this.#callsOut++
    this.#out += turn.size
    turn.out = this.#out
    turn.sentAt = at
    turn.sentMs = this.#clockMs
    turn.link = this.#sent.push(turn)
    turn.start(hasWaited)
  }

  #startWaiting(at: number): void {
    this.#isStarting = true
    while (this.hasWaiting && this.#out < this.#capacity.buckets)
      this.#send(this.#waiting.shift() as Turn, at, true)
    this.#isStarting = false
  }

  #tick(passedMs: number): void {
    if (this.isEmpty) return
    this.#clockMs += passedMs
    this.#silentMs = Math.min(this.#silentMs + passedMs, this.#quietMs())
    const leftMs = this.#timeoutMs - this.#silentMs
    if (leftMs <= this.#timeoutMs / 2 && leftMs + passedMs > this.#timeoutMs / 2) this.#node.checkOn()
    this.#ticker.set(leftMs > 0 ? leftMs : undefined)
    // Replies that have already arrived are read before giving up.
    if (leftMs <= 0) afterIo(() => this.#failIfSilent())
    else this.#shedOverdue()
  }

  /** For how long the node has not been heard from, stalls included. Fake timers can put the time back. */
  #quietMs(): number {
    return Math.abs(performance.now() - Math.max(this.#node.heardAt, this.#wokenAt))
  }

  #failIfSilent(): void {
    if (Math.min(this.#silentMs, this.#quietMs()) < this.#timeoutMs) return
    const error = noAnswer(this.#timeoutMs)
    while (this.#sent.first) this.#sent.first.fail(error)
    this.#capacity.forget()
  }

  #shedOverdue(): void {
    const atMs = this.#clockMs
    const sample = { atMs, calls: this.#calls, decisions: this.#decisions, answers: this.#answers }
    const trend = this.#trend ?? new Trend(sample)
    this.#trend = trend
    trend.add(sample, this.#sent.first?.joinedMs ?? atMs)

    const longestMs = this.#timeoutMs + LONGEST_WAIT_MS
    const isOverdue = ({ joinedMs }: Turn, afterMs: number) =>
      atMs - joinedMs >= afterMs && (this.#node.isOverloaded || trend.isNoShorter(joinedMs))
    /** The node answers others, but this call has been lost on the way. */
    const isStuck = ({ sentMs }: Turn) =>
      atMs - sentMs >= longestMs && atMs - this.#movedMs >= this.#timeoutMs

    const [waiting, sent] = [this.#waiting, this.#sent]
    while (waiting.first && isOverdue(waiting.first, LONGEST_WAIT_MS)) waiting.shift()?.shed()
    while (sent.first && (isOverdue(sent.first, longestMs) || isStuck(sent.first))) sent.first.shed()
  }
}
