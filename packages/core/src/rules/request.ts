import type { Awaitable, Steps } from '../../../internal/src/awaitable.js'
import { invalidResult, isCount, isRecord } from '../../../internal/src/check.js'

/** A request, the same on every framework. */
export interface RateLimitRequest<Native = unknown> {
  readonly method: string
  /** The full path, mount included, as the framework parsed it. */
  readonly path: string
  /** The client's address, or `'unknown'` if the request has none. */
  readonly ip: string
  header(name: string): string | undefined
  /** The framework's own request or context. */
  readonly native: Native
}

/** A limit, or none at all. */
export type Allowance = number | 'unlimited'

/** Whoever `identify` found a request to be from. */
export interface Caller {
  /** No secret: it appears in events. */
  id: string | number
  /** Picks a number from a rule's `plans`. */
  plan?: string | null | undefined
  /** A group, such as an organisation, whose callers share the buckets of `by: 'pool'` rules. */
  pool?: string | number | null | undefined
  /** This caller's own limits, by rule name. They win over the plan, even an unlimited one. */
  limits?: Readonly<Record<string, Allowance | null | undefined>> | null | undefined
}

/** A function of the request. It may be async. A result of the wrong kind is an error, never an admission. */
export type RequestFunction<Native, T> = (
  request: RateLimitRequest<Native>,
  caller: Caller | undefined,
) => Awaitable<T>

export function isKey(value: unknown): value is string | number {
  return typeof value === 'string' ? value !== '' : Number.isFinite(value)
}

/** The ways in which code says "none": `undefined`, `null`, and what `text && …` or `test && …` gives. */
export function isNothing(value: unknown): value is undefined | null | '' | false {
  return value === undefined || value === null || value === '' || value === false
}

export function isAllowance(value: unknown): value is Allowance {
  return value === 'unlimited' || isCount(value)
}

export function checkCaller(source: string, value: unknown): Caller | undefined {
  if (isNothing(value)) return undefined
  if (!isRecord(value) || !isKey(value.id)) {
    throw invalidResult(
      source,
      value,
      'Return { id, plan?, pool?, limits? } with an id that is not empty, or undefined',
    )
  }
  const { plan, pool, limits } = value
  if (!isNothing(plan) && typeof plan !== 'string')
    throw invalidResult(`${source}, as plan,`, plan, 'Use a string')
  if (!isNothing(pool) && !isKey(pool)) throw invalidResult(`${source}, as pool,`, pool, 'Use a string')
  if (!isNothing(limits) && (!isRecord(limits) || limits instanceof Map)) {
    throw invalidResult(
      `${source}, as limits,`,
      limits,
      'Use a plain object of limits by rule name, such as { api: 100 }',
    )
  }
  for (const [rule, limit] of Object.entries(limits || {})) {
    if (limit !== undefined && limit !== null && !isAllowance(limit)) {
      throw invalidResult(
        `${source}, as limits.${rule},`,
        limit,
        "Use a whole number, 0 or more, or 'unlimited'",
      )
    }
  }
  return value as unknown as Caller
}

/** Asks `identify`. If that fails, the request has no caller, and the failure is added to `errors`. */
export function* identifyCaller<Native>(
  identify: (request: RateLimitRequest<Native>) => unknown,
  request: RateLimitRequest<Native>,
  errors: Error[],
): Steps<Caller | undefined> {
  try {
    return checkCaller('identify', yield identify(request))
  } catch (thrown) {
    errors.push(asError(thrown))
    return undefined
  }
}

/** Frameworks take some thrown values, such as `undefined` and `'route'`, as leave to carry on. */
export function asError(thrown: unknown): Error {
  return thrown instanceof Error
    ? thrown
    : new Error('slidegate: a function threw what is no Error.', { cause: thrown })
}
