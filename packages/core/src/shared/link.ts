import { type Awaitable, ignore } from '../awaitable.js'
import type { Reporter } from '../events.js'
import {
  admits,
  type Bucket,
  type Call,
  DamagedBucketError,
  isCharged,
  type Mode,
  type Receipt,
  type Store,
  type Verdict,
} from '../store.js'
import type { Breaker } from './breaker.js'
import { withDeadline } from './deadline.js'

/** What came of asking the store about one bucket. */
export interface Answer {
  /** Undefined if the store failed, or is known to be down. */
  verdict?: Verdict | undefined
  /** The charge that the store made, if it made one. */
  receipt?: Receipt | undefined
  /** A call that missed its deadline may yet be carried out. This is the charge that it then makes. */
  lateReceipt?: Promise<Receipt | undefined>
}

export type Link = ReturnType<typeof createLink>

/** Calls a shared store within the deadline, one group of buckets at a time, and keeps its breaker informed. */
export function createLink(store: Store, breaker: Breaker, timeoutMs: number, reporter: Reporter) {
  const nodeOf = (bucket: Bucket) => store.locate?.(bucket).node ?? ''
  const isDown = (bucket: Bucket, call: Call) => breaker.isOpen(nodeOf(bucket), reporter, call.defer)

  function noteFailure(bucket: Bucket, error: unknown, { now }: Call): void {
    // Only the message: a client's error object can carry its password.
    const cause = error instanceof Error ? error.message || error.name : String(error)
    if (error instanceof DamagedBucketError) {
      reporter.warnOnce(
        'damaged',
        `a stored key is unreadable (${cause}). onStoreFailure applies to it until it is reset.`,
      )
      return
    }
    const call = { now, defer: ignore, onEvict: ignore }
    const probe = () => (store.probe ? store.probe(bucket, call) : store.decide([bucket], 'peek', call))
    breaker.trip(nodeOf(bucket), cause, reporter, () => withDeadline<unknown>(attempt(probe), timeoutMs))
  }

  function askGroup(buckets: readonly Bucket[], mode: Mode, call: Call): Awaitable<Answer[]> {
    const first = buckets[0] as Bucket
    if (isDown(first, call)) return buckets.map(() => ({}))

    function answersOf(verdicts: readonly Verdict[]): Answer[] {
      const charged = mode === 'charge' && admits(buckets, verdicts)
      return verdicts.map((verdict, i) => ({
        verdict,
        receipt: charged && isCharged(buckets[i] as Bucket, verdict) ? verdict : undefined,
      }))
    }

    const reply = attempt(() => store.decide(buckets, mode, call))
    return withDeadline(reply, timeoutMs).then(answersOf, (error) => {
      noteFailure(first, error, call)
      const late = reply.then(answersOf, (): Answer[] => [])
      return buckets.map((_, i) => ({ lateReceipt: late.then((answers) => answers[i]?.receipt) }))
    })
  }

  async function askGroups(buckets: readonly Bucket[], mode: Mode, call: Call): Promise<Answer[]> {
    const groups = buckets.map((bucket) => store.locate?.(bucket).group)
    const answers = new Map<Bucket, Answer | undefined>()
    await Promise.all(
      [...new Set(groups)].map(async (group) => {
        const members = buckets.filter((_, i) => groups[i] === group)
        const theirs = await askGroup(members, mode, call)
        for (const [i, bucket] of members.entries()) answers.set(bucket, theirs[i])
      }),
    )
    return buckets.map((bucket) => answers.get(bucket) as Answer)
  }

  /** Rejects if the store fails or is late. */
  function send(bucket: Bucket, call: Call, command: () => Awaitable<void>): Promise<void> {
    return withDeadline(attempt(command), timeoutMs).catch((error) => {
      noteFailure(bucket, error, call)
      throw error
    })
  }

  return {
    /** An answer for each bucket. It never rejects. */
    ask: (buckets: readonly Bucket[], mode: Mode, call: Call) =>
      store.locate && buckets.length > 1 ? askGroups(buckets, mode, call) : askGroup(buckets, mode, call),

    /** Sent even in an outage, which cannot pile them up: each is for a charge that the store has made. */
    async giveBack(bucket: Bucket, receipt: Receipt, call: Call): Promise<void> {
      const command = () => store.giveBack(bucket, receipt, call)
      // Its failure would be old news, and could arrive after the recovery.
      if (isDown(bucket, call)) return call.defer(attempt(command).catch(ignore))
      const sent = send(bucket, call, command).catch(ignore)
      call.defer(sent)
      await sent
    },

    async renew(bucket: Bucket, receipt: Receipt, call: Call): Promise<void> {
      if (!isDown(bucket, call))
        await send(bucket, call, () => store.renew(bucket, receipt, call)).catch(ignore)
    },

    async reset(bucket: Bucket, call: Call): Promise<void> {
      const failure = () =>
        new Error('slidegate: the store is down, so the reset holds in this process only. Try again.')
      if (isDown(bucket, call)) throw failure()
      await send(bucket, call, () => store.reset(bucket, call)).catch(() => Promise.reject(failure()))
    },
  }
}

/** A store that throws has failed like one that rejects. */
function attempt<T>(command: () => Awaitable<T>): Promise<T> {
  try {
    return Promise.resolve(command())
  } catch (error) {
    return Promise.reject(error)
  }
}
