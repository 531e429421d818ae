import { withDeadline } from '../../../internal/src/deadline.js'
import type { Context } from './context.js'

/** One call can lead to another, as a late charge does to its refund. New traffic must not keep a flush going. */
const MOST_ROUNDS = 6

/** Sends all that is owed, and resolves to whether nothing is left. A silent store is waited for once. */
export async function flush(
  { backlog, breaker, defer, timeoutMs }: Context,
  owed: readonly Promise<unknown>[],
): Promise<boolean> {
  const at = performance.now()
  const [underWay, late] = [backlog.underWay.all, backlog.late.all]
  for (const work of owed) void backlog.underWay.add(work)
  const isDone = () => backlog.nodes().length + underWay.size + late.size === 0

  for (let round = 0; round < MOST_ROUNDS && !isDone(); round++) {
    const leftMs = at + timeoutMs - performance.now()
    const uncertain = () => [...late, ...backlog.nodes().map((node) => breaker.probeNow(node, defer))]
    const waited = leftMs > 0 && withDeadline(Promise.all(uncertain()), leftMs)
    await Promise.allSettled([waited, ...underWay, backlog.catchUp(undefined, defer)])
  }
  return isDone()
}
