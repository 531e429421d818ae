import { type Awaitable, andThen, isPending } from '../../../internal/src/awaitable.js'
import { checkKeys, invalid } from '../../../internal/src/check.js'
import { countsSlots } from '../../../internal/src/counting.js'
import type { Charge, Charges } from '../charge/charge.js'
import type { Decider, DeciderSetup } from '../charge/decider.js'
import { type Cost, checkCosts, costFor } from '../rules/costs.js'
import type { CompiledRule } from '../rules/rule.js'
import { checkAdds, type Defer } from '../seam/store.js'

export interface SettleOptions {
  /** The true cost: a number for every rule, or numbers by rule name. A rule that is not named is left as it is. */
  cost: Cost
}

/** The ways to change a charge that was taken. Only the first has any effect. `wake` tells those who wait for its bucket. */
export function createSettlement(
  setup: DeciderSetup,
  rules: readonly CompiledRule[],
  decider: Decider,
  wake: (charge: Charge) => void,
) {
  /** The difference is refunded, or charged now, past the limit if need be. A cost of 0 is a refund, and frees a slot. */
  function settleAt(charge: Charge, cost: number, defer: Defer): Awaitable<void> {
    if (!charge.isOpen) return
    charge.isOpen = false
    if (cost === charge.cost) return charge.onSettled?.(cost, defer)
    return andThen(decider.adjust(charge, cost - charge.cost, defer), () => {
      wake(charge)
      charge.onSettled?.(cost, defer)
    })
  }

  /** Settles each charge that `costOf` gives a cost for. Returns a promise if there is a store to wait for. */
  function settleEach(
    charges: Charges,
    costOf: (charge: Charge) => number | undefined,
    defer = setup.defer,
  ): Promise<unknown> | undefined {
    let settling: Promise<unknown> | undefined
    for (const charge of charges) {
      const cost = costOf(charge)
      const work = cost === undefined ? undefined : settleAt(charge, cost, defer)
      if (isPending(work)) settling = settling ? Promise.all([settling, work]) : Promise.resolve(work)
    }
    return settling
  }

  return {
    settleAt,
    settleEach,

    /** The same, with the app's options. Bad ones throw, and change nothing. */
    settle(charges: Charges, options: SettleOptions, defer?: Defer): Promise<unknown> | undefined {
      checkKeys('the options of settle', options, ['cost'])
      const costs = checkCosts(options.cost, rules)
      if (costs === undefined) throw invalid('cost', costs, 'Pass the true cost, or 0 to give it all back')
      if (charges.length > 0) checkAdds(setup.store, 'settle')
      return settleEach(charges, ({ quota }) => costFor(costs, quota), defer)
    },

    /** Moves the hit to `ageMs` ago. The new hit is added before the old is refunded, so nobody finds room in between. */
    postpone(charge: Charge, ageMs: number): Awaitable<unknown> {
      if (!charge.isOpen || countsSlots(charge.quota)) return
      charge.isOpen = false
      const moving = [charge.cost, -charge.cost].map((extra) =>
        decider.adjust(charge, extra, setup.defer, ageMs),
      )
      return moving.some(isPending) && Promise.all(moving).then(() => wake(charge))
    },
  }
}
