import type { Awaitable } from '../../../internal/src/awaitable.js'
import type { Duration } from '../../../internal/src/check.js'
import type { EngineOptions } from '../engine.js'
import type { FailureMode } from '../store.js'
import type { Style } from '../styles/style.js'
import type { Allowance, Caller, RateLimitRequest, RequestFunction } from './request.js'
import type { Patterns } from './route.js'

/** A rule has either `limit` and `window`, or `concurrency`. */
export interface Rule<Native = unknown> {
  /** Appears in decisions, events and store keys. Unique within `rules`. */
  name: string
  /** The most that one bucket may spend in any one window. A whole number; 0 refuses all. */
  limit?: number | RequestFunction<Native, number> | undefined
  /** The window's length. */
  window?: Duration | undefined
  /** Instead of `limit` and `window`: the most requests in flight at once. */
  concurrency?: number | RequestFunction<Native, number> | undefined
  /**
   * What a bucket belongs to: the address, the caller, its pool (the caller, if it has none),
   * everyone together, or a key of your own. With no caller or key, a request counts by IP.
   * @default 'ip'; required when there is an `identify`
   */
  by?:
    | 'ip'
    | 'caller'
    | 'pool'
    | 'all'
    | RequestFunction<Native, string | number | null | undefined>
    | undefined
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
  skip?: RequestFunction<Native, boolean | undefined> | undefined
  /**
   * The limit (or concurrency) of each plan. `anonymous` is a request with no caller. Any other
   * plan gets the rule's own number.
   * @default none
   * @example { anonymous: 5, pro: 600, enterprise: 'unlimited' }
   */
  plans?: Readonly<Record<string, Allowance>> | undefined
  /**
   * How much of the limit a request takes. A whole number; 0 spends nothing.
   * @default 1
   */
  cost?: number | RequestFunction<Native, number> | undefined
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

/** The options of `rateLimit`, apart from its rules. */
export interface MiddlewareOptions<Native = unknown> extends EngineOptions {
  /**
   * Verifies a request and says who it is from, or returns `undefined`. Called once, if any rule
   * matches. If it throws, the request counts by IP and, if admitted, the error goes to the framework.
   * @default none
   */
  identify?: ((request: RateLimitRequest<Native>) => Awaitable<Caller | null | undefined>) | undefined
  /**
   * The headers, and the body of a refusal.
   * @default 'standard'
   */
  style?: 'standard' | 'getqr' | 'paybot' | Style<Native> | undefined
  /**
   * Adds `RateLimit` and `RateLimit-Policy`, as that draft of the IETF's defines them.
   * @default off
   */
  ietfHeaders?: 'draft-10' | false | undefined
  /**
   * The number of proxies in front of this server, or their addresses and CIDRs.
   * @default the framework's own setting; else none
   */
  trustProxy?: number | string | readonly string[] | undefined
  /**
   * The client's address, on a platform that supplies it in its own way.
   * @default found from the socket and `trustProxy`
   */
  clientIp?: ((request: RateLimitRequest<Native>) => Awaitable<string | null | undefined>) | undefined
  /**
   * IPv6 callers are counted together by a prefix of this many bits.
   * @default 56
   */
  ipv6Prefix?: number | undefined
  /**
   * Addresses and CIDRs that no rule applies to. Never matches an address that forwarded for another.
   * @default none
   */
  exemptIps?: string | readonly string[] | undefined
  /**
   * CORS preflights are charged to no rule, only by IP to this limit.
   * @default { limit: 600, window: '1m' }
   */
  preflight?: { limit: number; window: Duration } | 'skip' | undefined
}

/** Either `rules`, or the fields of one rule inline. */
export interface RateLimitOptions<Native = unknown>
  extends MiddlewareOptions<Native>,
    Omit<Rule<Native>, 'name'> {
  /** A request is charged to every rule that applies, or to none. */
  rules?: readonly Rule<Native>[] | undefined
  /**
   * The inline rule's name. Required with a `store`.
   * @default 'default'
   */
  name?: string | undefined
}
