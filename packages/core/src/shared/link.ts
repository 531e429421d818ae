import { type Awaitable, ignore } from '../../../internal/src/awaitable.js'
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
  lateReceipt?: Promise<Receipt | undefined> | undefined
}

/** A call, and `performance.now()` when it was made. Unlike the limiter's clock, that is never a test's to move. */
export interface TimedCall extends Call {
  readonly at: number
}

export interface Question {
  /** The buckets as the store is to see them. */
  asked: readonly Bucket[]
  mode: Mode
  /** The deadline runs from its `at`. */
  call: TimedCall
}

type OnAnswers<Q, R> = (question: Q, answers: Answer[]) => R | Promise<R>

/** Calls a shared store within the deadline, one group of buckets at a time, and keeps its breaker informed. */
export function createLink(store: Store, breaker: Breaker, timeoutMs: number, reporter: Reporter) {
  const nodeOf = (bucket: Bucket) => store.locate?.(bucket).node ?? ''
  const decide = ({ asked, mode, call }: Question) => store.decide(asked, mode, call)
  // On Cluster, finding the node means building the key and hashing it.
  const isDown = (bucket: Bucket, call: Call) =>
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
    breaker.trip(nodeOf(bucket), cause, reporter, () => inTime<unknown>(probe, rethrow))
  }

  function inTime<T>(command: () => Awaitable<T>, onFailure: (error: unknown) => never): Promise<void> {
    return withDeadline(attempt(command, undefined), timeoutMs, performance.now(), ignore, onFailure)
  }

  function askGroup<Q extends Question, R>(question: Q, onAnswers: OnAnswers<Q, R>): R | Promise<R> {
    const { asked, call } = question
    if (isDown(asked[0] as Bucket, call)) return onAnswers(question, asked.map(noAnswer))

    const reply = attempt(decide, question)
    return withDeadline(
      reply,
      timeoutMs,
      call.at,
      (verdicts) => onAnswers(question, toAnswers(question, verdicts)),
      (error) => onAnswers(question, failed(question, reply, error)),
    )
  }

  function failed(question: Question, reply: Promise<readonly Verdict[]>, error: unknown): Answer[] {
    noteFailure(question.asked[0] as Bucket, error, question.call)
    const late = reply.then(
      (verdicts) => toAnswers(question, verdicts),
      (): Answer[] => [],
    )
    return question.asked.map((_, i) => ({ lateReceipt: late.then((answers) => answers[i]?.receipt) }))
  }

  async function askGroups<Q extends Question, R>(question: Q, onAnswers: OnAnswers<Q, R>): Promise<R> {
    const { asked, mode, call } = question
    const groups = asked.map((bucket) => store.locate?.(bucket).group)
    const answers = new Map<Bucket, Answer | undefined>()
    await Promise.all(
      [...new Set(groups)].map((group) => {
        const members = asked.filter((_, i) => groups[i] === group)
        return askGroup({ asked: members, mode, call }, (_, theirs) => {
          for (const [i, bucket] of members.entries()) answers.set(bucket, theirs[i])
        })
      }),
    )
    return onAnswers(
      question,
      asked.map((bucket) => answers.get(bucket) as Answer),
    )
  }

  /** Rejects if the store fails or is late. */
  function send(bucket: Bucket, call: Call, command: () => Awaitable<void>): Promise<void> {
    return inTime(command, (error) => {
      noteFailure(bucket, error, call)
      throw error
    })
  }

  return {
    /** Gives `onAnswers` an answer for each bucket, whatever becomes of the store. */
    ask: <Q extends Question, R>(question: Q, onAnswers: OnAnswers<Q, R>): R | Promise<R> =>
      store.locate && question.asked.length > 1
        ? askGroups(question, onAnswers)
        : askGroup(question, onAnswers),

    /** Sent even in an outage, which cannot pile them up: each is for a charge that the store has made. */
    async giveBack(bucket: Bucket, receipt: Receipt, call: Call): Promise<void> {
      const command = () => store.giveBack(bucket, receipt, call)
      // Its failure would be old news, and could arrive after the recovery.
      if (isDown(bucket, call)) return call.defer(attempt(command, undefined).catch(ignore))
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

const noAnswer = (): Answer => ({})

function toAnswers({ asked, mode }: Question, verdicts: readonly Verdict[]): Answer[] {
  const charged = mode === 'charge' && admits(asked, verdicts)
  const answers = new Array<Answer>(verdicts.length)
  for (let i = 0; i < verdicts.length; i++) {
    const verdict = verdicts[i] as Verdict
    answers[i] = { verdict, receipt: charged && isCharged(asked[i] as Bucket, verdict) ? verdict : undefined }
  }
  return answers
}

function rethrow(error: unknown): never {
  throw error
}

/** A store that throws has failed like one that rejects. `argument` spares each decision a closure. */
function attempt<T, A>(command: (argument: A) => Awaitable<T>, argument: A): Promise<T> {
  try {
    return Promise.resolve(command(argument))
  } catch (error) {
    return Promise.reject(error)
  }
}
