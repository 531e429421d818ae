const MOST = 1024
/** A lane begins with one bucket for each 8 ms of its `storeTimeout`: 32 on Redis, and 250 on the SQL stores. */
const FIRST_MS_EACH = 8

/**
 * How many buckets a node may have been asked about and not have answered. Each answer sets it anew, so that it
 * never rests on what the node could do in quieter times, and the calls of many processes do not pile up there.
 */
export class Capacity {
  buckets: number
  readonly #timeoutMs: number
  readonly #first: number
  readonly #most: number
  /** The least that a call has taken. Any more is time spent behind others. */
  #quickestMs = Number.POSITIVE_INFINITY

  constructor(timeoutMs: number, most = MOST) {
    this.#timeoutMs = timeoutMs
    this.#most = most
    this.#first = Math.min(most, Math.ceil(timeoutMs / FIRST_MS_EACH))
    this.buckets = this.#first
  }

  /**
   * Takes in a call that was sent with `out` buckets unanswered, its own included. The capacity may be twice that,
   * while waiting at the node takes a third of `storeTimeout` at most. It goes below the first capacity
   * only to stay within two thirds, and never below an eighth of that: a wait for a lock is as long for few buckets.
   */
  learn(out: number, tookMs: number): void {
    this.#quickestMs = Math.min(this.#quickestMs, tookMs)
    const inAThird = (out * this.#timeoutMs) / 3 / (tookMs - this.#quickestMs)
    this.buckets = Math.max(
      this.#first / 8,
      Math.min(2 * out, this.#most, inAThird),
      Math.min(this.#first, 2 * inAThird),
    )
  }

  /** For a lane that has been idle. */
  lapse(): void {
    this.buckets = this.#first
  }

  /** After an outage, the node may be somewhere else. */
  forget(): void {
    this.#quickestMs = Number.POSITIVE_INFINITY
    this.lapse()
  }
}
