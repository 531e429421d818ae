import type { Bucket, Mode, Store } from 'slidegate'
import { ignore } from '../../internal/src/awaitable.js'
import { checkCap } from '../../internal/src/cap.js'
import { checkKeys, invalid, misplaced } from '../../internal/src/check.js'
import { countsSlots } from '../../internal/src/counting.js'
import { redisActivity } from './activity.js'
import { fromIoRedis, type IoRedisClient } from './clients/ioredis.js'
import type { RedisConnection } from './connection.js'
import { redisControls } from './controls.js'
import {
  areAlike,
  type Edit,
  encodeAddition,
  encodeReceipt,
  encodeTerms,
  type Reader,
  readFound,
  readNothing,
  readReceipts,
  readVerdicts,
} from './protocol.js'
import { createRouter } from './router.js'
import { createRunner } from './runner.js'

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
  /**
   * The most heap that each rule's record of this process's own admissions may take. It decides in an outage.
   * @default a share of the process's memory budget
   */
  outageMaxBytes?: number | undefined
}

/**
 * Counts in Redis 6.2 or later, on its clock, so that processes share their limits.
 * @example redisStore({ client: new Redis() })
 */
export function redisStore(options: RedisStoreOptions): Store {
  checkKeys('the options of redisStore', options, ['client', 'prefix', 'outageMaxBytes'])
  const { prefix = 'slidegate:' } = options
  if (typeof prefix !== 'string' || /[{}]/.test(prefix)) {
    throw invalid('prefix', prefix, 'Use text with no braces, which Redis Cluster would take for a hash tag')
  }
  const connection = toConnection(options.client)
  const runner = createRunner(connection)
  const { route, locate } = createRouter(connection, runner, prefix)
  const probing = new Map<string, { at: number; done: Promise<void> }>()
  /** Most commands differ from the last only in their subjects, and reuse its terms. */
  let last = { buckets: [] as readonly Bucket[], terms: '[]' }
  let hasSlots = false

  function send<T>(name: Mode | Edit, buckets: readonly Bucket[], read: Reader<T>, argument = 'null') {
    if (!areAlike(buckets, last.buckets)) {
      last = { buckets: buckets.map((bucket) => ({ ...bucket })), terms: encodeTerms(buckets) }
      hasSlots ||= buckets.some(({ quota }) => countsSlots(quota))
    }
    const { terms } = last
    return new Promise<T>((resolve, reject) =>
      route({ name, terms, argument, buckets, read, resolve, reject }),
    )
  }

  return {
    decide: (buckets, mode) => send(mode, buckets, readVerdicts),
    giveBack: (bucket, receipt) => send('giveBack', [bucket], readNothing, encodeReceipt(receipt)),
    renew: (bucket, receipt) => send('renew', [bucket], readNothing, encodeReceipt(receipt)),
    reset: (bucket) => send('reset', [bucket], readFound),
    add: (bucket, addition) => send('add', [bucket], readReceipts, encodeAddition(addition)),
    controls: redisControls(connection, prefix),
    activity: redisActivity(connection, prefix),
    locate,
    interruptions: runner.interruptions,
    timeoutMs: connection.timeoutMs,
    outageMaxBytes: checkCap('outageMaxBytes', options.outageMaxBytes),

    /** A socket answers in order, so a second probe could only pile up behind the first. */
    probe(bucket) {
      connection.mend?.()
      const { node } = locate(bucket)
      const earlier = connection.disconnects && probing.get(node)
      if (earlier && performance.now() - earlier.at < PROBE_LOST_MS) return earlier.done
      // Each kind in use tries all its commands, on a key that no limiter counts under.
      const probes = (hasSlots ? [1, 0] : [1]).map((windowMs) =>
        send(
          'probe',
          [{ ...bucket, quota: { ...bucket.quota, id: `probe:${windowMs}`, windowMs } }],
          readNothing,
        ),
      )
      const done = Promise.all(probes)
        .then(ignore)
        .finally(() => probing.delete(node))
      probing.set(node, { at: performance.now(), done })
      return done
    },
  }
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
