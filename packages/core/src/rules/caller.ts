import {
  invalid,
  invalidResult,
  isRecord,
  misplaced,
  readCount,
  type WholeNumber,
} from '../../../internal/src/check.js'
import { NO_LIMIT } from '../../../internal/src/counting.js'
import { type Id, isId, isNothing } from './id.js'

/** A limit, or none at all. */
export type Allowance = number | 'unlimited'

/** Whoever `identify` found a request to be from. Rule functions also get any further fields that it has. */
export interface Caller {
  /** No secret: it appears in events. */
  id: Id
  /** Picks a number from a rule's `plans`. */
  plan?: string | null | undefined
  /** A group, such as an organisation, whose callers share the buckets of `by: 'pool'` rules. */
  pool?: Id | null | undefined
  /** This caller's own limits, by rule name. They win over the plan, even an unlimited one. */
  limits?: Readonly<Record<string, Allowance | WholeNumber | null | undefined>> | null | undefined
  /**
   * The day, 1 to 31, on which its month begins under rules by caller or pool. A shorter month uses its last day.
   * @default 1
   */
  billingDay?: WholeNumber | null | undefined
}

export const ALLOWANCES = "a whole number, 0 or more, or 'unlimited'"

/** Undefined if the value is no limit. */
export function readAllowance(value: unknown): Allowance | undefined {
  return value === 'unlimited' || value === Number.POSITIVE_INFINITY ? 'unlimited' : readCount(value)
}

export function checkAllowance(option: string, value: unknown): Allowance {
  const allowance = readAllowance(value)
  if (allowance !== undefined) return allowance
  throw invalid(option, value, `Use ${ALLOWANCES}`)
}

export const toLimit = (allowance: Allowance): number => (allowance === 'unlimited' ? NO_LIMIT : allowance)

/** An id alone stands for a caller with no plan, pool or limits. Any other value is returned as it is. */
export function asCaller(value: unknown): unknown {
  // An ObjectId has an `id` too, which is its bytes.
  const hasId = isRecord(value) && 'id' in value && !ArrayBuffer.isView(value.id)
  return !hasId && isId(value) ? { id: value } : value
}

/** A copy of the caller, with each field that `changes` sets. */
export function amended(caller: Caller, changes: Partial<Caller>): Caller {
  const set = Object.entries(fieldsOf(changes)).filter(([, value]) => value !== undefined)
  return { ...fieldsOf(caller), ...Object.fromEntries(set) } as Caller
}

/** A spread alone would miss the fields that are getters, as an ORM's are. */
function fieldsOf(caller: Partial<Caller>) {
  const { id, plan, pool, limits, billingDay } = caller
  return { ...caller, id, plan, pool, limits, billingDay }
}

export function checkCaller(source: string, value: unknown): Caller | undefined {
  if (isNothing(value)) return undefined
  // Text alone is refused: it is more likely the unverified key than an id.
  const caller = isRecord(value) ? asCaller(value) : value
  if (!isRecord(caller) || !isId(caller.id)) {
    throw invalidResult(
      source,
      value,
      'Return { id, plan?, pool?, limits? } with an id that is text or a number, and not empty; or undefined',
    )
  }
  const { plan, pool, limits, billingDay } = caller
  if (!isNothing(plan) && typeof plan !== 'string') throw invalidField(source, 'plan', plan, 'Use a string')
  if (!isNothing(pool) && !isId(pool)) throw invalidField(source, 'pool', pool, 'Use text or a number')
  if (!isNothing(limits)) checkLimits(source, limits)
  if (billingDay !== undefined && billingDay !== null) checkBillingDay(source, billingDay)
  return caller as unknown as Caller
}

const invalidField = (source: string, field: string, value: unknown, remedy: string) =>
  misplaced(`${field}, in the caller from ${source},`, value, remedy)

function checkBillingDay(source: string, billingDay: unknown): void {
  const day = readCount(billingDay)
  if (day && day <= 31) return
  const hint = billingDay instanceof Date ? ', such as date.getUTCDate()' : ''
  throw invalidField(source, 'billingDay', billingDay, `Use a day of the month, 1 to 31${hint}`)
}

function checkLimits(source: string, limits: unknown): void {
  if (!isRecord(limits) || limits instanceof Map) {
    throw invalidField(
      source,
      'limits',
      limits,
      'Use a plain object of limits by rule name, such as { api: 100 }',
    )
  }
  for (const [rule, limit] of Object.entries(limits)) {
    if (limit !== undefined && limit !== null && readAllowance(limit) === undefined)
      throw invalidField(source, `limits.${rule}`, limit, `Use ${ALLOWANCES}`)
  }
}
