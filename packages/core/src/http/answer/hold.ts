import { ignore, isPending } from '../../../../internal/src/awaitable.js'
import { countsSlots } from '../../../../internal/src/counting.js'
import { inBackground } from '../../../../internal/src/timers.js'
import type { Charge, Charges } from '../../charge/charge.js'
import type { Engine } from '../../engine/engine.js'
import { withHeartbeat } from '../../engine/orphans.js'
import type { CompiledRule } from '../../rules/rule.js'
import type { Reporter } from '../../seam/reporter.js'
import { checkFlag } from '../rule-values.js'
import { type RequestVisit, requestOf } from '../who/visit.js'

/** The slots and refundable charges of an admitted request. Each method may be called any number of times. */
export interface Hold {
  /** The client has had the whole response: makes the refunds that are due. */
  complete(status: number): void
  /** The client is no longer waiting, but the work goes on: no further refunds, and slots last `maxHold` at most. */
  abandon(): void
  /** The work is over: frees the slots. */
  release(): void
  /** Resolves once every slot is free and every refund is made or forgone. It never rejects. */
  done(): Promise<void>
}

/** Whether the way that a request ends can change a charge under this rule. */
export const needsHold = ({ quota, refundWhen }: CompiledRule): boolean =>
  countsSlots(quota) || refundWhen !== undefined

export function createHold<Native>(
  visit: RequestVisit<Native>,
  charges: Charges,
  { settleAt }: Engine,
  reporter: Reporter,
): Hold {
  const { defer } = visit
  const taken = charges.filter(({ isOpen, cost }) => isOpen && cost > 0)
  const slots = new Set(taken.filter(({ quota }) => countsSlots(quota)))
  const refundable = taken.filter(({ rule }) => rule.refundWhen)
  // The request is read now, before a router changes its path.
  if (refundable.length > 0) requestOf(visit)
  let timers: ReturnType<typeof setTimeout>[] | undefined
  let unfinished = slots.size + refundable.length
  let done: Promise<void> | undefined
  let onDone = ignore

  function finish(): void {
    if (--unfinished === 0) onDone()
  }

  function free(slot: Charge): void {
    if (!slots.delete(slot)) return
    const freed = settleAt(slot, 0, defer)
    if (isPending(freed)) defer(Promise.resolve(freed).then(finish, finish))
    else finish()
  }

  async function refundIfDue(charge: Charge, status: number): Promise<void> {
    const { refundWhen, quota } = charge.rule
    try {
      const due = refundWhen?.(status, requestOf(visit))
      if (checkFlag('refundWhen', quota, isPending(due) ? await due : due)) await settleAt(charge, 0, defer)
    } catch {
      reporter.warnOnce(
        `refund ${quota.name}`,
        `refundWhen of rule '${quota.name}' threw or returned no boolean, so the charge stands.`,
      )
    }
    finish()
  }

  return {
    complete(status) {
      for (const charge of refundable.splice(0)) defer(refundIfDue(charge, status))
    },
    abandon() {
      refundable.splice(0).forEach(finish)
      timers ??= [...slots].map((slot) => inBackground(setTimeout(free, slot.rule.maxHoldMs, slot)))
    },
    release: withHeartbeat(() => {
      for (const timer of timers ?? []) clearTimeout(timer)
      slots.forEach(free)
    }),
    done() {
      done ??= unfinished === 0 ? Promise.resolve() : new Promise((resolve) => (onDone = resolve))
      return done
    },
  }
}

/** Ends the hold of a request that will not reach its handler. */
export function drop(hold: Hold): Promise<void> {
  hold.abandon()
  hold.release()
  return hold.done()
}
