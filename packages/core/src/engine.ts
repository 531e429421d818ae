import { type Awaitable, ignore } from './awaitable.js'
import { checkChoice, checkDuration, checkFunction, type Duration, invalid, misplaced } from './check.js'
import { type Clock, monotonicClock, userClock } from './clock.js'
import type { Ruling } from './decision.js'
import { createReporter, type Listener, type Logger, type Reporter } from './events.js'
import { memoryStore } from './memory/memory-store.js'
import { supervise } from './shared/supervisor.js'
import type { Bucket, Call, FailureMode, Mode, Quota, Store, Verdict } from './store.js'
import { LONGEST_TIMER_MS } from './timers.js'

/** The options that the middleware and `createLimiter` share. */
export interface EngineOptions {
  /**
   * Where the counts live. On one store, rules with the same name, window and `by` are one quota, so
   * with a store a rule must be given its `name`.
   * @default a memory store of this limiter's own
   */
  store?: Store | undefined
  /**
   * What to do while the store is down: go on from this process's own admissions (`'local'`), let
   * requests through (`'allow'`), or refuse them (`'refuse'`, a 503 over HTTP).
   * @default 'local'
   */
  onStoreFailure?: FailureMode | undefined
  /**
   * How long to wait for the store before it counts as down.
   * @default 250 ms
   */
  storeTimeout?: Duration | undefined
  /**
   * Told of decisions, outages and evictions. If it throws, no request is affected.
   * @default none
   */
  onEvent?: Listener | undefined
  /**
   * Gets one warning for an outage, an eviction or a doubtful proxy set-up. `false` silences it.
   * @default console
   */
  logger?: Logger | false | undefined
  /**
   * Unix ms, for tests. It drives in-process stores and the Reset header; Redis keeps its own time.
   * @default a monotonic clock
   */
  clock?: (() => number) | undefined
}

export const ENGINE_OPTIONS = ['store', 'onStoreFailure', 'storeTimeout', 'onEvent', 'logger', 'clock']

/** A call, and `performance.now()` when it was made. Unlike the limiter's clock, that is never a test's to move. */
export interface TimedCall extends Call {
  readonly at: number
}

/**
 * What a limiter makes of the rulings on a request, which were reached at `now` on its clock. It is a
 * callback that is handed the request, because a promise or a closure for each would be a large share of its cost.
 */
export type Conclude<T, R> = (request: T, rulings: readonly Ruling[], now: number) => R | Promise<R>

/** A store as limiters use it: one that always decides, whatever has become of its server. */
export interface Counter {
  decide<T, R>(
    buckets: readonly Bucket[],
    mode: Mode,
    call: TimedCall,
    conclude: Conclude<T, R>,
    request: T,
  ): R | Promise<R>
  giveBack(bucket: Bucket, ruling: Ruling, call: Call): Awaitable<void>
  reset(bucket: Bucket, call: Call): Awaitable<void>
}

/** What every limiter runs on. */
export interface Engine {
  readonly counter: Counter
  readonly clock: Clock
  readonly reporter: Reporter
  readonly onStoreFailure: FailureMode
  /** The circumstances of a call made now. */
  call(defer?: Call['defer']): TimedCall
  /** Unix ms at `now`, a reading of the clock. */
  unixTime(now: number): number
}

export function checkFailureMode(option: string, value: unknown): FailureMode {
  return checkChoice(option, value, ['local', 'allow', 'refuse'] as const)
}

export function createEngine(options: EngineOptions): Engine {
  const { store = memoryStore(), onStoreFailure = 'local', storeTimeout = 250, logger = console } = options
  if (typeof store?.decide !== 'function') {
    throw misplaced('store', store, 'Pass a store, such as memoryStore() or redisStore({ client })')
  }
  if (logger !== false && typeof logger?.warn !== 'function') {
    throw invalid('logger', logger, 'Pass an object with a warn method, or false')
  }
  const timeoutMs = checkDuration('storeTimeout', storeTimeout, LONGEST_TIMER_MS)
  const readClock = checkFunction('clock', options.clock)
  const clock = readClock ? userClock(readClock) : monotonicClock()
  const reporter = createReporter(checkFunction('onEvent', options.onEvent), logger || undefined)

  function onEvict({ name }: Quota): void {
    reporter.emit({ type: 'evicted', rule: name })
    reporter.warnOnce(
      `evicted ${name}`,
      `rule '${name}' has filled its memory, so live keys are being evicted. Raise memoryStore({ maxBytes }) or use Redis.`,
    )
  }

  return {
    counter: store.inProcess ? direct(store) : supervise(store, { timeoutMs, clock, reporter }),
    clock,
    reporter,
    onStoreFailure: checkFailureMode('onStoreFailure', onStoreFailure),
    call(defer = ignore) {
      const at = performance.now()
      return { now: clock.now(at), at, defer: store.defer ?? defer, onEvict }
    },
    unixTime: (now) => now + clock.offsetMs(now),
  }
}

/** A store in this process needs no supervision: it answers at once. */
function direct(store: Store): Counter {
  return {
    decide: (buckets, mode, call, conclude, request) =>
      conclude(request, store.decide(buckets, mode, call) as readonly Verdict[], call.now),
    giveBack: (bucket, receipt, call) => store.giveBack(bucket, receipt, call),
    reset: (bucket, call) => store.reset(bucket, call),
  }
}
