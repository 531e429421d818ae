import { type Awaitable, ignore } from '../../../internal/src/awaitable.js'
import { withDeadline } from '../../../internal/src/deadline.js'
import { RegroupedError } from '../../../internal/src/regrouped.js'
import type { Charge, Charges } from '../charge/charge.js'
import { bucketOf, type DecideMode, type Decider, type DeciderSetup, tellAll } from '../charge/decider.js'
import { admits, type Bucket, type Defer, isCharged, type Mode, type Verdict } from '../seam/store.js'
import { createContext } from './context.js'
import { flush } from './flush.js'
import { LateDecision } from './late-decision.js'
import type { TimedCall } from './link.js'
import { isRecorded } from './outage-record.js'
import { createReceipts } from './receipts.js'
import type { Purpose } from './turn.js'

export interface SharedDecider extends Decider {
  /** `owed` is work of the caller's that ends within the deadline, and is waited for too. */
  flush(owed?: readonly Promise<unknown>[]): Promise<boolean>
}

type PurposedCall = TimedCall & { readonly purpose: Purpose }

/** Makes a shared store safe to depend on: it always answers in time. Subjects come to it hashed. */
export function sharedDecider(setup: DeciderSetup): SharedDecider {
  const context = createContext(setup)
  const { store, breaker, backlog, record, refusals, link, clock, callNow, onEvict, timeoutMs } = context
  const receipts = createReceipts(context)

  function decide(charges: Charges, asked: DecideMode, defer: Defer, now: number, isBackground = false) {
    // A store may pass its buckets on to a server or a thread, so they are plain data.
    const buckets = charges.map((charge) => bucketOf(charge, asked))
    const mode = asked === 'try' ? 'charge' : asked
    const purpose = isBackground ? 'background' : 'decision'
    const call: PurposedCall = { at: performance.now(), now, defer, onEvict, timeoutMs, purpose }
    breaker.probeNext(defer)

    const recalled = mode === 'charge' && refusals.recall(buckets, call)
    if (recalled) return tellAll(charges, recalled, mode, clock.toUnix(now), false)

    const changes = refusals.changes
    // The store's count may lack this process's own hits, and nobody is waiting for it.
    if (isBackground && mode === 'peek' && !backlog.isClear)
      return conclude(charges, buckets, mode, call, changes)
    return ask(charges, record.toAsk(buckets, now), mode, call, () =>
      conclude(charges, buckets, mode, call, changes),
    )
  }

  /** Puts the store's verdict and receipt on each charge, if it gives them in time, and then calls `next`. */
  function ask<T>(
    charges: Charges,
    buckets: readonly Bucket[],
    mode: Mode,
    call: PurposedCall,
    next: () => Awaitable<T>,
  ): Awaitable<T> {
    const groups = buckets.length > 1 ? link.groupsOf(buckets) : undefined
    if (groups) {
      const asking = groups.map((isIn) => ask(charges.filter(isIn), buckets.filter(isIn), mode, call, ignore))
      return Promise.all(asking).then(next)
    }
    return link.send(buckets, call, {
      purpose: call.purpose,
      command: () => store.decide(buckets, mode, call),
      isSound: (verdicts) => verdicts?.length === buckets.length && verdicts.every(Boolean),
      onReply(verdicts) {
        takeVerdicts(charges, verdicts, mode)
        return next()
      },
      onNone(reply, error) {
        if (error instanceof RegroupedError)
          return ask(charges, buckets, mode, { ...call, ...callNow(call.defer) }, next)
        if (reply && mode === 'charge') LateDecision.follow(context, charges, reply, call)
        return next()
      },
    })
  }

  /** The outage record has the last word: it speaks for any charge that went unanswered, and records the visit. */
  function conclude(
    charges: Charges,
    buckets: readonly Bucket[],
    mode: Mode,
    call: TimedCall,
    changesWhenAsked: number,
  ): Awaitable<Charges> {
    const now = clock.now()
    const degraded = charges.some(isUnanswered)
    // While the store answers, it still has whatever the record evicts.
    const recording = { now, defer: ignore, onEvict: degraded ? onEvict : ignore }
    const verdicts = record.decide(charges, buckets, degraded, mode, recording)
    tellAll(charges, verdicts, mode, clock.toUnix(now), degraded)

    let undoing: Promise<unknown> | undefined
    for (let i = 0; i < charges.length; i++) {
      const charge = charges[i] as Charge
      charge.isCounted = !isUnanswered(charge) || isRecorded(charge)
      if (mode === 'peek') continue
      if (charge.isAdmitted) refusals.noteAdmission(charge, call)
      else if (!store.isNear) refusals.noteRefusal(buckets[i] as Bucket, charge, call, changesWhenAsked, now)
      if (charge.verdict.blockedMs > 0) receipts.writeBackLockout(charge, call.defer)
      // The store may have charged a bucket though another group, or the record, refused. That is undone first.
      const work = charge.isOpen ? receipts.keep(charge, call.defer) : receipts.undo(charge, call.defer)
      if (work) undoing = Promise.all([undoing, work])
    }
    if (!undoing) return charges
    const leftMs = Math.max(0, call.at + timeoutMs - performance.now())
    return Promise.allSettled([withDeadline(undoing, leftMs)]).then(() => charges)
  }

  async function reset(charge: Charge): Promise<boolean> {
    const bucket = bucketOf(charge, 'charge')
    const call = callNow(setup.defer)
    record.reset(bucket, call)
    backlog.forget(bucket)
    refusals.forget(bucket)
    const found = await link.send<unknown, boolean | undefined>([bucket], call, {
      purpose: 'upkeep',
      command: () => store.reset(bucket, call),
      onReply: (found) => found !== false,
      onNone: () => undefined,
    })
    refusals.forget(bucket)
    if (found !== undefined) return found

    throw new Error('slidegate: the store is down, so the reset holds in this process only. Try again.')
  }

  return { decide, adjust: receipts.adjust, reset, flush: (owed = []) => flush(context, owed) }
}

const isUnanswered = ({ stored }: Charge): boolean => !stored

function takeVerdicts(charges: Charges, verdicts: readonly Verdict[], mode: Mode): void {
  const wasCharged = mode === 'charge' && admits(charges, verdicts)
  for (let i = 0; i < charges.length; i++) {
    const charge = charges[i] as Charge
    const verdict = verdicts[i] as Verdict
    charge.stored = verdict
    if (wasCharged && isCharged(charge, verdict)) charge.receipt = verdict
  }
}
