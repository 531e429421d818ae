import type { Awaitable } from '../../../internal/src/awaitable.js'
import type { Duration } from '../../../internal/src/check.js'
import type { Rule } from '../rules/options.js'
import type { Caller, RateLimitRequest } from '../rules/request.js'
import type { EngineOptions } from '../setup.js'
import type { ResponseOptions } from './response-options.js'

/** The options of `rateLimit`, apart from its rules. */
export interface MiddlewareOptions<Native = unknown> extends EngineOptions, ResponseOptions<Native> {
  /**
   * Verifies a request and says who it is from, or returns `undefined`. Called once, if any rule
   * matches. If it throws, the request counts by IP and, if admitted, the error goes to the framework.
   * @default none
   */
  identify?: ((request: RateLimitRequest<Native>) => Awaitable<Caller | null | undefined>) | undefined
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
