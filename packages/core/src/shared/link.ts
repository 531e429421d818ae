import { type Awaitable, attempt, ignore } from '../../../internal/src/awaitable.js'
import { RegroupedError } from '../../../internal/src/regrouped.js'
import type { DeciderSetup } from '../charge/decider.js'
import { type Bucket, type Call, DamagedBucketError } from '../seam/store.js'
import type { Breaker } from './breaker.js'
import { createDeadline, type Watch, withDeadline } from './deadline.js'
import type { Lanes } from './lanes.js'

/** A call, and `performance.now()` when it was made. Unlike the limiter's clock, tests do not move that. */
export interface TimedCall extends Call {
  readonly at: number
}

/** A command for the store, and what is to come of it. Just one of `onReply` and `onNone` is called. */
export interface Sending<Reply, Result> {
  command(): Awaitable<Reply>
  /** A reply that fails this test is a failure of the store. */
  isSound?(reply: Reply): boolean
  onReply(reply: Reply): Awaitable<Result>
  /** It gets nothing if the node is down and nothing was sent. Otherwise it gets the reply, which failed or is late. */
  onNone(reply?: Promise<Reply>, error?: unknown): Awaitable<Result>
}

/** Calls a shared store within the deadline, and keeps its breaker informed. */
export function createLink(breaker: Breaker, lanes: Lanes, { store, timeoutMs, reporter }: DeciderSetup) {
  const watchFrom = createDeadline(timeoutMs)
  const nodeOf = (bucket: Bucket) => store.locate?.(bucket).node ?? ''

  /** Sends a command about `buckets` in its turn. */
  function send<Reply, Result>(
    buckets: readonly Bucket[],
    call: TimedCall,
    sending: Sending<Reply, Result>,
  ): Awaitable<Result> {
    const first = buckets[0] as Bucket
    const node = nodeOf(first)
    if (breaker.isOpen(node, reporter, call.defer)) {
      // The list of controls may have found the node down, and its probe tries no bucket.
      breaker.setProbe(node, probeOf(first, call))
      return sending.onNone()
    }
    const lane = lanes.of(node)
    if (lanes.isFull(lane)) {
      const sendNow = () => send(buckets, { ...call, at: performance.now() }, sending)
      return new Promise((resolve) => lane.waiting.push(() => resolve(attempt(sendNow))))
    }

    lane.unanswered += buckets.length
    const reply = attempt(sending.command)
    return new Promise((resolve, reject) => {
      let watch: Watch | undefined = watchFrom(call.at, fail)
      reply.then(succeed, fail)

      function succeed(result: Reply): void {
        if (sending.isSound?.(result) === false) fail(new Error('its reply is malformed'))
        else end(() => sending.onReply(result))
      }
      function fail(error: unknown): void {
        if (watch) noteFailure(first, node, error, call)
        end(() => sending.onNone(reply, error))
      }
      /** Only the first ending counts. */
      function end(conclude: () => Awaitable<Result>): void {
        if (!watch) return
        watch.leave()
        watch = undefined
        try {
          resolve(conclude())
        } catch (error) {
          reject(error)
        }
        lanes.finish(lane, buckets.length, call.at, timeoutMs)
      }
    })
  }

  function noteFailure(bucket: Bucket, node: string, error: unknown, call: Call): void {
    if (error instanceof RegroupedError) return
    const cause = causeOf(error)
    if (error instanceof DamagedBucketError) {
      reporter.warnOnce(
        'damaged',
        `a stored key is unreadable (${cause}). onStoreFailure applies to it until it is reset.`,
      )
      return
    }
    breaker.trip(node, cause, reporter, probeOf(bucket, call))
  }

  function probeOf(bucket: Bucket, { now }: Call): () => Promise<unknown> {
    const call = { now, defer: ignore, onEvict: ignore }
    const probe = () => (store.probe ? store.probe(bucket, call) : store.decide([bucket], 'peek', call))
    return () => withDeadline(attempt<unknown>(probe), timeoutMs)
  }

  /** If the store cannot decide the buckets together: for each group that it can, a filter of their places in the list. */
  function groupsOf(buckets: readonly Bucket[]) {
    const names = buckets.map((bucket) => store.locate?.(bucket).group)
    if (names.every((name) => name === names[0])) return undefined
    return [...new Set(names)].map((name) => (_: unknown, index: number) => names[index] === name)
  }

  return { nodeOf, groupsOf, send }
}

/** Only the message: a client's error object can carry its password. */
export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error)
}
