import { digest } from 'slidegate'

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2

/** The keys of 300,000 requests. As in real traffic, a few callers are busy: 1% of them make a fifth of the requests. */
export function skewedKeys(callers: number): string[] {
  const keys = Array.from({ length: callers }, (_, i) => digest(`${i}`))
  return Array.from(
    { length: 300_000 },
    (_, i) => keys[Math.floor(callers * ((i * GOLDEN_RATIO) % 1) ** 3)] as string,
  )
}
