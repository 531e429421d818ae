import type { Bucket, Verdict } from 'slidegate'
import { onWorkers } from '../../internal/src/timers.js'
import { encodeCall, type RepeatedCommand, type Reply, readVerdicts } from './protocol.js'
import type { ResendGuard } from './resend-guard.js'
import type { Runner } from './runner.js'

/** Redis serves nobody else while a script runs. This many keys take it about a tenth of a millisecond. */
const BATCH_KEYS = 32

/** Where requests may not share a call, or there is no turn to wait for, nothing is batched. */
const nextTurn = onWorkers ? undefined : (globalThis.setImmediate as typeof setImmediate | undefined)

interface Waiting {
  buckets: readonly Bucket[]
  resolve(verdicts: Verdict[]): void
  reject(error: unknown): void
}

/** What is gathered for one call. */
interface Batch {
  /** The first is left empty for the resend guard's key. */
  keys: string[]
  commands: RepeatedCommand[]
  waiting: Waiting[]
}

export type Batcher = (buckets: readonly Bucket[], command: string) => Promise<Verdict[]>

/** Gathers the commands of one turn of the event loop into as few calls as their size allows. */
export function createBatcher(
  keyOf: (bucket: Bucket) => string,
  guard: ResendGuard,
  runner: Runner,
): Batcher {
  let batch: Batch | undefined
  /** Whether the last call had one command, and has been answered. */
  let quiet = true

  function open(): Batch {
    // A quiet process is unlikely to bring another command in this turn, so its call does not wait for the end.
    if (quiet) void Promise.resolve().then(flush)
    else nextTurn?.(flush)
    return { keys: [''], commands: [], waiting: [] }
  }

  async function flush(): Promise<void> {
    if (!batch) return
    const { keys, commands, waiting } = batch
    batch = undefined
    quiet = false
    const guarded = guard.begin()
    keys[0] = guarded.key
    try {
      const reply = await runner.run(keys, [guarded.start, encodeCall(commands)])
      quiet = waiting.length === 1
      deliver(waiting, guard.end(guarded, reply))
    } catch (error) {
      for (const { reject } of waiting) reject(error)
    }
  }

  return (buckets, text) =>
    new Promise((resolve, reject) => {
      batch ??= open()
      const last = batch.commands.at(-1)
      if (last?.text === text) last.times++
      else batch.commands.push({ text, times: 1 })
      for (const bucket of buckets) batch.keys.push(keyOf(bucket))
      batch.waiting.push({ buckets, resolve, reject })
      if (!nextTurn || batch.keys.length > BATCH_KEYS) void flush()
    })
}

function deliver(waiting: readonly Waiting[], reply: Reply): void {
  let skipped = 0
  for (const { buckets, resolve, reject } of waiting) {
    try {
      resolve(readVerdicts(reply, skipped, buckets))
    } catch (error) {
      reject(error)
    }
    skipped += buckets.length
  }
}
