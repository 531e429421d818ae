const EVERY_MS = 1000
/** However many lines there are, the store is asked about this many in a second, on average. */
const EACH_SECOND = 1000
/** A crowd's questions are asked at these steps, so that they share calls to the store. */
const STEP_MS = 100

/** Where a bucket can change with no word to this process: when one of so many lines is to ask about it again. */
export function nextPollAt(now: number, lines: number): number {
  // At random, or lines that came together would go on asking together.
  const delayMs = (Math.random() * 2 * lines * 1000) / EACH_SECOND
  return delayMs <= EVERY_MS ? now + EVERY_MS : Math.ceil((now + delayMs) / STEP_MS) * STEP_MS
}
