import type { Bucket, Mode, Receipt, Store, Verdict } from 'slidegate'
import { checkKeys, invalid, misplaced } from '../../internal/src/check.js'
import { type Batcher, createBatcher } from './batcher.js'
import { fromIoRedis, type IoRedisClient } from './clients/ioredis.js'
import type { RedisConnection } from './connection.js'
import { areAlike, encodeCommand } from './protocol.js'
import { createResendGuard } from './resend-guard.js'
import { createRunner } from './runner.js'

const FORMAT = 'v1'

/** By now, a probe that a socket has not answered is taken to have been dropped by the client. */
const PROBE_LOST_MS = 60_000

export interface RedisStoreOptions {
  /**
   * An ioredis `Redis` or `Cluster`, or another client wrapped by `fromNodeRedis` or `fromUpstash`.
   * The store neither reconfigures nor closes it.
   */
  client: IoRedisClient | RedisConnection
  /**
   * Begins every key.
   * @default 'slidegate:'
   */
  prefix?: string | undefined
}

/**
 * Counts in Redis 6.2 or later, on its clock, so that processes share their limits.
 * @example redisStore({ client: new Redis() })
 */
export function redisStore(options: RedisStoreOptions): Store {
  checkKeys('the options of redisStore', options, ['client', 'prefix'])
  const { prefix = 'slidegate:' } = options
  if (typeof prefix !== 'string' || /[{}]/.test(prefix)) {
    throw invalid('prefix', prefix, 'Use text with no braces, which Redis Cluster would take for a hash tag')
  }
  const connection = toConnection(options.client)
  const runner = createRunner(connection)
  const start = `${prefix}${FORMAT}:{`
  const batchers = new Map<string, Batcher>()
  const probedAt = new Map<string, number>()

  // The hash tag comes from the subject's digest: one subject's buckets share a slot, and no caller picks it.
  const tagOf = ({ subject }: Bucket) => subject.slice(0, 2)
  const keyOf = (bucket: Bucket) => `${start}${tagOf(bucket)}}:${bucket.quota.id}:${bucket.subject}`
  const nodeOf = (bucket: Bucket) => connection.nodeOf?.(keyOf(bucket)) ?? ''

  function send(buckets: readonly Bucket[], command: string): Promise<Verdict[]> {
    const tag = connection.nodeOf ? tagOf(buckets[0] as Bucket) : '00'
    let batcher = batchers.get(tag)
    if (!batcher) {
      batcher = createBatcher(keyOf, createResendGuard(`${start}${tag}}:lane:`), runner)
      batchers.set(tag, batcher)
    }
    return batcher(buckets, command)
  }

  /** Most decisions differ from the last only in their subjects, and reuse its text. */
  let last: { buckets: readonly Bucket[]; mode: Mode; command: string } | undefined

  async function amend(
    name: 'giveBack' | 'renew' | 'reset',
    bucket: Bucket,
    receipt?: Receipt,
  ): Promise<void> {
    await send([bucket], encodeCommand(name, [bucket], receipt))
  }

  const store: Store = {
    decide(buckets, mode) {
      if (last?.mode !== mode || !areAlike(buckets, last.buckets)) {
        last = { buckets, mode, command: encodeCommand(mode, buckets) }
      }
      return send(buckets, last.command)
    },
    giveBack: (bucket, receipt) => amend('giveBack', bucket, receipt),
    renew: (bucket, receipt) => amend('renew', bucket, receipt),
    reset: (bucket) => amend('reset', bucket),
    interruptions: runner.interruptions,

    /** A socket answers in order, so a second probe could only pile up behind the first. */
    async probe(bucket) {
      const node = nodeOf(bucket)
      const unansweredMs = performance.now() - (probedAt.get(node) ?? Number.NEGATIVE_INFINITY)
      if (connection.disconnects && unansweredMs < PROBE_LOST_MS)
        throw new Error('the last probe is unanswered')
      probedAt.set(node, performance.now())
      // No limiter counts under this id, so a damaged key cannot fail the probe.
      const unused = [{ ...bucket, quota: { ...bucket.quota, id: 'probe', windowMs: 1 } }]
      await send(unused, encodeCommand('peek', unused)).finally(() => probedAt.delete(node))
    },
  }
  if (connection.nodeOf) store.locate = (bucket) => ({ group: tagOf(bucket), node: nodeOf(bucket) })
  return store
}

function toConnection(client: RedisStoreOptions['client']): RedisConnection {
  if (typeof client === 'object' && client !== null) {
    if ('status' in client && typeof client.evalsha === 'function') return fromIoRedis(client)
    if ('run' in client && typeof client.run === 'function') return client
  }
  throw misplaced(
    'client',
    client,
    'Pass an ioredis client, or wrap another in fromNodeRedis(client) or fromUpstash(client)',
  )
}
