import { afterIo, inBackground, onWorkers } from '../../../internal/src/timers.js'

const STEPS = 5

/** The calls that began within one millisecond. They share a timer: one for each would add a tenth to a decision. */
export class Watch {
  readonly startedAt: number
  #timer: ReturnType<typeof setTimeout>
  #onLate: ((error: Error) => void)[] = []
  #unanswered = 0
  /** Whether calls may still join. Until then, the timer is kept though no call needs it. */
  #isOpen = !onWorkers

  /**
   * A busy event loop must not pass for a slow store. So the time is counted in steps, of which a stall can use up
   * only one, and replies that have already arrived are read before giving up.
   */
  constructor(startedAt: number, timeoutMs: number) {
    const giveUp = () => {
      const error = new Error(`no answer within ${timeoutMs} ms`)
      for (const onLate of this.#onLate) onLate(error)
    }
    const step = (taken: number) => {
      this.#isOpen = false
      if (this.#unanswered === 0) return
      if (taken < STEPS) this.#timer = setTimeout(step, timeoutMs / STEPS, taken + 1)
      else afterIo(giveUp)
    }
    this.startedAt = startedAt
    this.#timer = setTimeout(step, timeoutMs / STEPS, 1)
  }

  takes(startedAt: number): boolean {
    return this.#isOpen && Math.abs(startedAt - this.startedAt) < 1
  }

  /** `onLate` may be called though its own call has been answered, if another has not. */
  join(onLate: (error: Error) => void): this {
    if (this.#unanswered++ === 0) this.#timer.ref?.()
    this.#onLate.push(onLate)
    return this
  }

  leave(): void {
    if (--this.#unanswered > 0) return
    this.#onLate = []
    if (this.#isOpen) inBackground(this.#timer)
    else clearTimeout(this.#timer)
  }

  close(): void {
    this.#isOpen = false
    if (this.#unanswered === 0) clearTimeout(this.#timer)
  }
}

/** Returns a function that watches a call from `startedAt`, a `performance.now()`. Leave the watch once, at the end. */
export function createDeadline(timeoutMs: number) {
  let latest: Watch | undefined
  return (startedAt: number, onLate: (error: Error) => void): Watch => {
    if (!latest?.takes(startedAt)) {
      latest?.close()
      latest = new Watch(startedAt, timeoutMs)
    }
    return latest.join(onLate)
  }
}

/** Settles as `work` does, or rejects once it is late. */
export function withDeadline<T>(work: Promise<T>, timeoutMs: number): Promise<T> {
  return new Promise((resolve, reject) => {
    const watch = new Watch(0, timeoutMs).join(reject)
    watch.close()
    work.then(resolve, reject).finally(() => watch.leave())
  })
}
