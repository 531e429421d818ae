import { setTimeout as sleep } from 'node:timers/promises'

/** Waits for a state of affairs, rather than for a time that a busy machine may overrun. */
export async function until(what: string, holds: () => unknown, timeoutMs = 20_000): Promise<void> {
  const deadline = performance.now() + timeoutMs
  while (!(await holds())) {
    if (performance.now() > deadline)
      throw new Error(`Gave up after ${timeoutMs} ms of waiting until ${what}`)
    await sleep(10)
  }
}
