import { ignore } from '../../../internal/src/awaitable.js'
import { inBackground } from '../../../internal/src/timers.js'
import type { Clock } from '../clock.js'
import type { Conclude, Counter } from '../counter.js'
import { digest } from '../digest.js'
import type { Reporter } from '../events.js'
import { admits, type Bucket, type Call, isCharged, LEASE_MS, type Receipt, type Store } from '../store.js'
import { type Breaker, createBreaker } from './breaker.js'
import { withDeadline } from './deadline.js'
import { type Answer, createLink, type Question, type TimedCall } from './link.js'
import { createMirror, type Mirror, type SharedRuling } from './mirror.js'
import { createRefusals, type Refusals } from './refusals.js'

const RENEW_EVERY_MS = LEASE_MS / 4

interface Supervision {
  timeoutMs: number
  clock: Clock
  reporter: Reporter
  onEvict: Call['onEvict']
}

/** A question for the store, and what is to become of its answers. */
interface Inquiry<T, R> extends Question {
  buckets: readonly Bucket[]
  conclude: Conclude<T, R>
  request: T
}

/** Limiters that share a store share its quotas, and so must share all that this process knows of it. */
const knowledge = new WeakMap<Store, { breaker: Breaker; mirror: Mirror; refusals: Refusals }>()

/** For each slot that the store holds: stops renewing its lease, and resolves when no renewal is under way. */
const leases = new WeakMap<Answer, () => Promise<void> | undefined>()

/** Makes a shared store safe to depend on: it always answers in time, and never sees a subject. */
export function supervise(store: Store, { timeoutMs, clock, reporter, onEvict }: Supervision): Counter {
  const known = knowledge.get(store) ?? {
    breaker: createBreaker(),
    mirror: createMirror(store),
    refusals: createRefusals(),
  }
  knowledge.set(store, known)
  const { breaker, mirror, refusals } = known
  const link = createLink(store, breaker, timeoutMs, reporter)

  function callNow(defer: Call['defer'] = ignore): TimedCall {
    const at = performance.now()
    return { now: clock.now(at), at, defer: store.defer ?? defer, onEvict }
  }

  /**
   * Brings the remembered refusals and the store's charges into line with the rulings. The charges may differ
   * because another group refused, or the mirror, or the store answered late. Undoing one is awaited, within the deadline.
   */
  function reconcile(
    buckets: readonly Bucket[],
    call: TimedCall,
    rulings: SharedRuling[],
    now: number,
  ): Promise<void> | undefined {
    const admitted = admits(buckets, rulings)
    if (admitted) refusals.noteAdmission(buckets, rulings, call.at)
    else refusals.noteRefusal(buckets, rulings, call.at, now)

    let undoing: Promise<void>[] | undefined
    for (let i = 0; i < buckets.length; i++) {
      const bucket = buckets[i] as Bucket
      const ruling = rulings[i] as SharedRuling
      const { answer } = ruling
      const stands = admitted && isCharged(bucket, ruling)
      // An admitted request's hit is right, whenever it lands.
      if (stands && bucket.quota.windowMs > 0) continue
      // Its slot is kept if it came in time. Any other charge goes back: now, or when it lands.
      if (stands && answer.receipt) keepRenewing(bucket, answer, answer.receipt, call)
      else if (answer.receipt) undoing = [...(undoing ?? []), undo(bucket, answer, call)]
      else if (answer.lateReceipt) void undo(bucket, answer, call)
    }
    if (!undoing) return undefined
    const at = performance.now()
    return withDeadline(Promise.all(undoing), Math.max(0, call.at + timeoutMs - at), at, ignore, ignore)
  }

  function keepRenewing(bucket: Bucket, answer: Answer, receipt: Receipt, call: Call): void {
    let renewal: Promise<void> | undefined
    const renew = () => {
      renewal = link.renew(bucket, receipt, callNow(call.defer))
    }
    const timer = inBackground(setInterval(renew, RENEW_EVERY_MS))
    leases.set(answer, () => {
      clearInterval(timer)
      return renewal
    })
  }

  /** Gives back whatever the store charged, or comes to charge, once. */
  async function undo(bucket: Bucket, answer: Answer, call: Call): Promise<void> {
    const { receipt, lateReceipt } = answer
    answer.lateReceipt = undefined
    if (lateReceipt) call.defer(lateReceipt.then((late) => late && link.giveBack(bucket, late, call)))
    // A renewal that overtook the release would take the slot again.
    const renewal = leases.get(answer)?.()
    if (renewal) await renewal
    if (receipt) await link.giveBack(bucket, receipt, call)
  }

  /** Forgets the bucket's refusal afterwards too: an earlier question's answer may have been on its way. */
  async function freeing(bucket: Bucket, work: Promise<void>): Promise<void> {
    refusals.forget(bucket)
    try {
      await work
    } finally {
      refusals.forget(bucket)
    }
  }

  function onAnswers<T, R>(question: Inquiry<T, R>, answers: Answer[]): R | Promise<R> {
    const { buckets, mode, call, conclude, request } = question
    const now = clock.now()
    const rulings = mirror.rule(buckets, answers, mode, call, now)
    const reconciling = mode === 'charge' && reconcile(buckets, call, rulings, now)
    return reconciling ? concludeAfter(reconciling, question, rulings) : conclude(request, rulings, now)
  }

  async function concludeAfter<T, R>(
    work: Promise<void>,
    { conclude, request }: Inquiry<T, R>,
    rulings: SharedRuling[],
  ): Promise<R> {
    await work
    return conclude(request, rulings, clock.now())
  }

  return {
    decide(plain, mode, conclude, request, defer) {
      const call = callNow(defer)
      const buckets = plain.map(concealed)
      breaker.probeNext(call.defer)
      const remembered = mode === 'charge' && refusals.recall(buckets, call.at, call.now)
      if (remembered) return conclude(request, remembered, call.now)
      const asked = mirror.toAsk(buckets, call.now)
      return link.ask({ buckets, asked, mode, call, conclude, request }, onAnswers)
    },

    giveBack(plain, ruling, defer) {
      const call = callNow(defer)
      const bucket = concealed(plain)
      mirror.giveBack(bucket, ruling, call)
      const undone = undo(bucket, (ruling as SharedRuling).answer, call)
      if (bucket.quota.windowMs > 0) return freeing(bucket, undone)
      refusals.noteRelease(bucket)
      return undone
    },

    reset(plain) {
      const call = callNow()
      const bucket = concealed(plain)
      mirror.reset(bucket, call)
      return freeing(bucket, link.reset(bucket, call))
    },
  }
}

function concealed({ quota, subject, limit, cost }: Bucket): Bucket {
  return { quota, subject: digest(subject), limit, cost }
}
