import { ignore } from '../../../internal/src/awaitable.js'
import { onePer } from '../../../internal/src/one-per.js'
import type { DeciderSetup } from '../charge/decider.js'
import type { Defer, Store } from '../seam/store.js'
import { Backlog } from './backlog.js'
import { createBreaker } from './breaker.js'
import { createLanes } from './lanes.js'
import { createLink, type TimedCall } from './link.js'
import { createNodes, OVERLOAD_OF } from './nodes.js'
import { createOutageRecord } from './outage-record.js'
import { Refusals } from './refusals.js'

/** All that this process knows of a store. Limiters that share the store share its quotas, and so share this. */
export const knowledgeOf = onePer((store: Store) => {
  const breaker = createBreaker(
    (node, defer) => backlog.catchUp(node?.replace(OVERLOAD_OF, ''), defer),
    store.defer ?? ignore,
  )
  const backlog: Backlog = new Backlog(breaker.isDown)
  return {
    breaker,
    backlog,
    nodes: createNodes(store, breaker),
    /** By `storeTimeout`. */
    lanes: new Map<number, ReturnType<typeof createLanes>>(),
    record: createOutageRecord(store, backlog),
    refusals: new Refusals(),
  }
})

/** The parts that one limiter uses a shared store through. */
export type Context = ReturnType<typeof createContext>

export function createContext(setup: DeciderSetup) {
  const { store, clock, onEvict, timeoutMs } = setup
  const knowledge = knowledgeOf(store)
  const { breaker, nodes, lanes } = knowledge
  const laneOf = lanes.get(timeoutMs) ?? createLanes(nodes, timeoutMs, store.capacity)
  lanes.set(timeoutMs, laneOf)
  return {
    ...setup,
    ...knowledge,
    link: createLink(breaker, nodes, laneOf, setup),
    callNow(defer: Defer): TimedCall {
      const at = performance.now()
      return { at, now: clock.now(at), defer, onEvict, timeoutMs }
    },
  }
}
