import { shielded } from '../../../internal/src/awaitable.js'
import { recent } from '../../../internal/src/recent.js'
import type { Reporter } from '../seam/reporter.js'
import type { Store } from '../seam/store.js'
import { type Breaker, MOST_NODES } from './breaker.js'
import { type Lane, LONGEST_WAIT_MS, type NodeState } from './lane.js'

/** An overload is over once no decision has been shed for this long, and none is waiting. */
const CALM_MS = 1000

/** To the breaker, an overload is one more failed node, which no call is for. Its name begins so. */
export const OVERLOAD_OF = 'overload of '
const OVERLOAD = `overload: calls are waiting for more than ${LONGEST_WAIT_MS} ms`

/** A node's state, and `performance.now()` when it last had a decision too many. */
type Node = NodeState & { shedAt: number }

export type Nodes = ReturnType<typeof createNodes>

/** How each of a store's nodes is keeping up with this process. */
export function createNodes(store: Store, breaker: Breaker) {
  const nodes = recent<Node>(MOST_NODES)

  function of(name: string): Node {
    const known = nodes.get(name)
    if (known) return known
    const node: Node = {
      heardAt: Number.NEGATIVE_INFINITY,
      shedAt: Number.NEGATIVE_INFINITY,
      isOverloaded: false,
      checkOn: () =>
        shielded(async () => {
          if (await store.isBusy?.()) node.heardAt = performance.now()
        }),
    }
    nodes.set(name, node)
    return node
  }

  return {
    of,
    isAnyOverloaded: (): boolean => nodes.find(({ isOverloaded }) => isOverloaded) !== undefined,

    /** Begins or prolongs an overload. */
    overload(name: string, lane: Lane, reporter: Reporter): void {
      const node = of(name)
      node.shedAt = performance.now()
      node.isOverloaded = true
      breaker.trip(OVERLOAD_OF + name, OVERLOAD, reporter, async () => {
        if (lane.hasWaiting || Math.abs(performance.now() - node.shedAt) < CALM_MS) throw new Error(OVERLOAD)
        node.isOverloaded = false
      })
    },
  }
}
