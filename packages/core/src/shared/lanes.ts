import { onWorkers } from '../../../internal/src/timers.js'
import { Lane } from './lane.js'
import type { Nodes } from './nodes.js'

/** A store may have a node for each subject. Past this many lanes, those that are empty are dropped. */
const LANES_KEPT = 256

/** Returns a function that gives a node's lane, for the limiters that have this `storeTimeout`. */
export function createLanes(nodes: Nodes, timeoutMs: number, mostBuckets: number | undefined) {
  const lanes = new Map<string, Lane>()
  let sweepAtSize = LANES_KEPT

  function open(node: string): Lane {
    // On Workers, a request may not wait for another's call or timer. So there, only calls made together share a lane.
    if (onWorkers && lanes.size === 0) queueMicrotask(() => lanes.clear())
    if (lanes.size >= sweepAtSize) {
      for (const [name, lane] of lanes) if (lane.isEmpty) lanes.delete(name)
      sweepAtSize = Math.max(LANES_KEPT, 2 * lanes.size)
    }
    const lane = new Lane(nodes.of(node), timeoutMs, mostBuckets)
    lanes.set(node, lane)
    return lane
  }

  return (node: string): Lane => lanes.get(node) ?? open(node)
}
