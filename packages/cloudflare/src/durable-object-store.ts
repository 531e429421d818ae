import {
  type Addition,
  type Bucket,
  NotWrittenError,
  type Receipt,
  ReplyLostError,
  type Store,
  type Verdict,
} from 'slidegate'
import { ignore } from '../../internal/src/awaitable.js'
import { checkCap } from '../../internal/src/cap.js'
import { checkKeys, misplaced } from '../../internal/src/check.js'
import { countsSlots } from '../../internal/src/counting.js'
import { withDeadline } from '../../internal/src/deadline.js'
import type { ObjectNamespace } from './platform.js'
import {
  type ActivityCommand,
  type BucketCommand,
  type Command,
  type ControlCommand,
  type Errand,
  fromReply,
  REMEMBERED_MS,
  type Repeat,
} from './protocol.js'
import { loadWaitUntil } from './wait-until.js'

/** A stub needs a URL, but goes to its object whatever that says. */
const OBJECT_URL = 'https://slidegate.invalid/'

/** An object lives in one place, which may be far away, and its first call has to create it. */
const TIMEOUT_MS = 2000
/** The least time after which a call is taken for lost, so that the object can be asked what became of it. */
const PATIENCE_MS = 5000

export interface DurableObjectStoreOptions {
  /** The binding of the class `RateLimitObject`. Workers that share a namespace share their limits. Required. */
  namespace: ObjectNamespace
  /**
   * The most heap that each rule's record of this process's own admissions may take. It decides in an outage.
   * @default a share of the process's memory budget
   */
  outageMaxBytes?: number | undefined
}

/**
 * Counts in Durable Objects, one for each subject, so that a limit holds across isolates and locations.
 * @example
 * import { env } from 'cloudflare:workers'
 * export { RateLimitObject } from 'slidegate/cloudflare'
 * const store = durableObjectStore({ namespace: env.RATE_LIMIT })
 */
export function durableObjectStore(options: DurableObjectStoreOptions): Store {
  checkKeys('the options of durableObjectStore', options, ['namespace', 'outageMaxBytes'])
  const namespace = checkNamespace(options.namespace)

  /** It grows to outlast the `storeTimeout` of each limiter. */
  let patienceMs = PATIENCE_MS

  async function send<Result>(
    { subject }: Pick<Bucket, 'subject'>,
    command: Command | Errand | Repeat | ControlCommand | ActivityCommand,
  ): Promise<Result[]> {
    // A stub belongs to the request that made it, and stays broken after an error.
    const stub = namespace.get(namespace.idFromName(subject))
    const answer = stub.fetch(OBJECT_URL, { method: 'POST', body: JSON.stringify(command) })
    const response = await withDeadline(answer, patienceMs)
    const results = fromReply<Result>(await response.text())
    if (results) return results
    throw new Error(
      `the object answered ${response.status}, and not as a RateLimitObject: check the binding's class_name`,
    )
  }

  /** Sends a command that must not be applied twice. `repeatAfter` gives what to send if its reply was lost so many ms ago. */
  function sendOnce<Result>(
    bucket: Bucket,
    command: Command,
    read: (results: never[]) => Result,
    repeatAfter = (_ms: number) => command,
  ) {
    const sentAt = Date.now()
    const id = `${sentAt}:${crypto.randomUUID()}`
    const lost = (error: unknown): never => {
      throw new ReplyLostError((error as Error)?.message ?? String(error), recover)
    }
    async function recover(): Promise<Result> {
      const passedMs = Date.now() - sentAt
      if (passedMs > 0.9 * REMEMBERED_MS) throw new Error('the object was out of reach for too long to tell')
      return send<never>(bucket, { name: 'repeat', errand: { ...repeatAfter(passedMs), id } }).then(
        read,
        lost,
      )
    }
    return send<never>(bucket, { ...command, id }).then(read, lost)
  }

  const tell = (command: BucketCommand) => send(command.bucket, command).then(() => {})
  // No digest is spelt as these two objects' names are.
  const ask = async <Result>(subject: 'controls' | 'activity', command: ControlCommand | ActivityCommand) =>
    (await send<Result>({ subject }, command))[0] as Result

  return {
    decide(buckets, mode, { timeoutMs = 0 }) {
      patienceMs = Math.max(patienceMs, 2 * timeoutMs)
      const [first, command] = [buckets[0] as Bucket, { name: 'decide', buckets, mode } as const]
      if (mode === 'peek') return send(first, command)
      // A decision is not made late. One on no buckets gets the verdicts of the first, or else takes its place.
      return sendOnce(first, command, verdictsOf, () => ({ ...command, buckets: [] }))
    },
    giveBack(bucket, receipt) {
      const command = { name: 'giveBack', bucket, receipt } as const
      return countsSlots(bucket.quota) ? tell(command) : sendOnce(bucket, command, ignore)
    },
    renew: (bucket, receipt) => tell({ name: 'renew', bucket, receipt }),
    reset: (bucket) => send(bucket, { name: 'reset', bucket }).then(([found]) => found),
    add: (bucket, addition) =>
      sendOnce(
        bucket,
        { name: 'add', bucket, addition },
        (receipts): Receipt[] => receipts,
        (ms) => ({ name: 'add', bucket, addition: aged(addition, ms) }),
      ),
    controls: {
      node: () => 'controls',
      read: (knownVersion) => ask('controls', { name: 'readControls', knownVersion }),
      change: (change) => ask('controls', { name: 'changeControl', change }),
    },
    activity: {
      write: (records) => ask('activity', { name: 'writeActivity', records }),
      read: (steps) => ask('activity', { name: 'readActivity', steps }),
    },
    timeoutMs: TIMEOUT_MS,
    outageMaxBytes: checkCap('outageMaxBytes', options.outageMaxBytes),
    locate: ({ subject }) => ({ group: subject, node: subject }),
    ...loadWaitUntil(),
  }
}

function verdictsOf(results: Verdict[]): Verdict[] {
  if (results.length === 0) throw new NotWrittenError('the object charged nothing')
  return results
}

function aged({ hits, blockedMs }: Addition, byMs: number): Addition {
  return {
    hits: hits.map(({ ageMs, cost }) => ({ ageMs: ageMs + byMs, cost })),
    blockedMs: Math.max(0, blockedMs - byMs),
  }
}

function checkNamespace(namespace: ObjectNamespace): ObjectNamespace {
  // A service binding claims to have every method, so only its prototype tells.
  if (typeof namespace?.idFromName === 'function' && !('connect' in namespace)) return namespace
  throw misplaced(
    'namespace',
    namespace,
    "Pass a Durable Object binding, such as env.RATE_LIMIT, with env from 'cloudflare:workers'. " +
      'Declare it in the wrangler config under durable_objects.bindings, with class_name RateLimitObject',
  )
}
