import { afterIo } from './timers.js'

const LONGEST_STEP_MS = 50
const DROPPED_MS = 1000

/**
 * Measures the time that a store has had. A busy event loop must not pass for a slow store, so time is counted in
 * short steps, and a stall counts as two of them at most.
 */
export class Ticker {
  readonly #stepMs: number
  readonly #onTick: (passedMs: number) => void
  #timer: ReturnType<typeof setTimeout> | undefined
  #setAt = 0

  constructor(timeoutMs: number, onTick: (passedMs: number) => void) {
    this.#stepMs = Math.min(timeoutMs / 10, LONGEST_STEP_MS)
    this.#onTick = onTick
  }

  /** Asks for one tick: after a step, or after `leftMs` if that is sooner. */
  set(leftMs = this.#stepMs): void {
    const delayMs = Math.ceil(Math.min(this.#stepMs, leftMs))
    this.stop()
    this.#setAt = performance.now()
    this.#timer = setTimeout(() => {
      this.#timer = undefined
      this.#onTick(Math.max(delayMs, Math.min(performance.now() - this.#setAt, 2 * this.#stepMs)))
    }, delayMs)
  }

  /** Makes sure of a tick. The last timer serves if it is still to come: one for each call would add a tenth to a decision. */
  resume(at: number): void {
    if (this.#timer && Math.abs(at - this.#setAt) < this.#stepMs) this.#timer.ref?.()
    else this.set()
  }

  /** Some platforms drop a timer with the request that set it. So a tick that is long overdue at `at` is made now. */
  revive(at: number): void {
    if (this.#timer && Math.abs(at - this.#setAt) > DROPPED_MS) this.#onTick(this.#stepMs)
  }

  /** Lets the process exit before the tick. */
  rest(): void {
    this.#timer?.unref?.()
  }

  stop(): void {
    if (this.#timer) clearTimeout(this.#timer)
    this.#timer = undefined
  }
}

export const noAnswer = (timeoutMs: number): Error => new Error(`no answer within ${timeoutMs} ms`)

/** Settles as `work` does, or rejects once it is late. A reply that has already arrived is read before that. */
export function withDeadline<T>(work: Promise<T>, timeoutMs: number): Promise<T> {
  return new Promise((resolve, reject) => {
    let leftMs = timeoutMs
    const ticker = new Ticker(timeoutMs, (passedMs) => {
      leftMs -= passedMs
      if (leftMs > 0) ticker.set(leftMs)
      else afterIo(() => reject(noAnswer(timeoutMs)))
    })
    ticker.set()
    work.then(resolve, reject).finally(() => ticker.stop())
  })
}
