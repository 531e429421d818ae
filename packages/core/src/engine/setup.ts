import { clusterStore } from '#cluster-store'
import type { Awaitable } from '../../../internal/src/awaitable.js'
import {
  checkChoice,
  checkCount,
  checkFunction,
  listOf,
  type WholeNumber,
} from '../../../internal/src/check.js'
import { checkDuration, type Duration } from '../../../internal/src/duration.js'
import { invalid, misplaced } from '../../../internal/src/invalid.js'
import { deferOnPlatform, onLambda, onVercel } from '../../../internal/src/serverless.js'
import { LONGEST_TIMER_MS, onWorkers } from '../../../internal/src/timers.js'
import type { DeciderSetup } from '../charge/decider.js'
import { memoryStore } from '../memory/memory-store.js'
import type { Caller } from '../rules/caller.js'
import { checkFailureMode } from '../rules/rule.js'
import { monotonicClock, userClock } from '../seam/clock.js'
import { createReporter, type Logger, type Reporter } from '../seam/reporter.js'
import type { FailureMode, Quota, Store } from '../seam/store.js'
import { IPV6_PREFIX } from './address.js'
import type { Listener, RateLimitEvent } from './events.js'

/** The options that the middleware and `createLimiter` share. */
export interface EngineOptions {
  /**
   * Where the counts live. On one store, rules with the same name, window and `by` are one quota, so
   * with a store a rule must be given its `name`. A `period` of a week or a month needs a store.
   * @default this limiter's own: in memory, or in a file that the workers of a `node:cluster` or PM2 share
   */
  store?: Store | undefined
  /**
   * What to do while the store is down: go on from this process's own admissions (`'local'`), let
   * requests through (`'allow'`), or refuse them (`'refuse'`, a 503 over HTTP).
   * @default 'local'
   */
  onStoreFailure?: FailureMode | undefined
  /**
   * How long the store may be silent before it counts as down.
   * @default 250 ms; 2 s on SQLite (a cluster worker's default too), Postgres, Durable Objects and Upstash
   */
  storeTimeout?: Duration | undefined
  /**
   * A listener, or a list of them, told of decisions, settlements, thresholds, controls, outages and evictions.
   * If one throws, nothing else is affected.
   * @default none
   */
  onEvent?: Listener | readonly Listener[] | undefined
  /**
   * Gets one warning for each kind of trouble, such as an outage, an eviction or a doubtful proxy set-up. `false` silences it.
   * @default console
   */
  logger?: Logger | false | undefined
  /**
   * Unix ms, for tests. It drives in-process stores and the Reset header; a shared store keeps its own time.
   * @default a monotonic clock
   */
  clock?: (() => number) | undefined
}

/** The further options that they share, which are about a policy's subjects. */
export interface SubjectOptions {
  /**
   * IPv6 callers are counted together by a prefix of this many bits.
   * @default 56
   */
  ipv6Prefix?: WholeNumber | undefined
  /**
   * Turns on bans and overrides, which are kept in the store.
   * @default false
   */
  controls?: boolean | undefined
  /**
   * Keeps a day's summary of the traffic in the store, for `activity` and `explain`. It has ids and addresses as they are.
   * @default false
   */
  activity?: boolean | undefined
  /**
   * Finds a caller, or any member of a pool, from its id; or gives `undefined`. With it, an id is enough for any method.
   * @default none
   */
  lookup?:
    | ((
        id: { caller: string; pool?: undefined } | { caller?: undefined; pool: string },
      ) => Awaitable<Caller | null | undefined>)
    | undefined
}

/** Those options, checked and with their defaults. */
export interface Setup extends DeciderSetup {
  readonly reporter: Reporter<RateLimitEvent>
  readonly hasDefaultStore: boolean
  readonly onStoreFailure: FailureMode
  readonly ipv6Prefix: number
  readonly controls: boolean
  readonly activity: boolean
  readonly lookup: SubjectOptions['lookup']
}

let hasWarnedOfInstances = false

function ownMemory(reporter: Reporter<RateLimitEvent>): Store {
  if ((onLambda || onVercel || onWorkers) && reporter.logger && !hasWarnedOfInstances) {
    hasWarnedOfInstances = true
    reporter.warnOnce(
      'instances',
      'with no store, each instance of this function counts alone and forgets when it stops, so together they admit more than the limit. Pass a shared store, or memoryStore() if that is meant.',
    )
  }
  return memoryStore()
}

/** `depth` is how many calls lie between the app's code and this one. */
export function readSetup(options: EngineOptions & SubjectOptions, depth = 1): Setup {
  const { onStoreFailure = 'local', logger = console } = options
  if (logger !== false && typeof logger?.warn !== 'function') {
    throw invalid('logger', logger, 'Pass an object with a warn method, or false')
  }
  const listeners = listOf(options.onEvent).flatMap((listener) => checkFunction('onEvent', listener) ?? [])
  const readClock = checkFunction('clock', options.clock)
  const clock = readClock ? userClock(readClock) : monotonicClock()
  const reporter = createReporter(listeners, logger || undefined, clock)
  const { store = clusterStore(options, reporter, depth + 1) ?? ownMemory(reporter) } = options
  if (typeof store?.decide !== 'function') {
    throw misplaced('store', store, 'Pass a store, such as memoryStore() or redisStore({ client })')
  }
  const timeoutMs = checkDuration(
    'storeTimeout',
    options.storeTimeout ?? store.timeoutMs ?? 250,
    LONGEST_TIMER_MS,
  )
  const ipv6Prefix = checkCount('ipv6Prefix', options.ipv6Prefix ?? IPV6_PREFIX, 1)
  if (ipv6Prefix > 128) throw invalid('ipv6Prefix', ipv6Prefix, 'Use 1 to 128')

  function onEvict({ name }: Quota): void {
    reporter.emit({ type: 'evicted', rule: name })
    reporter.warnOnce(
      `evicted ${name}`,
      `rule '${name}' has filled its memory, so live keys are being evicted. ${store.inProcess ? 'Give the process more heap, raise memoryStore({ maxBytes }) or use a shared store.' : "Some of this outage's counts are lost. Give the process more heap, or raise the store's outageMaxBytes if you set it."}`,
    )
  }

  return {
    store,
    hasDefaultStore: !options.store,
    timeoutMs,
    onStoreFailure: checkFailureMode('onStoreFailure', onStoreFailure),
    ipv6Prefix,
    controls: checkChoice('controls', options.controls ?? false, [true, false]),
    activity: checkChoice('activity', options.activity ?? false, [true, false]),
    lookup: checkFunction('lookup', options.lookup),
    clock,
    reporter,
    onEvict,
    defer: store.defer ?? deferOnPlatform,
  }
}
