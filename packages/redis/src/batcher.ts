import type { Bucket } from 'slidegate'
import { onWorkers } from '../../internal/src/timers.js'
import { encodeCall, explained, type Reader, type RepeatedCommand, type Reply } from './protocol.js'
import type { ResendGuard } from './resend-guard.js'
import type { Runner } from './runner.js'

/** Redis serves nobody else while a script runs. This many keys take it about a tenth of a millisecond. */
const BATCH_KEYS = 32
/** A long command, such as a window's write-back, takes as long as many keys do, and so ends its batch. */
const LONG_COMMAND = 2000

/** Where requests may not share a call, or there is no turn to wait for, nothing is batched. */
const nextTurn = onWorkers ? undefined : (globalThis.setImmediate as typeof setImmediate | undefined)

/** A command on some buckets, and who waits for its result. */
export interface Order<Result = unknown> {
  readonly buckets: readonly Bucket[]
  readonly text: string
  readonly read: Reader<Result>
  resolve(result: Result): void
  reject(error: unknown): void
}

/** What is gathered for one call. */
interface Batch {
  /** The first is left empty for the resend guard's key. */
  keys: string[]
  commands: RepeatedCommand[]
  orders: Order[]
}

export type Batcher = (order: Order) => void

/**
 * Gathers the commands of one turn of the event loop into as few calls as their size allows.
 * `onFailure` gets each order of a call that fails as a whole.
 */
export function createBatcher(
  keyOf: (bucket: Bucket) => string,
  guard: ResendGuard,
  runner: Runner,
  onFailure: (order: Order, error: unknown) => void,
): Batcher {
  let batch: Batch | undefined
  /** Whether the last call had one command, and has been answered. */
  let quiet = true

  function open(): Batch {
    // A quiet process is unlikely to bring another command in this turn, so its call does not wait for the end.
    if (quiet) void Promise.resolve().then(flush)
    else nextTurn?.(flush)
    return { keys: [''], commands: [], orders: [] }
  }

  async function flush(): Promise<void> {
    if (!batch) return
    const { keys, commands, orders } = batch
    batch = undefined
    quiet = false
    const guarded = guard.begin()
    keys[0] = guarded.key
    try {
      const reply = await runner.run(keys, [guarded.start, encodeCall(commands)])
      quiet = orders.length === 1
      deliver(orders, guard.end(guarded, reply))
    } catch (error) {
      for (const order of orders) onFailure(order, explained(error))
    }
  }

  return (order) => {
    const { buckets, text } = order
    batch ??= open()
    const last = batch.commands.at(-1)
    if (last?.text === text) last.times++
    else batch.commands.push({ text, times: 1 })
    for (const bucket of buckets) batch.keys.push(keyOf(bucket))
    batch.orders.push(order)
    if (!nextTurn || batch.keys.length > BATCH_KEYS || text.length > LONG_COMMAND) void flush()
  }
}

function deliver(orders: readonly Order[], reply: Reply): void {
  let skipped = 0
  for (const { buckets, read, resolve, reject } of orders) {
    try {
      resolve(read(reply, skipped, buckets.length))
    } catch (error) {
      reject(error)
    }
    skipped += buckets.length
  }
}
