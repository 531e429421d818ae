import type { Bucket, Place } from 'slidegate'
import { RegroupedError } from '../../internal/src/regrouped.js'
import { type Batcher, createBatcher, type Order } from './batcher.js'
import type { RedisConnection } from './connection.js'
import { createResendGuard } from './resend-guard.js'
import type { Runner } from './runner.js'

const FORMAT = 'v1'

const ONE_PLACE: Place = { group: '', node: '' }

/**
 * Names each bucket's key, and sends each command in a call whose keys Redis will take together. On a sharded
 * service that means one hash tag. A plain client cannot tell that it is on one, so the first refusal does.
 */
export function createRouter(connection: RedisConnection, runner: Runner, prefix: string) {
  const start = `${prefix}${FORMAT}:{`
  const batchers = new Map<string, Batcher>()
  let sharded = connection.nodeOf !== undefined

  // The hash tag comes from the subject's digest: one subject's buckets share a slot, and no caller picks it.
  const tagOf = ({ subject }: Bucket) => subject.slice(0, 2)
  const keyOf = (bucket: Bucket) => `${start}${tagOf(bucket)}}:${bucket.quota.id}:${bucket.subject}`

  function newBatcher(tag: string, onFailure = reject): Batcher {
    return createBatcher(keyOf, createResendGuard(`${start}${tag}}:lane:`), runner, onFailure)
  }
  const unsharded = newBatcher('00', resendIfSharded)

  function route(order: Order): void {
    const batcher = sharded ? batcherOf(tagOf(order.buckets[0] as Bucket)) : unsharded
    batcher(order)
  }

  function batcherOf(tag: string): Batcher {
    if (!batchers.has(tag)) batchers.set(tag, newBatcher(tag))
    return batchers.get(tag) as Batcher
  }

  /** Redis refuses such a call before it runs any of it. */
  function resendIfSharded(order: Order, error: unknown): void {
    const crossesShards = String(error).includes('CROSSSLOT')
    sharded ||= crossesShards
    if (!crossesShards) order.reject(error)
    else if (new Set(order.buckets.map(tagOf)).size === 1) route(order)
    else order.reject(new RegroupedError('the keys of one call are on different shards'))
  }

  return {
    route,

    locate(bucket: Bucket): Place {
      if (!sharded) return ONE_PLACE
      const group = tagOf(bucket)
      return { group, node: connection.nodeOf?.(`${start}${group}}`) ?? '' }
    },
  }
}

function reject(order: Order, error: unknown): void {
  order.reject(error)
}
