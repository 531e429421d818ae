import { onAbort } from '../../internal/src/abort.js'
import { type Awaitable, ignore } from '../../internal/src/awaitable.js'
import { type Link, Queue, queueFull } from '../../internal/src/queue.js'
import { LONGEST_TIMER_MS } from '../../internal/src/timers.js'
import type { Decision } from './decision.js'

/** A call to `wait`. */
export interface Waiting {
  signal: AbortSignal | undefined
  maxWaitMs: number
  attempt(): Awaitable<Decision>
  /** Takes back an admission that arrived after the abort. */
  undo(decision: Decision): Promise<void>
}

interface Waiter {
  wake(): void
}

interface Line {
  waiters: Queue<Waiter>
  /** Whether the first waiter has been refused, and sleeps. */
  stalled: boolean
  /** Those with a `maxWait` of 0. They keep their place only while nobody has to wait for quota. */
  impatient: Set<Waiter>
}

/** A line for each key. Only its first waiter asks the store, and sleeps for as long as it is told to. */
export function createWaitingRoom(capacity: number) {
  const lines = new Map<string, Line>()
  let count = 0

  function leave(key: string, { waiters }: Line, place: Link<Waiter>): void {
    waiters.remove(place)
    count--
    if (!waiters.first) lines.delete(key)
    else if (!place.ahead) waiters.first.wake()
  }

  return {
    wait(key: string, waiting: Waiting): Promise<Decision> {
      const { signal } = waiting
      signal?.throwIfAborted()
      if (count >= capacity) throw queueFull(capacity)
      const line = lines.get(key) ?? { waiters: new Queue(), stalled: false, impatient: new Set() }
      const waiter = { wake: ignore }
      const place = line.waiters.push(waiter)
      lines.set(key, line)
      count++

      return new Promise((resolve, reject) => {
        const stopListening = onAbort(signal, () => {
          reject(signal?.reason)
          waiter.wake()
        })
        const ending =
          <T>(settle: (result: T) => void) =>
          (result: T) => {
            stopListening()
            leave(key, line, place)
            settle(result)
          }
        takeTurn(line, waiter, waiting).then(ending(resolve), ending(reject))
      })
    },

    /** Quota came back early: the first in line should ask again. */
    wake: (key: string) => lines.get(key)?.waiters.first?.wake(),
  }
}

async function takeTurn(
  line: Line,
  waiter: Waiter,
  { signal, maxWaitMs, attempt, undo }: Waiting,
): Promise<Decision> {
  const deadline = performance.now() + maxWaitMs
  const tooLong = () =>
    new DOMException(`slidegate: not admitted within maxWait (${maxWaitMs} ms).`, 'TimeoutError')
  for (;;) {
    signal?.throwIfAborted()
    if (line.waiters.first !== waiter) {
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
