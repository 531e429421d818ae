import { recent } from '../../../internal/src/recent.js'
import type { Setup } from '../engine/setup.js'
import type { Store } from '../seam/store.js'
import type { Framework } from './framework.js'

/** Fewer than this may be middlewares that are built on first use, and kept. */
const SUSPICIOUS = 3

/** By stack trace: how many middlewares were built there for one request. `KEPT` once any has had a second. */
const builtAt = recent<number>(100)
const KEPT = Number.POSITIVE_INFINITY

const storesInUse = new WeakSet<Store>()

/**
 * A middleware that is built anew for each request, with a memory store of its own, limits nothing.
 * Returns a function to call for each request, which warns once if that keeps happening.
 */
export function watchForRebuilding<Native>(
  framework: Framework<Native>,
  { store, reporter }: Setup,
): ((native: Native) => void) | undefined {
  if (!store.inProcess || storesInUse.has(store)) return undefined
  storesInUse.add(store)
  let building: Error | undefined = new Error()
  // No request can arrive in this same turn, unless it was here already.
  void Promise.resolve().then(() => {
    building = undefined
  })
  let place: string | undefined

  return (native) => {
    if (place) builtAt.set(place, KEPT)
    // A test may build a middleware and call it at once, but with a made-up request, which has no Host.
    place = building && framework.header(native, 'host') ? building.stack : undefined
    building = undefined
    if (!place) return
    const count = (builtAt.get(place) ?? 0) + 1
    builtAt.set(place, count)
    if (count !== SUSPICIOUS) return
    reporter.warnOnce(
      'rebuilt',
      'rateLimit() is being called inside a request handler, so each request gets a new count and none is limited. Call it once, outside the handler. For a limit that varies, pass a function as limit.',
    )
  }
}
