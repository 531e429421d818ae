import type { Bucket, Verdict } from 'slidegate'
import { onWorkers } from '../../internal/src/timers.js'
import type { Lanes } from './lanes.js'
import { type Reply, readVerdicts } from './protocol.js'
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

export type Batcher = (buckets: readonly Bucket[], command: string) => Promise<Verdict[]>

/** Gathers the commands of one turn of the event loop into as few calls as their size allows. */
export function createBatcher(keyOf: (bucket: Bucket) => string, lanes: Lanes, runner: Runner): Batcher {
  /** The first is left for the lane's. */
  let keys = ['']
  let waiting: Waiting[] = []
  let commands = ''
  let lastCommand = ''
  let times = 0
  /** Whether the last call had one command, and has been answered. */
  let quiet = true

  function flush(): void {
    const batch = waiting
    if (batch.length === 0) return
    const turn = lanes.enter()
    keys[0] = turn.key
    quiet = false
    runner
      .run(keys, [turn.id, `[${commands},${times}]`], (reply) => {
        quiet = batch.length === 1
        deliver(batch, lanes.leave(turn, reply))
      })
      .catch((error) => {
        for (const { reject } of batch) reject(error)
      })
    keys = ['']
    waiting = []
  }

  return (buckets, command) =>
    new Promise((resolve, reject) => {
      const isFirst = waiting.length === 0
      if (isFirst || command !== lastCommand) {
        commands = isFirst ? command : `${commands},${times},${command}`
        times = 0
      }
      times++
      lastCommand = command
      for (const bucket of buckets) keys.push(keyOf(bucket))
      waiting.push({ buckets, resolve, reject })
      if (!nextTurn || keys.length > BATCH_KEYS) flush()
      // In a quiet process, this turn is unlikely to bring any more.
      else if (isFirst && quiet) Promise.resolve().then(flush)
      else if (isFirst) nextTurn(flush)
    })
}

function deliver(batch: readonly Waiting[], reply: Reply): void {
  let skipped = 0
  for (const { buckets, resolve, reject } of batch) {
    const verdicts = readVerdicts(reply, skipped, buckets)
    if (Array.isArray(verdicts)) resolve(verdicts)
    else reject(verdicts)
    skipped += buckets.length
  }
}
