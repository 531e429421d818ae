import { ignore } from '../../../internal/src/awaitable.js'
import { digest } from '../../../internal/src/digest.js'
import type { Charge } from '../charge.js'
import type { Decider } from '../decider.js'
import { toDecision } from '../decision.js'
import type { Setup } from '../setup.js'
import type { Bucket, Defer, Mode, Receipt, Store, Verdict } from '../store.js'
import { type Breaker, createBreaker } from './breaker.js'
import { SharedCharge } from './charge.js'
import { createDeadline } from './deadline.js'
import { type Answer, createLink, isMissing, type TimedCall } from './link.js'
import { createOutageRecord, type OutageRecord } from './outage-record.js'
import { createRefusals, type Refusals } from './refusals.js'

/** Limiters that share a store share its quotas, and so must share all that this process knows of it. */
const knowledge = new WeakMap<Store, { breaker: Breaker; record: OutageRecord; refusals: Refusals }>()

/** Makes a shared store safe to depend on: it always answers in time, and never sees a subject. */
export function sharedDecider(store: Store, setup: Setup): Decider {
  const known = knowledge.get(store) ?? {
    breaker: createBreaker(),
    record: createOutageRecord(store),
    refusals: createRefusals(),
  }
  knowledge.set(store, known)
  const { breaker, record, refusals } = known
  const { clock, timeoutMs, onEvict } = setup
  const link = createLink(store, breaker, setup)
  const callNow = (defer: Defer = ignore, at = performance.now()): TimedCall => ({
    at,
    now: clock.now(at),
    defer: store.defer ?? defer,
    onEvict,
  })
  const books = { link, record, refusals, callNow }

  async function decide(plain: readonly Bucket[], mode: Mode, defer?: Defer): Promise<readonly Charge[]> {
    const buckets = plain.map(concealed)
    const call = callNow(defer)
    breaker.probeNext(call.defer)

    // Repeat a recent refusal.
    const recalled = mode === 'charge' && refusals.recall(buckets, call.at, call.now)
    if (recalled) return toCharges(buckets, recalled, recalled.map(unpaid), false, call.now)

    // Ask the store. The outage record speaks for any bucket that goes unanswered.
    const answers = await link.ask(record.toAsk(buckets, call.now), mode, call)
    const now = clock.now()
    // While the store answers, it still has whatever the record evicts.
    const recording = { now, defer: ignore, onEvict: answers.some(isMissing) ? onEvict : ignore }
    const { admitted, verdicts, receipts } = record.decide(buckets, answers, mode, recording)
    const charges = toCharges(buckets, verdicts, answers, admitted, now)
    if (mode === 'peek') return charges

    if (admitted) refusals.noteAdmission(buckets, verdicts, call.at)
    else refusals.noteRefusal(buckets, verdicts, answers, call.at, now)

    // The store may have charged a bucket though another group, or the record, refused. Undo that before answering.
    const undoing = keepOrUndo(charges, admitted, receipts, call)
    if (undoing) await whatIsLeftOf(timeoutMs, call, undoing)
    return charges
  }

  function toCharges(
    buckets: readonly Bucket[],
    verdicts: readonly Verdict[],
    answers: readonly Answer[],
    admitted: boolean,
    now: number,
  ): SharedCharge[] {
    const degraded = answers.some(isMissing)
    const decidedAt = clock.toUnix(now)
    const charges = new Array<SharedCharge>(buckets.length)
    for (let i = 0; i < buckets.length; i++) {
      const bucket = buckets[i] as Bucket
      const decision = toDecision(bucket, verdicts[i] as Verdict, admitted, decidedAt, degraded)
      charges[i] = new SharedCharge(books, bucket, decision, decidedAt, answers[i] as Answer)
    }
    return charges
  }

  return {
    decide,
    conceal: digest,
    resetAll: () =>
      Promise.reject(
        new Error(
          'slidegate: resetAll is for the memory store, as a shared one holds the counts of other processes too. In tests, leave out the store or give each test its own prefix.',
        ),
      ),
    reset(plain) {
      const bucket = concealed(plain)
      const call = callNow()
      record.reset(bucket, call)
      return refusals.forget(bucket, link.reset(bucket, call))
    },
  }
}

function concealed({ quota, subject, limit, cost }: Bucket): Bucket {
  return { quota, subject: digest(subject), limit, cost }
}

const unpaid = (verdict: Verdict): Answer => ({ verdict, receipt: undefined })

/** Returns a promise if anything has to be undone now. */
function keepOrUndo(
  charges: readonly SharedCharge[],
  admitted: boolean,
  receipts: readonly (Receipt | undefined)[],
  call: TimedCall,
): Promise<unknown> | undefined {
  let undoing: Promise<unknown> | undefined
  for (let i = 0; i < charges.length; i++) {
    const charge = charges[i] as SharedCharge
    const stands = admitted && charge.decision.allowed && charge.bucket.cost > 0
    const work = stands ? charge.keep(receipts[i], call) : charge.undo(call)
    if (work) undoing = Promise.all([undoing, work])
  }
  return undoing
}

/** Waits for `work`, but not past the deadline of the call. */
function whatIsLeftOf(timeoutMs: number, call: TimedCall, work: Promise<unknown>): Promise<void> {
  const at = performance.now()
  return createDeadline(Math.max(0, call.at + timeoutMs - at))(work, at, ignore, ignore)
}
