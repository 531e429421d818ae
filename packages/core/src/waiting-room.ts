import { type Awaitable, ignore } from './awaitable.js'
import type { Decision } from './decision.js'
import { LONGEST_TIMER_MS } from './timers.js'

/** The call was turned away, because `maxQueue` others were already waiting. */
export class QueueFullError extends Error {
  override name = 'QueueFullError'
}

export interface Errand {
  signal: AbortSignal | undefined
  maxWaitMs: number
  attempt(): Awaitable<Decision>
  /** Takes back an admission that arrived after the abort. */
  undo(decision: Decision): Promise<void>
}

interface Waiter {
  ahead: Waiter | undefined
  behind: Waiter | undefined
  wake(): void
}

interface Line {
  first: Waiter | undefined
  last: Waiter | undefined
  /** Whether the first has been refused, and sleeps. */
  stalled: boolean
  /** Those with a `maxWait` of 0, who take their turn only as long as nobody has to wait for quota. */
  impatient: Set<Waiter>
}

/** A line for each key. Only its first waiter asks the store, and sleeps for as long as it is told to. */
export function createWaitingRoom(capacity: number) {
  const lines = new Map<string, Line>()
  let waiting = 0

  function join(key: string): Waiter {
    const line = lines.get(key) ?? { first: undefined, last: undefined, stalled: false, impatient: new Set() }
    const waiter: Waiter = { ahead: line.last, behind: undefined, wake: ignore }
    if (line.last) line.last.behind = waiter
    line.first ??= waiter
    line.last = waiter
    lines.set(key, line)
    waiting++
    return waiter
  }

  function leave(key: string, { ahead, behind }: Waiter): void {
    const line = lines.get(key) as Line
    if (ahead) ahead.behind = behind
    else line.first = behind
    if (behind) behind.ahead = ahead
    else line.last = ahead
    waiting--
    if (!line.first) lines.delete(key)
    else if (!ahead) line.first.wake()
  }

  async function takeTurn(
    line: Line,
    waiter: Waiter,
    { signal, maxWaitMs, attempt, undo }: Errand,
  ): Promise<Decision> {
    const deadline = performance.now() + maxWaitMs
    const tooLong = () =>
      new DOMException(`slidegate: not admitted within maxWait (${maxWaitMs} ms).`, 'TimeoutError')
    for (;;) {
      signal?.throwIfAborted()
      if (waiter.ahead) {
        const leftMs =
          maxWaitMs === 0 && !line.stalled ? Number.POSITIVE_INFINITY : deadline - performance.now()
        if (leftMs <= 0) throw tooLong()
        if (maxWaitMs === 0) line.impatient.add(waiter)
        await sleep(waiter, leftMs)
        line.impatient.delete(waiter)
        continue
      }
      line.stalled = false
      const decision = await attempt()
      if (signal?.aborted) await undo(decision)
      else if (decision.allowed) return decision
      else if (performance.now() + decision.retryAfterMs > deadline) throw tooLong()
      else await stall(line, waiter, decision.retryAfterMs)
    }
  }

  return {
    wait(key: string, errand: Errand): Promise<Decision> {
      errand.signal?.throwIfAborted()
      if (waiting >= capacity) {
        throw new QueueFullError(
          `slidegate: the queue is full, with ${capacity} calls waiting. Slow down, or raise maxQueue.`,
        )
      }
      return new Promise((resolve, reject) => {
        const waiter = join(key)
        const stopListening = onAbort(errand.signal, () => {
          reject(errand.signal?.reason)
          waiter.wake()
        })
        const ending =
          <T>(settle: (result: T) => void) =>
          (result: T) => {
            stopListening()
            leave(key, waiter)
            settle(result)
          }
        takeTurn(lines.get(key) as Line, waiter, errand).then(ending(resolve), ending(reject))
      })
    },

    /** Quota came back early: the first in line should ask again. */
    wake: (key: string) => lines.get(key)?.first?.wake(),
  }
}

function stall(line: Line, first: Waiter, ms: number): Promise<void> {
  line.stalled = true
  for (const waiter of line.impatient) waiter.wake()
  return sleep(first, ms)
}

function sleep(waiter: Waiter, ms: number): Promise<void> {
  return new Promise((resolve) => {
    waiter.wake = () => {
      clearTimeout(timer)
      resolve()
    }
    const timer = setTimeout(resolve, Math.min(Math.ceil(ms), LONGEST_TIMER_MS))
  })
}

/** One listener for each signal, however many calls share it: adding listeners is quadratic, and warns. */
const listeners = new WeakMap<AbortSignal, Set<() => void>>()

function notifyAll(this: AbortSignal): void {
  for (const listener of listeners.get(this) ?? []) listener()
}

function onAbort(signal: AbortSignal | undefined, listener: () => void): () => void {
  if (!signal) return ignore
  const all = listeners.get(signal) ?? new Set()
  listeners.set(signal, all.add(listener))
  if (all.size === 1) signal.addEventListener('abort', notifyAll)
  return () => {
    all.delete(listener)
    if (all.size === 0) signal.removeEventListener('abort', notifyAll)
  }
}
