import { type Awaitable, attempt, ignore } from '../../../internal/src/awaitable.js'
import type { Setup } from '../setup.js'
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
import { createDeadline } from './deadline.js'

/** What came of asking the store about one bucket. */
export interface Answer {
  /** Undefined if the store failed, or is known to be down. */
  readonly verdict: Verdict | undefined
  /** For what the store charged, if anything. A call that missed its deadline may yet land: then it is a promise. */
  readonly receipt: Awaitable<Receipt | undefined>
}

/** A call, and `performance.now()` when it was made. Unlike the limiter's clock, tests do not move that. */
export interface TimedCall extends Call {
  readonly at: number
}

export const isMissing = ({ verdict }: Answer): boolean => !verdict

const NO_ANSWER: Answer = { verdict: undefined, receipt: undefined }

export type StoreLink = ReturnType<typeof createLink>

/** Calls a shared store within the deadline, and keeps its breaker informed. */
export function createLink(store: Store, breaker: Breaker, { timeoutMs, reporter }: Setup) {
  const inTime = createDeadline(timeoutMs)
  const nodeOf = (bucket: Bucket) => store.locate?.(bucket).node ?? ''
  const isDown = (bucket: Bucket, call: TimedCall) =>
    breaker.inOutage() && breaker.isOpen(nodeOf(bucket), reporter, call.defer)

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
    breaker.trip(nodeOf(bucket), cause, reporter, () =>
      inTime(
        attempt<unknown>(probe),
        performance.now(),
        () => true,
        () => false,
      ),
    )
  }

  function askGroup(buckets: readonly Bucket[], mode: Mode, call: TimedCall): Awaitable<Answer[]> {
    const first = buckets[0] as Bucket
    if (isDown(first, call)) return buckets.map(() => NO_ANSWER)
    const reply = attempt(() => store.decide(buckets, mode, call))
    const read = (verdicts: readonly Verdict[]) => toAnswers(buckets, mode, verdicts)
    return inTime(reply, call.at, read, (error) => {
      noteFailure(first, error, call)
      const late = reply.then(read, ignore)
      return buckets.map((_, i) => ({ verdict: undefined, receipt: late.then((all) => all?.[i]?.receipt) }))
    })
  }

  /** One call for each group of buckets that the store can decide together. */
  async function askGroups(buckets: readonly Bucket[], mode: Mode, call: TimedCall): Promise<Answer[]> {
    const groups = new Map<string | undefined, Bucket[]>()
    for (const bucket of buckets) {
      const group = store.locate?.(bucket).group
      const members = groups.get(group) ?? []
      members.push(bucket)
      groups.set(group, members)
    }
    const asked = [...groups.values()]
    const answers = (await Promise.all(asked.map((members) => askGroup(members, mode, call)))).flat()
    const answerOf = new Map(asked.flat().map((bucket, i) => [bucket, answers[i] as Answer]))
    return buckets.map((bucket) => answerOf.get(bucket) as Answer)
  }

  /** Resolves to whether the store carried the command out in time. */
  function send(bucket: Bucket, call: TimedCall, command: () => Awaitable<void>): Promise<boolean> {
    return inTime(
      attempt(command),
      performance.now(),
      () => true,
      (error) => {
        noteFailure(bucket, error, call)
        return false
      },
    )
  }

  return {
    /** An answer for each bucket, whatever becomes of the store. */
    ask: (buckets: readonly Bucket[], mode: Mode, call: TimedCall): Awaitable<Answer[]> =>
      store.locate && buckets.length > 1 ? askGroups(buckets, mode, call) : askGroup(buckets, mode, call),

    /** Sent even in an outage. These cannot pile up, as each is for a charge that the store has made. */
    async giveBack(bucket: Bucket, receipt: Receipt, call: TimedCall): Promise<void> {
      const command = () => store.giveBack(bucket, receipt, call)
      // In an outage its failure is not noted, since that could arrive after the recovery.
      if (isDown(bucket, call)) return call.defer(attempt(command).catch(ignore))
      const sent = send(bucket, call, command)
      call.defer(sent)
      await sent
    },

    async renew(bucket: Bucket, receipt: Receipt, call: TimedCall): Promise<void> {
      if (!isDown(bucket, call)) await send(bucket, call, () => store.renew(bucket, receipt, call))
    },

    async reset(bucket: Bucket, call: TimedCall): Promise<void> {
      if (isDown(bucket, call) || !(await send(bucket, call, () => store.reset(bucket, call))))
        throw new Error('slidegate: the store is down, so the reset holds in this process only. Try again.')
    },
  }
}

function toAnswers(buckets: readonly Bucket[], mode: Mode, verdicts: readonly Verdict[]): Answer[] {
  const admitted = mode === 'charge' && admits(buckets, verdicts)
  const answers = new Array<Answer>(verdicts.length)
  for (let i = 0; i < verdicts.length; i++) {
    const verdict = verdicts[i] as Verdict
    answers[i] = {
      verdict,
      receipt: admitted && isCharged(buckets[i] as Bucket, verdict) ? verdict : undefined,
    }
  }
  return answers
}
