import { type Awaitable, isPending } from '../../internal/src/awaitable.js'
import { checkCount, checkKeys, checkName, isRecord, type WholeNumber } from '../../internal/src/check.js'
import { checkMaxWait, type Duration } from '../../internal/src/duration.js'
import { invalid } from '../../internal/src/invalid.js'
import { ENGINE_OPTIONS } from '../../internal/src/option-names.js'
import type { Charge } from './charge.js'
import { createDecider, peek } from './decider.js'
import type { Decision } from './decision.js'
import { DecisionMap } from './decision-map.js'
import { report } from './events.js'
import { type Id, isId } from './rules/id.js'
import { createQuota, subjectOf } from './rules/quota.js'
import { checkSpan } from './rules/rule.js'
import { type EngineOptions, readSetup } from './setup.js'
import { type Bucket, neverFits } from './store.js'
import { createWaitingRoom } from './waiting-room.js'

export interface LimiterOptions extends EngineOptions {
  /**
   * Appears in decisions, events and store keys. Required with a `store`.
   * @default 'default'
   */
  name?: string | undefined
  /** The most that one key may spend in any one window. A whole number; 0 refuses all. */
  limit: WholeNumber
  /** The window's length. */
  window: Duration
  /**
   * After a refusal, refuse the key for this long. Further refusals do not extend it.
   * @default no lockout
   */
  blockFor?: Duration | undefined
  /**
   * The most calls that may be in `wait` at once, over all keys.
   * @default 100_000
   */
  maxQueue?: WholeNumber | undefined
}

export interface ConsumeOptions {
  /**
   * How much of the limit this takes.
   * @default 1
   */
  cost?: WholeNumber | undefined
}

export interface WaitOptions extends ConsumeOptions {
  /**
   * Ends the wait with the signal's reason. Nothing is spent.
   * @default none
   */
  signal?: AbortSignal | undefined
  /**
   * Rejects with a `TimeoutError` as soon as the wait is known to be longer than this.
   * @default no bound
   */
  maxWait?: Duration | undefined
}

export interface Limiter {
  /** Charges the key if it has room. */
  consume(key: Id, options?: ConsumeOptions): Promise<Decision>
  /** Whether one more would fit. Spends nothing. */
  peek(key: Id, options?: ConsumeOptions): Promise<Decision>
  /** Gives back the charge behind a decision from `consume` or `wait`, at most once. */
  refund(decision: Decision): Promise<void>
  /** Forgets the key's hits and lifts its lockout. Rejects if the store could not be told. */
  reset(key: Id): Promise<void>
  /** Forgets every count in the memory store, for tests. On a shared store it rejects. */
  resetAll(): Promise<void>
  /** Resolves once admitted. Calls for one key are admitted in order within a process. */
  wait(key: Id, options?: WaitOptions): Promise<Decision>
}

/** A rate limiter for anything that is not an HTTP request. */
export function createLimiter(options: LimiterOptions): Limiter {
  const known = ['name', 'limit', 'window', 'blockFor', 'maxQueue', ...ENGINE_OPTIONS]
  checkKeys('the options of createLimiter', options, known)
  const { name = options.store ? undefined : 'default', blockFor, maxQueue = 100_000 } = options
  const limit = checkCount('limit', options.limit)
  const setup = readSetup(options)
  const decider = createDecider(setup)
  const quota = createQuota('key', {
    name: checkName('name', name),
    windowMs: checkSpan('window', options.window, setup.reporter),
    blockMs: blockFor === undefined ? 0 : checkSpan('blockFor', blockFor, setup.reporter),
    shadow: false,
    onStoreFailure: setup.onStoreFailure,
  })
  // A call that waits its turn has done nothing to earn a lockout.
  const patientQuota = { ...quota, blockMs: 0 }
  const room = createWaitingRoom(checkCount('maxQueue', maxQueue, 1))

  function bucketOf(key: unknown, cost: unknown = 1, of = quota): Bucket {
    if (key !== '' && !isId(key)) throw invalid('key', key, 'Pass a string or a number')
    return { quota: of, subject: subjectOf('key', 'key', String(key)), limit, cost: checkCount('cost', cost) }
  }

  const chargeOf = new DecisionMap<Charge>()

  function charge(bucket: Bucket): Awaitable<Decision> {
    const charges = decider.decide([bucket], 'charge')
    return isPending(charges) ? charges.then(conclude) : conclude(charges)
  }

  function conclude(charges: readonly Charge[]): Decision {
    const made = charges[0] as Charge
    chargeOf.set(made.decision, made)
    // A call that waits is refused many times, and only its admission is news.
    const isNews = made.decision.allowed || made.bucket.quota === quota
    if (setup.reporter.onEvent && isNews) report(setup.reporter, charges)
    return made.decision
  }

  async function refund(decision: Decision, options?: unknown): Promise<void> {
    if (isRecord(options)) throw invalid('the second argument of refund', options, 'A refund is always whole')
    const made = chargeOf.get(decision)
    if (!made)
      throw invalid('decision', decision, "Pass the very object that this limiter's consume or wait returned")
    await made.giveBack()
    room.wake(made.bucket.subject)
  }

  return {
    consume(key, options) {
      // Not an async function, which would wrap a shared store's promise in a second one.
      try {
        if (options !== undefined) checkKeys('the options of consume', options, ['cost'])
        return Promise.resolve(charge(bucketOf(key, options?.cost)))
      } catch (error) {
        return Promise.reject(error)
      }
    },

    async peek(key, given = {}, list?: unknown) {
      // `keys.map(limiter.peek)` passes an index and the list.
      const options = Array.isArray(list) ? {} : given
      checkKeys('the options of peek', options, ['cost'])
      const found = await peek(decider, bucketOf(key, options.cost))
      chargeOf.set(found.decision, found)
      return found.decision
    },

    refund,

    async reset(key) {
      const bucket = bucketOf(key)
      await decider.reset(bucket)
      room.wake(decider.conceal(bucket.subject))
    },

    resetAll: async () => decider.resetAll(),

    async wait(key, options = {}) {
      checkKeys('the options of wait', options, ['cost', 'signal', 'maxWait'])
      const { cost, signal, maxWait = Number.POSITIVE_INFINITY } = options
      const bucket = bucketOf(key, cost, patientQuota)
      if (neverFits(bucket)) throw invalid('cost', bucket.cost, `It can never fit the limit of ${limit}`)
      const maxWaitMs = checkMaxWait(maxWait)
      if (signal && typeof signal.throwIfAborted !== 'function')
        throw invalid('signal', signal, "Pass an AbortSignal, such as a controller's signal")
      return room.wait(decider.conceal(bucket.subject), {
        signal,
        maxWaitMs,
        cost: bucket.cost,
        limit,
        attempt: () => charge(bucket),
        undo: refund,
      })
    },
  }
}
