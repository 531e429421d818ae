import { type Awaitable, attempt, ignore } from '../../../internal/src/awaitable.js'
import { withDeadline } from '../../../internal/src/deadline.js'
import { RegroupedError } from '../../../internal/src/regrouped.js'
import type { DeciderSetup } from '../charge/decider.js'
import { type Bucket, type Call, DamagedBucketError } from '../seam/store.js'
import type { Breaker } from './breaker.js'
import type { Lane } from './lane.js'
import type { Nodes } from './nodes.js'
import type { Purpose, Turn } from './turn.js'

/** A call, and `performance.now()` when it was made. Unlike the limiter's clock, tests do not move that. */
export interface TimedCall extends Call {
  readonly at: number
}

/** A command for the store, and what is to come of it. Just one of `onReply` and `onNone` is called. */
export interface Sending<Reply, Result> {
  readonly purpose: Purpose
  command(): Awaitable<Reply>
  /** A reply that fails this test is a failure of the store. */
  isSound?(reply: Reply): boolean
  onReply(reply: Reply): Awaitable<Result>
  /** It gets nothing if nothing was sent. Otherwise it gets the reply, which failed or is late. */
  onNone(reply?: Promise<Reply>, error?: unknown): Awaitable<Result>
}

/** Calls a shared store through its lanes, and keeps its breaker informed. */
export function createLink(
  breaker: Breaker,
  nodes: Nodes,
  laneOf: (node: string) => Lane,
  { store, timeoutMs, reporter }: DeciderSetup,
) {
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

    const lane = laneOf(node)
    return new Promise((resolve, reject) => {
      let reply: Promise<Reply> | undefined
      let isOver = false
      const turn: Turn = {
        size: buckets.length,
        purpose: sending.purpose,
        start,
        fail,
        shed,
        joinedMs: 0,
        sentMs: 0,
        sentAt: 0,
        out: 0,
        link: undefined,
      }
      lane.join(turn, call.at)

      function start(hasWaited: boolean): void {
        if (hasWaited && breaker.isOpen(node, reporter, call.defer)) return void end(false, sending.onNone)
        reply = attempt(sending.command)
        reply.then(succeed, fail)
      }
      function succeed(result: Reply): void {
        if (sending.isSound?.(result) === false) fail(new Error('its reply is malformed'))
        else end(true, () => sending.onReply(result))
      }
      function fail(error: unknown): void {
        if (isOver) return
        const isAnswered = noteFailure(first, node, error, call)
        end(isAnswered, () => sending.onNone(reply, error))
      }
      function shed(): void {
        // Background work that gives way must not keep an overload going.
        if (sending.purpose !== 'background' || !nodes.of(node).isOverloaded)
          nodes.overload(node, lane, reporter)
        end(false, () => sending.onNone(reply))
      }
      /** Only the first ending counts. */
      function end(isAnswered: boolean, conclude: () => Awaitable<Result>): void {
        if (isOver) return
        isOver = true
        try {
          resolve(conclude())
        } catch (error) {
          reject(error)
        }
        lane.finish(turn, isAnswered)
      }
    })
  }

  /** Returns whether the error is the store's own answer, and so no outage. */
  function noteFailure(bucket: Bucket, node: string, error: unknown, call: Call): boolean {
    if (error instanceof RegroupedError) return true
    const cause = causeOf(error)
    if (error instanceof DamagedBucketError) {
      reporter.warnOnce(
        'damaged',
        `a stored key is unreadable (${cause}). onStoreFailure applies to it until it is reset.`,
      )
      return true
    }
    breaker.trip(node, cause, reporter, probeOf(bucket, call))
    return false
  }

  function probeOf(bucket: Bucket, { now }: Call): () => Promise<unknown> {
    const call = { now, defer: ignore, onEvict: ignore, timeoutMs }
    const probe = () => (store.probe ? store.probe(bucket, call) : store.decide([bucket], 'peek', call))
    return () => withDeadline(attempt<unknown>(probe), timeoutMs)
  }

  /** If the store cannot decide the buckets together: for each group that it can, a filter of their places in the list. */
  function groupsOf(buckets: readonly Bucket[]) {
    const names = buckets.map((bucket) => store.locate?.(bucket).group)
    if (names.every((name) => name === names[0])) return undefined
    return [...new Set(names)].map((name) => (_: unknown, index: number) => names[index] === name)
  }

  return { nodeOf, groupsOf, send, roomFor: (bucket: Bucket) => laneOf(nodeOf(bucket)).room }
}

/** Only the message: a client's error object can carry its password. */
export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error)
}
