import { type Awaitable, isPending } from '../awaitable.js'
import type { Clock } from '../clock.js'
import type { Ruling } from '../decision.js'
import { digest } from '../digest.js'
import type { Counter } from '../engine.js'
import type { Reporter } from '../events.js'
import { hiddenField } from '../hidden-field.js'
import {
  admits,
  type Bucket,
  type Call,
  isCharged,
  LEASE_MS,
  type Mode,
  type Receipt,
  type Store,
} from '../store.js'
import { inBackground } from '../timers.js'
import { type Breaker, createBreaker } from './breaker.js'
import { withDeadline } from './deadline.js'
import { type Answer, createLink } from './link.js'
import { createMirror, type Mirror } from './mirror.js'
import { createRefusals, type Refusals } from './refusals.js'

const RENEW_EVERY_MS = LEASE_MS / 4

interface Supervision {
  timeoutMs: number
  clock: Clock
  reporter: Reporter
}

/** Limiters that share a store share its quotas, and so must share all that this process knows of it. */
const knowledge = new WeakMap<Store, { breaker: Breaker; mirror: Mirror; refusals: Refusals }>()

/** On the ruling for a bucket that the store charged: how to give that charge back. */
const undoInStore = hiddenField<(call: Call) => Promise<void>>()

/** Makes a shared store safe to depend on: it always answers in time, and never sees a subject. */
export function supervise(store: Store, { timeoutMs, clock, reporter }: Supervision): Counter {
  const known = knowledge.get(store) ?? {
    breaker: createBreaker(),
    mirror: createMirror(store),
    refusals: createRefusals(),
  }
  knowledge.set(store, known)
  const { breaker, mirror, refusals } = known
  const link = createLink(store, breaker, timeoutMs, reporter)

  function decide(plain: readonly Bucket[], mode: Mode, call: Call): Awaitable<readonly Ruling[]> {
    const buckets = plain.map(concealed)
    const askedAt = performance.now()
    breaker.probeNext(call.defer)
    const remembered = mode === 'charge' && refusals.recall(buckets, askedAt, call.now)
    if (remembered) return remembered

    function conclude(answers: Answer[]): Awaitable<Ruling[]> {
      const now = clock.now()
      const rulings = mirror.rule(buckets, answers, mode, { now, defer: call.defer, onEvict: call.onEvict })
      if (mode === 'peek') return rulings
      const admitted = admits(buckets, rulings)
      if (admitted) refusals.noteAdmission(buckets, rulings, askedAt)
      else refusals.noteRefusal(buckets, rulings, askedAt, now)
      const undoing = reconcile(buckets, answers, rulings, admitted, call)
      if (undoing.length === 0) return rulings
      const leftMs = Math.max(0, askedAt + timeoutMs - performance.now())
      const answer = () => rulings
      return withDeadline(Promise.all(undoing), leftMs).then(answer, answer)
    }

    const answers = link.ask(buckets, mode, call)
    return isPending(answers) ? answers.then(conclude) : conclude(answers)
  }

  /** The store's charges may differ from the ruling: another group refused, or the mirror, or it answered late. */
  function reconcile(buckets: Bucket[], answers: Answer[], rulings: Ruling[], admitted: boolean, call: Call) {
    const undoing: Promise<void>[] = []
    answers.forEach(({ receipt, lateReceipt }, i) => {
      const bucket = buckets[i] as Bucket
      const ruling = rulings[i] as Ruling
      const stands = admitted && isCharged(bucket, ruling)
      if (receipt && stands) undoInStore.set(ruling, keep(bucket, receipt, call))
      else if (receipt) undoing.push(link.giveBack(bucket, receipt, call))
      else if (lateReceipt) {
        const undo = async (call: Call) =>
          call.defer(lateReceipt.then((late) => late && link.giveBack(bucket, late, call)))
        if (stands && bucket.quota.windowMs > 0) undoInStore.set(ruling, undo)
        else void undo(call)
      }
    })
    return undoing
  }

  /** Keeps a charge alive, which for a slot means renewing its lease. Returns the way to give it back. */
  function keep(bucket: Bucket, receipt: Receipt, charging: Call): (call: Call) => Promise<void> {
    if (bucket.quota.windowMs > 0) return (call) => link.giveBack(bucket, receipt, call)
    let renewal: Promise<void> | undefined
    const renew = () => {
      renewal = link.renew(bucket, receipt, { ...charging, now: clock.now() })
    }
    const timer = inBackground(setInterval(renew, RENEW_EVERY_MS))
    return async (call) => {
      clearInterval(timer)
      // A renewal that overtook the release would take the slot again.
      if (renewal) await renewal
      await link.giveBack(bucket, receipt, call)
    }
  }

  /** Forgets the bucket's refusal afterwards too: an earlier question's answer may have been on its way. */
  async function freeing(bucket: Bucket, work: Promise<void> | undefined): Promise<void> {
    refusals.forget(bucket)
    try {
      await work
    } finally {
      refusals.forget(bucket)
    }
  }

  return {
    decide,

    giveBack(plain, ruling, call) {
      const bucket = concealed(plain)
      mirror.giveBack(bucket, ruling, call)
      const undone = undoInStore.get(ruling)?.(call)
      if (bucket.quota.windowMs > 0) return freeing(bucket, undone)
      refusals.noteRelease(bucket)
      return undone
    },

    reset(plain, call) {
      const bucket = concealed(plain)
      mirror.reset(bucket, call)
      return freeing(bucket, link.reset(bucket, call))
    },
  }
}

function concealed({ quota, subject, limit, cost }: Bucket): Bucket {
  return { quota, subject: digest(subject), limit, cost }
}
