import { andThen, attempt } from '../../../internal/src/awaitable.js'
import { inBackground } from '../../../internal/src/timers.js'
import type { Charge, Charges } from '../charge/charge.js'
import type { DecideMode, Decider, DeciderSetup } from '../charge/decider.js'
import { stockLifeMs } from '../rules/quota.js'
import { checkAdds, type Defer } from '../seam/store.js'
import type { SharedDecider } from '../shared/decider.js'
import { createDemands } from './demand.js'
import { Stock } from './stock.js'

/** A bucket is busy once this many like requests have come within a stock's life. */
const BUSY = 4

/**
 * Lets a busy bucket of a `prefetch` rule be decided with no round trip, from a stock that was charged in advance.
 * A unit is spent within the stock's life, and the store keeps the charge for that much longer than the window.
 * So a unit counts for a whole window after it is spent, whatever becomes of this process.
 */
export function withPrefetch(shared: SharedDecider, setup: DeciderSetup): Decider {
  const { store, clock } = setup
  checkAdds(store, 'prefetch')
  const demands = createDemands(setup)
  /** The stocks that are open, or have been asked for. */
  const stocks = new Set<Promise<Stock | undefined>>()

  function decide(charges: Charges, mode: DecideMode, defer: Defer, now: number, isBackground?: boolean) {
    if (!charges.some(({ quota }) => quota.prefetch))
      return shared.decide(charges, mode, defer, now, isBackground)
    const unmet = charges.filter((charge) => !charge.quota.prefetch || !meet(charge, mode, defer, now))
    if (unmet.length === 0) return conclude(charges, unmet, mode, defer, now)
    const asked = shared.decide(unmet, mode, defer, now, isBackground)
    return andThen(asked, () => conclude(charges, unmet, mode, defer, now))
  }

  /** Takes the cost from the bucket's stock, and returns whether it could. A stock that cannot serve is given back. */
  function meet(charge: Charge, mode: DecideMode, defer: Defer, now: number): boolean {
    const demand = demands.of(charge)
    const { stock } = demand
    if (mode !== 'peek') demand.note(charge, now)
    if (!stock?.covers(charge, now)) {
      if (mode !== 'peek') void stock?.close(defer)
      return false
    }
    charge.verdict = stock.verdictAt(now)
    if (mode !== 'peek') charge.receipt = stock.take(charge.cost)
    return true
  }

  /** The store has decided the `unmet` charges, and the others go the same way. */
  function conclude(charges: Charges, unmet: Charges, mode: DecideMode, defer: Defer, now: number): Charges {
    const { isAdmitted = true, decidedAt = clock.toUnix(now), decision } = unmet[0] ?? {}
    const degraded = decision?.degraded ?? false
    for (const charge of charges) {
      if (!unmet.includes(charge)) {
        charge.tell(charge.verdict, isAdmitted, mode !== 'peek', decidedAt, degraded)
        if (!isAdmitted && typeof charge.receipt === 'function') void charge.receipt(charge.cost, defer, true)
      } else if (charge.quota.prefetch && charge.isOpen && !degraded) {
        restock(charge, defer)
      }
    }
    return charges
  }

  /** In the background: no request waits for a stock. */
  function restock(charge: Charge, defer: Defer): void {
    const { cost } = charge
    const demand = demands.of(charge)
    const units = Math.min(demand.expected, Math.floor((charge.verdict.available - cost) / 10))
    const isWorthIt = cost > 0 && demand.expected >= BUSY * cost && units >= 2 * cost
    if (!isWorthIt || demand.restocking) return
    const askedAt = clock.now()
    if (demand.stock?.covers(charge, askedAt)) return

    const lifeMs = stockLifeMs(charge.rule.quota)
    const wanted = charge.again(units)
    demand.restocking = true
    // The caller did not ask for this many units, so a refusal must not lock the caller out.
    const stocked = attempt(() => shared.decide([wanted], 'try', defer, askedAt)).then(
      (): Stock | undefined => {
        demand.restocking = false
        // Clocks round down, which can cost a millisecond.
        const stock = wanted.isOpen ? new Stock(shared, wanted, clock.now(), askedAt + lifeMs - 1) : undefined
        if (!stock || wanted.decision.degraded) {
          stocks.delete(stocked)
          return void stock?.close(defer)
        }
        void demand.stock?.close(defer)
        demand.stock = stock
        const closed = new Promise((resolve) => inBackground(setTimeout(resolve, lifeMs))).then(() => {
          stocks.delete(stocked)
          return stock.close(setup.defer)
        })
        // Not the request's `defer`, which on some platforms would hold its response back for that long.
        store.defer?.(closed)
        return stock
      },
    )
    stocks.add(stocked)
    defer(stocked)
  }

  return {
    decide,
    adjust: shared.adjust,
    reset(charge) {
      if (charge.quota.prefetch) void demands.of(charge).stock?.close(setup.defer)
      return shared.reset(charge)
    },
    flush: () => shared.flush([...stocks].map(async (stocked) => (await stocked)?.close(setup.defer))),
  }
}
