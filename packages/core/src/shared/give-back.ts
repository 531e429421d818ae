import { ignore } from '../../../internal/src/awaitable.js'
import { countsSlots, sliceMs } from '../../../internal/src/counting.js'
import { type Bucket, type Defer, LEASE_MS, type Receipt } from '../store.js'
import { type Errand, MOST_TRIES } from './backlog.js'
import type { Context } from './context.js'

const ERRAND_BYTES = 600

/**
 * Tells the store of a refund or a release: now, or when it is back. Resolves within the deadline. A call that
 * failed may have been carried out all the same, so a refund is never sent twice. A release can safely be.
 */
export function giveBack(context: Context, bucket: Bucket, receipt: Receipt, defer: Defer): Promise<void> {
  const { store, link, backlog, clock } = context
  const { quota } = bucket
  const lastsMs = countsSlots(quota) ? LEASE_MS : quota.windowMs + sliceMs(quota.windowMs) + quota.blockMs
  const staleAt = clock.now() + lastsMs
  let tries = 0

  const errand: Errand = { bytes: ERRAND_BYTES, isStale: () => clock.now() >= staleAt, send }

  function send(defer: Defer): Promise<void> {
    const call = context.callNow(defer)
    const sent = Promise.resolve(
      link.send(
        [bucket],
        call,
        () => store.giveBack(bucket, receipt, call),
        ignore,
        (reply) => {
          if (!reply) backlog.park(link.nodeOf(bucket), errand, errand)
          else if (countsSlots(quota) && ++tries < MOST_TRIES) call.defer(reply.catch(() => send(defer)))
        },
      ),
    )
    call.defer(sent)
    return sent
  }
  return send(defer)
}

/** For a charge that landed after its deadline. The store has just answered, so this does not wait for the breaker. */
export async function giveBackLate(
  context: Context,
  bucket: Bucket,
  receipt: Receipt,
  defer: Defer,
): Promise<void> {
  try {
    await context.store.giveBack(bucket, receipt, context.callNow(defer))
  } catch {
    if (countsSlots(bucket.quota)) await giveBack(context, bucket, receipt, defer)
  }
}
