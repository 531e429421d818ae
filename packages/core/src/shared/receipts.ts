import { type Awaitable, ignore } from '../../../internal/src/awaitable.js'
import { countsSlots } from '../../../internal/src/counting.js'
import { inBackground } from '../../../internal/src/timers.js'
import type { Charge, GiveBack } from '../charge/charge.js'
import { costing, type Defer, LEASE_MS, oneHit, type Receipt } from '../seam/store.js'
import type { Context } from './context.js'
import { isRecorded } from './outage-record.js'
import { Refund } from './refund.js'
import { WriteBack } from './write-back.js'

const RENEW_EVERY_MS = LEASE_MS / 4

/** What becomes of a charge once it has been decided: the store is brought into line with that, and with its settlement. */
export function createReceipts(context: Context) {
  const { store, link, record, refusals, backlog, clock, callNow } = context

  function giveBack(charge: Charge, cost: number, defer: Defer, isUndo = false): Awaitable<void> {
    const { receipt } = charge
    if (typeof receipt === 'function') return receipt(cost, defer, isUndo)
    return receipt && new Refund(context, costing(charge, cost), receipt, isUndo).send(defer)
  }

  /** Gives back what the store charged. Remembered refusals stand, as the count is only put back to what they know. */
  function undo(charge: Charge, defer: Defer): Awaitable<void> {
    const sent = giveBack(charge, charge.cost, defer, true)
    charge.receipt = undefined
    return sent
  }

  /** The visit was admitted, so the store is to have this charge, once. */
  function keep(charge: Charge, defer: Defer): undefined {
    const { receipt } = charge
    if (countsSlots(charge.quota)) {
      if (typeof receipt === 'function') void undo(charge, defer)
      else if (receipt) charge.receipt = lease(charge, receipt, defer)
    } else if (!charge.stored && charge.isCounted && store.add && charge.cost > 0) {
      // The hit is written back with its true time. So if the call that missed its deadline lands, that is undone.
      void undo(charge, defer)
      const time = clock.now()
      const writeBack = WriteBack.ofHit(context, costing(charge, charge.cost), time)
      charge.receipt = writeBack.takeBack.bind(writeBack, time)
      void writeBack.send(defer)
    }
  }

  /** Renews a slot's lease until the result is called, which releases the slot. */
  function lease(charge: Charge, receipt: Receipt, defer: Defer): GiveBack {
    const slot = costing(charge, charge.cost)
    let renewal: Promise<void> | undefined
    function renew(): void {
      const call = callNow(defer)
      const command = () => store.renew(slot, receipt, call)
      renewal = Promise.resolve(
        link.send([slot], call, { purpose: 'upkeep', command, onReply: ignore, onNone: ignore }),
      )
    }
    const timer = inBackground(setInterval(renew, RENEW_EVERY_MS))
    return (_cost, defer) => {
      clearInterval(timer)
      const release = () => new Refund(context, slot, receipt).send(defer)
      // A renewal that overtook the release would take the slot again.
      return renewal ? backlog.underWay.add(renewal.then(release)) : release()
    }
  }

  /** Tells the store of a lockout, if it is the outage record that has just begun it. */
  function writeBackLockout(charge: Charge, defer: Defer): void {
    const { verdict, stored } = charge
    if (verdict.refusal !== 'limit' || stored?.blockedMs || !store.add) return
    void WriteBack.ofLockout(context, costing(charge, charge.cost), clock.now() + verdict.blockedMs).send(
      defer,
    )
  }

  function adjust(charge: Charge, extra: number, defer: Defer, ageMs = 0): Awaitable<void> {
    if (extra === 0 || (extra > 0 && !charge.isCounted)) return
    const part = costing(charge, Math.abs(extra))
    const call = callNow(defer)
    if (countsSlots(part.quota)) refusals.noteRelease(part)
    else refusals.forget(part)
    if (extra < 0) {
      if (charge.recordReceipt) record.giveBack(part, charge.recordReceipt, call)
      return giveBack(charge, part.cost, defer)
    }
    // A reset voids what is added to an earlier charge. The store can tell by the generation that it gave the charge.
    // Where there is none, a hit in a period can take the charge's own time, as it counts until the period's end anyway.
    const ownAgeMs = Math.max(ageMs, charge.term ? clock.toUnix(call.now) - charge.decidedAt : 0)
    if (isRecorded(part)) record.add(charge, oneHit(extra, ownAgeMs, charge.recordReceipt?.generation), call)
    const writeBack = charge.decision.degraded
      ? WriteBack.ofHit(context, part, call.now - ownAgeMs)
      : WriteBack.ofHit(context, part, call.now - ageMs, charge.verdict.generation)
    return writeBack.send(defer)
  }

  return { keep, undo, writeBackLockout, adjust }
}
