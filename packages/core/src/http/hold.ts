import { ignore, isPending } from '../../../internal/src/awaitable.js'
import { inBackground } from '../../../internal/src/timers.js'
import type { Ruling } from '../decision.js'
import type { Engine } from '../engine.js'
import { type Call, isCharged } from '../store.js'
import { type Bill, checkFlag, type Item } from './bill.js'

/** The slots and refundable charges of an admitted request. Each method may be called any number of times. */
export interface Hold {
  /** The client has had the whole response: makes the refunds that are due. */
  complete(status: number): void
  /** The client is no longer waiting, but the work goes on: no further refunds, and slots last `maxHold` at most. */
  abandon(): void
  /** The work is over: frees the slots. */
  release(): void
}

interface Charge<Native> {
  item: Item<Native>
  ruling: Ruling
  timer?: ReturnType<typeof setTimeout>
}

/** Whether the way that a request ends can change this charge. */
export function needsHold<Native>({ quota, rule }: Item<Native>): boolean {
  return quota.windowMs === 0 || rule.refundWhen !== undefined
}

export function createHold<Native>(
  { items, request }: Bill<Native>,
  rulings: readonly Ruling[],
  engine: Engine,
  defer: Call['defer'],
): Hold {
  const charges = items
    .map((item, i): Charge<Native> => ({ item, ruling: rulings[i] as Ruling }))
    .filter(({ item, ruling }) => isCharged(item, ruling))
  const slots = new Set(charges.filter(({ item }) => item.quota.windowMs === 0))
  const refundable = charges.filter(({ item }) => item.rule.refundWhen)

  const giveBack = ({ item, ruling }: Charge<Native>) => engine.counter.giveBack(item, ruling, defer)

  function release(slot: Charge<Native>): void {
    if (!slots.delete(slot)) return
    clearTimeout(slot.timer)
    const released = giveBack(slot)
    if (isPending(released)) defer(Promise.resolve(released).catch(ignore))
  }

  async function refundIfDue(charge: Charge<Native>, status: number): Promise<void> {
    const { refundWhen, quota } = charge.item.rule
    try {
      const due = refundWhen?.(status, request)
      if (checkFlag('refundWhen', quota, isPending(due) ? await due : due)) await giveBack(charge)
    } catch {
      engine.reporter.warnOnce(
        `refund ${quota.name}`,
        `refundWhen of rule '${quota.name}' threw or returned no boolean, so the charge stands.`,
      )
    }
  }

  return {
    complete(status) {
      for (const charge of refundable.splice(0)) defer(refundIfDue(charge, status))
    },
    abandon() {
      refundable.length = 0
      for (const slot of slots)
        slot.timer ??= inBackground(setTimeout(release, slot.item.rule.maxHoldMs, slot))
    },
    release() {
      for (const slot of slots) release(slot)
    },
  }
}
