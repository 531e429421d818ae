import type { Awaitable } from '../../../internal/src/awaitable.js'
import type { WholeNumber } from '../../../internal/src/check.js'
import type { Duration } from '../../../internal/src/duration.js'
import type { FailureMode } from '../seam/store.js'
import type { Period } from './calendar.js'
import type { Allowance, Caller } from './caller.js'
import type { Id } from './id.js'
import type { Patterns } from './patterns.js'
import type { RateLimitRequest, RequestFunction } from './request.js'

/** A rule has `limit` with `window` or `period`, or else `concurrency`. `Who` is what `identify` returns. */
export type Rule<Native = unknown, Who = Caller> = RuleFields<Native, Who> & Measure

export type Given = NonNullable<unknown>

/** The fields that a rule cannot do without. */
export type Measure =
  OverTime | { concurrency: Given; limit?: undefined; window?: undefined; period?: undefined }

type OverTime =
  | { limit: Given; window: Given; period?: undefined; concurrency?: undefined }
  | { limit: Given; period: Given; window?: undefined; concurrency?: undefined }

type ByPart<Native, Who> = 'ip' | 'caller' | 'pool' | RequestFunction<Native, Id | null | undefined, Who>

export interface RuleFields<Native = unknown, Who = Caller> {
  /** Appears in decisions, events and store keys. Unique within `rules`. */
  name: string
  /**
   * What people call the rule, on the public page, the command line and the dashboard.
   * @default none
   * @example 'Monthly usage'
   */
  title?: string | undefined
  /**
   * What the limit counts, in the plural. It is shown where `title` is.
   * @default none
   * @example 'tokens'
   */
  unit?: string | undefined
  /** The most that one bucket may spend in any one window or period. A whole number; 0 refuses all. A function may also give `'unlimited'`. */
  limit?: WholeNumber | RequestFunction<Native, Allowance | WholeNumber, Who> | undefined
  /** The window's length. */
  window?: Duration | undefined
  /** Instead of `window`: a calendar day, week (from Monday) or month. All the quota returns when it ends. */
  period?: Period | undefined
  /**
   * The IANA time zone in which a `period` begins at midnight.
   * @default 'UTC'
   */
  timeZone?: string | undefined
  /** Instead of `limit` and `window`: the most requests in flight at once. */
  concurrency?: WholeNumber | RequestFunction<Native, Allowance | WholeNumber, Who> | undefined
  /**
   * What a bucket belongs to: the address, the caller, its pool (the caller, if it has none),
   * everyone together, or a key of your own. A list has a bucket for each combination.
   * With no caller or key, a request counts by IP.
   * @default 'ip'; required when there is an `identify`
   */
  by?: ByPart<Native, Who> | 'all' | readonly ByPart<Native, Who>[] | undefined
  /**
   * The requests that the rule applies to, in every spelling that can reach a handler.
   * @default everything
   */
  match?: Patterns | undefined
  /**
   * Requests that escape the rule, in this exact spelling only.
   * @default nothing
   */
  except?: Patterns | undefined
  /**
   * True: the rule does not apply to this request.
   * @default none
   */
  skip?: RequestFunction<Native, boolean | undefined, Who> | undefined
  /**
   * The limit (or concurrency) of each plan. `anonymous` is a request with no caller. Any other
   * plan gets the rule's own number.
   * @default none
   * @example { anonymous: 5, pro: 600, enterprise: 'unlimited' }
   */
  // TypeScript fills in `undefined` for the plans that only other rules in the same list name.
  plans?: Readonly<Record<string, Allowance | WholeNumber | undefined>> | undefined
  /**
   * How much of the limit a request takes. A whole number; 0 spends nothing. `settle` can correct it afterwards.
   * @default 1
   */
  cost?: WholeNumber | RequestFunction<Native, WholeNumber, Who> | undefined
  /**
   * True: give this request's charge back, now that its response is complete. Never asked after a disconnect.
   * @default no refunds
   * @example (status) => status < 400
   */
  refundWhen?: ((status: number, request: RateLimitRequest<Native>) => Awaitable<boolean>) | undefined
  /**
   * After a refusal for the limit, refuse this bucket for so long. Further refusals do not extend it.
   * @default no lockout
   */
  blockFor?: Duration | undefined
  /**
   * Raises the event `'threshold'` when a bucket reaches this share of its limit, or each of these: once in a
   * period or a window, over all processes.
   * @default none
   * @example [0.8, 1]
   */
  warnAt?: number | readonly number[] | undefined
  /**
   * On a shared store: lets a busy bucket be decided with no round trip, from units that this process takes in
   * advance. The limit still holds, but quota returns up to a second late, and `Remaining` may lag as long.
   * @default false
   */
  prefetch?: boolean | undefined
  /**
   * For `concurrency`: how long a slot is kept after its client has left, if the handler never finishes.
   * @default '30s'
   */
  maxHold?: Duration | undefined
  /**
   * Count, in buckets of its own, and report `'shadow-refused'`; but never refuse, or show in headers.
   * @default false
   */
  shadow?: boolean | undefined
  /**
   * False keeps this rule's numbers out of the headers. A `by: 'all'` rule would reveal total traffic.
   * @default true
   */
  headers?: boolean | undefined
  /**
   * This rule's own answer to an outage.
   * @default the middleware's
   */
  onStoreFailure?: FailureMode | undefined
}
