import { ignore, isPending, run, type Steps, settled } from '../awaitable.js'
import { checkChoice, checkFunction, checkKeys } from '../check.js'
import type { Ruling } from '../decision.js'
import { createEngine } from '../engine.js'
import { resolveStyle } from '../styles/resolve.js'
import { type Admin, createAdmin } from './admin.js'
import { asError, type Bill, itemize } from './bill.js'
import { createClientFinder, UNKNOWN } from './client-address.js'
import type { Framework } from './framework.js'
import { advance, NO_HEADERS, standings } from './headers.js'
import { holdFor } from './hold.js'
import type { RateLimitOptions } from './options.js'
import { releaseOrphans, withHeartbeat } from './orphans.js'
import { type Outcome, refusalOf, report, toDecisions } from './outcome.js'
import { compilePolicy, isPreflight, OPTIONS } from './policy.js'
import type { CompiledRule } from './rule.js'

/** Everything that a rate-limiting middleware does, short of touching the response. */
export interface Gate<Native> {
  /**
   * Decides a request; undefined if no rule applies to it. It makes a promise only if the store or
   * a function in the options does. It throws an `Error` if such a function's result is unusable.
   */
  check(native: Native): Outcome | undefined | Promise<Outcome | undefined>
  /** The headers that the request's response should have by now, later middlewares' say included. */
  headersOf(native: Native): Outcome['headers']
  /** To be put on the middleware. */
  readonly admin: Admin
}

/** The entry point for an adapter. Throws on a bad option. */
export function createGate<Native extends object>(
  framework: Framework<Native>,
  options: RateLimitOptions<Native>,
): Gate<Native> {
  checkKeys('the options of rateLimit', options, OPTIONS)
  const engine = createEngine(options)
  const identify = checkFunction('identify', options.identify)
  const clientIp = checkFunction('clientIp', options.clientIp)
  const policy = compilePolicy(options, engine.onStoreFailure)
  const clients = createClientFinder(framework, options, engine.reporter)
  const { ietfHeaders = false } = options
  const look = {
    style: resolveStyle(options.style),
    ietf: checkChoice('ietfHeaders', ietfHeaders, ['draft-10', false]) !== false,
  }

  function* decide(native: Native): Steps<Outcome | undefined> {
    const method = framework.method(native)
    const path = framework.path(native)
    const header = (name: string) => framework.header(native, name.toLowerCase())
    const preflight = isPreflight(method, header)
    const rules = preflight ? preflightRules(native, path) : matchingRules(native, method, path)
    if (rules.length === 0) return undefined

    let client = clients.find(native)
    let error: Error | undefined
    const request = { method, path, ip: client.address?.text ?? UNKNOWN, header, native }
    if (clientIp) {
      try {
        client = clients.named(yield* settled(clientIp(request)), client)
        request.ip = client.address?.text ?? UNKNOWN
      } catch (thrown) {
        error = asError(thrown)
      }
    }
    if (!error && clients.isExempt(client, native)) return undefined

    const bill: Bill<Native> = {
      request,
      ipGroup: client.address?.group ?? UNKNOWN,
      items: [],
      caller: undefined,
      error,
    }
    try {
      yield* itemize(bill, rules, preflight ? undefined : identify)
    } catch (thrown) {
      throw bill.error ?? asError(thrown)
    }
    if (bill.items.length > 0) return yield* charge(bill)
    if (bill.error) throw bill.error
    return undefined
  }

  function* charge(bill: Bill<Native>): Steps<Outcome> {
    const { native } = bill.request
    if (framework.defer) releaseOrphans()
    const call = engine.call(framework.defer ? (work) => framework.defer?.(native, work) : ignore)
    const asked = engine.counter.decide(bill.items, 'charge', call)
    const rulings = isPending(asked) ? ((yield asked) as readonly Ruling[]) : asked
    const now = engine.unixTime(asked === rulings ? call.now : undefined)

    const decisions = toDecisions(bill, rulings, now)
    const { admitted, binding, visible } = decisions
    let hold = admitted ? holdFor(bill, rulings, engine, call.defer) : undefined
    if (hold && framework.defer) hold = withHeartbeat(hold)
    if (engine.reporter.onEvent) report(engine.reporter, bill, decisions)
    const left = framework.hasLeft(native)
    if (left || bill.error) hold?.release()

    try {
      const earlier = standings.get(native)
      const standing = binding ? advance(earlier, binding, visible, look, now) : earlier
      if (standing) standings.set(native, standing)
      return {
        decision: standing?.decision,
        headers: standing?.headers ?? NO_HEADERS,
        outdated: earlier?.headers ?? NO_HEADERS,
        left,
        refusal: binding && !admitted ? yield* refusalOf(look.style, binding, bill.request) : undefined,
        error: bill.error,
        hold: bill.error ? undefined : hold,
      }
    } catch (thrown) {
      hold?.release()
      throw asError(thrown)
    }
  }

  function matchingRules(native: Native, method: string, path: string): CompiledRule<Native>[] {
    const rewritten = framework.rewrittenPath?.(native) ?? path
    return policy.rules.filter(
      ({ matches }) => matches(method, path) || (rewritten !== path && matches(method, rewritten)),
    )
  }

  /** A preflight is limited where it would itself have been, or the request that it asks about. */
  function preflightRules(native: Native, path: string): CompiledRule<Native>[] {
    const methods = [
      'OPTIONS',
      framework.header(native, 'access-control-request-method')?.toUpperCase() ?? '',
    ]
    const guarded = methods.some((method) =>
      matchingRules(native, method, path).some(({ quota }) => !quota.shadow),
    )
    return guarded && policy.preflight ? [policy.preflight] : []
  }

  return {
    check: (native) => run(decide(native)),
    headersOf: (native) => standings.get(native)?.headers ?? NO_HEADERS,
    admin: createAdmin(policy, engine, clients.parse),
  }
}
