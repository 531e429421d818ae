import { invalid, isRecord, readCount, type WholeNumber } from '../../../internal/src/check.js'
import { countsSlots } from '../../../internal/src/counting.js'
import type { Quota } from '../seam/store.js'

/** A number for every rule, or numbers by rule name. A rule that is not named keeps its own cost. */
export type Cost = WholeNumber | Readonly<Record<string, WholeNumber>>

/** A `Cost` that has been checked. */
export type Costs = number | ReadonlyMap<string, number> | undefined

/** What a cost has to be, in the words that suit a value that is none. */
export function costRemedy(value: unknown): string {
  const isFraction = (typeof value === 'number' || typeof value === 'string') && Number(value) % 1 > 0
  return isFraction
    ? 'a whole number: count the cost and the limit in a smaller unit, such as thousandths'
    : 'a whole number, 0 or more'
}

export function checkCost(option: string, value: unknown): number {
  const cost = readCount(value)
  if (cost !== undefined) return cost
  throw invalid(option, value, `Use ${costRemedy(value)}`)
}

export function checkCosts(cost: unknown, rules: readonly { quota: Quota }[]): Costs {
  if (cost === undefined) return undefined
  if (!isRecord(cost)) return checkCost('cost', cost)
  // A Map or a promise has no entries to read, and would pass for no change.
  if (Symbol.toStringTag in cost)
    throw invalid('cost', cost, 'Use a number, or a plain object such as { tokens: 812 }')
  const names = rules.filter(({ quota }) => !countsSlots(quota)).map(({ quota }) => quota.name)
  const costs = new Map<string, number>()
  for (const [name, amount] of Object.entries(cost)) {
    if (!names.includes(name))
      throw invalid('a rule in cost', name, `The rules that have a cost are '${names.join("', '")}'`)
    costs.set(name, checkCost(`cost.${name}`, amount))
  }
  return costs
}

/** Undefined if the rule keeps its own cost, as a concurrency rule always does. */
export function costFor(costs: Costs, quota: Quota): number | undefined {
  if (countsSlots(quota)) return undefined
  return typeof costs === 'object' ? costs.get(quota.name) : costs
}
