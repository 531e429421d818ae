import { andThen, ignore, run, type Steps } from '../awaitable.js'
import { checkChoice, checkFunction, checkKeys } from '../check.js'
import type { Decision, Ruling } from '../decision.js'
import { createEngine } from '../engine.js'
import type { Call } from '../store.js'
import { resolveStyle } from '../styles/resolve.js'
import { type Admin, createAdmin } from './admin.js'
import { asError, type Bill, itemize } from './bill.js'
import { type Client, createClientFinder, UNKNOWN } from './client-address.js'
import { report, toDecisions } from './decisions.js'
import type { Framework } from './framework.js'
import { advance, NO_HEADERS, standingOf } from './headers.js'
import { createHold, needsHold } from './hold.js'
import { rulesFor } from './matching.js'
import type { RateLimitOptions } from './options.js'
import { releaseOrphans, withHeartbeat } from './orphans.js'
import { type Outcome, refusalOf } from './outcome.js'
import { compilePolicy, OPTIONS } from './policy.js'
import type { RateLimitRequest } from './request.js'

type Checked = Outcome | undefined | Promise<Outcome | undefined>

/** Everything that a rate-limiting middleware does, short of touching the response. */
export interface Gate<Native> {
  /**
   * Decides a request; undefined if no rule applies to it. It makes a promise only if the store or
   * a function in the options does. It throws an `Error` if such a function's result is unusable.
   * `earlier` is the decision that an earlier middleware left on the request, so that the two send one set of headers.
   */
  check(native: Native, earlier?: Decision | undefined): Checked
  /** To be put on the middleware. */
  readonly admin: Admin
}

/** The entry point for an adapter. Throws on a bad option. */
export function createGate<Native>(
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
  const style = resolveStyle(options.style)
  const look = { style, ietf: checkChoice('ietfHeaders', ietfHeaders, ['draft-10', false]) !== false }

  function check(native: Native, earlier?: Decision): Checked {
    const method = framework.method(native)
    const path = framework.path(native)
    const header = (name: string) => framework.header(native, name.toLowerCase())
    const rules = rulesFor(policy, method, path, framework.rewrittenPath?.(native), header)
    if (rules.length === 0) return undefined

    const found = clients.find(native)
    const request = { method, path, ip: found.address?.text ?? UNKNOWN, header, native }
    return andThen(clientIp ? run(askClientIp(request, found)) : found, (client) => {
      if (clients.isExempt(client, native)) return undefined
      request.ip = client.address?.text ?? UNKNOWN
      const visit = { request, rules, ipGroup: client.address?.group ?? UNKNOWN, error: client.error }
      const bill = run(itemize(visit, rules[0] === policy.preflight ? undefined : identify))
      return andThen(bill, (bill) => charge(bill, earlier))
    })
  }

  /** The client that `clientIp` names. If that fails, the one that was found counts, and is never exempt. */
  function* askClientIp(request: RateLimitRequest<Native>, found: Client): Steps<Client> {
    try {
      return clients.named(yield clientIp?.(request), found)
    } catch (thrown) {
      return { address: found.address, source: 'stand-in', error: asError(thrown) }
    }
  }

  function charge(bill: Bill<Native>, earlier: Decision | undefined): Checked {
    if (bill.items.length === 0) {
      if (bill.error) throw bill.error
      return undefined
    }
    const { defer } = framework
    if (defer) releaseOrphans()
    const call = engine.call(defer ? (work) => defer(bill.request.native, work) : ignore)
    return engine.counter.decide(bill.items, 'charge', call, (rulings, now) =>
      conclude(bill, rulings, earlier, call, engine.unixTime(now)),
    )
  }

  function conclude(
    bill: Bill<Native>,
    rulings: readonly Ruling[],
    earlier: Decision | undefined,
    call: Call,
    now: number,
  ) {
    const decisions = toDecisions(bill, rulings, now)
    const { admitted, binding, visible } = decisions
    if (engine.reporter.onEvent) report(engine.reporter, bill, decisions)
    let hold =
      admitted && bill.items.some(needsHold) ? createHold(bill, rulings, engine, call.defer) : undefined
    if (hold && framework.defer) hold = withHeartbeat(hold)
    const left = framework.hasLeft(bill.request.native)
    if (left || bill.error) hold?.release()

    try {
      const before = standingOf(earlier)
      const standing = binding ? advance(before, binding, visible, look, now) : before
      const outcome: Outcome = {
        decision: standing?.decision,
        headers: standing?.headers ?? NO_HEADERS,
        outdated: before?.headers ?? NO_HEADERS,
        left,
        refusal: undefined,
        error: bill.error,
        hold: bill.error ? undefined : hold,
      }
      if (admitted || !binding) return outcome
      return andThen(run(refusalOf(style, binding, bill.request)), (refusal) => ({ ...outcome, refusal }))
    } catch (thrown) {
      hold?.release()
      throw asError(thrown)
    }
  }

  return { check, admin: createAdmin(policy, engine, clients.parse) }
}
