/** The store's clock may be a little ahead of this one. */
const CLOCK_MARGIN_MS = 60_000

/** Whether a ban that ends at `expiresAt`, or with null never, lasts longer than one made now for `forMs`. */
export function outlasts(expiresAt: number | null, forMs: number): boolean {
  return (expiresAt ?? Number.POSITIVE_INFINITY) > Date.now() + forMs + CLOCK_MARGIN_MS
}
