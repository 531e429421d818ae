// What every store of ours must agree on.

/** Above this limit, hits are merged into this many slices of the window, which bounds a log's size. */
export const SLICES = 1000

/** The limit of a caller who has none. A store needs a number, and this is above any that a rule can give. */
export const NO_LIMIT = 2 ** 53

/** Whether a quota, or a decision, is of a concurrency rule, which counts slots and has no window. */
export function countsSlots({ windowMs }: { readonly windowMs: number }): boolean {
  return windowMs === 0
}

export function sliceMs(windowMs: number): number {
  return Math.max(1, Math.floor(windowMs / SLICES))
}

/** A slot's ticket need only differ from those held with it. */
export function newTicket(): number {
  return 1 + Math.floor(Math.random() * 2 ** 52)
}

/** The end of the slice that `time` is in. */
export function sliceEnd(time: number, widthMs: number): number {
  return Math.ceil(time / widthMs) * widthMs
}
