import { andThen, ignore, run, type Steps } from '../../../internal/src/awaitable.js'
import { checkChoice, checkFunction, checkKeys } from '../../../internal/src/check.js'
import type { Decision, Ruling } from '../decision.js'
import { createEngine } from '../engine.js'
import { NONE } from '../list.js'
import type { Call } from '../store.js'
import { resolveStyle } from '../styles/resolve.js'
import { type Admin, createAdmin } from './admin.js'
import { asError, type Bill, itemize } from './bill.js'
import { createClientFinder, UNKNOWN } from './client-address.js'
import { report, toDecisions } from './decisions.js'
import type { Framework } from './framework.js'
import { advance, NO_HEADERS, standingOf } from './headers.js'
import { createHold, type Hold, needsHold } from './hold.js'
import { rulesFor } from './matching.js'
import type { RateLimitOptions } from './options.js'
import { releaseOrphans, withHeartbeat } from './orphans.js'
import { type Outcome, refused } from './outcome.js'
import { compilePolicy, OPTIONS } from './policy.js'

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

    const client = clients.find(native)
    const request = { method, path, ip: client.address?.text ?? UNKNOWN, header, native }
    const bill = { request, rules, client, earlier, items: NONE, caller: undefined, error: undefined }
    return clientIp ? andThen(run(askClientIp(bill)), assess) : assess(bill)
  }

  /** The client is the one that `clientIp` names. If that fails, the one that was found counts, and is never exempt. */
  function* askClientIp(bill: Bill<Native>): Steps<Bill<Native>> {
    const { request, client } = bill
    try {
      bill.client = clients.named(yield clientIp?.(request), client)
    } catch (thrown) {
      bill.client = { address: client.address, source: 'stand-in' }
      bill.error = asError(thrown)
    }
    request.ip = bill.client.address?.text ?? UNKNOWN
    return bill
  }

  function assess(bill: Bill<Native>): Checked {
    if (clients.isExempt(bill.client, bill.request.native)) return undefined
    return andThen(run(itemize(bill, bill.rules[0] === policy.preflight ? undefined : identify)), charge)
  }

  function charge(bill: Bill<Native>): Checked {
    if (bill.items.length === 0) {
      if (bill.error) throw bill.error
      return undefined
    }
    if (framework.defer) releaseOrphans()
    return engine.counter.decide(bill.items, 'charge', conclude, bill, deferrerOf(bill))
  }

  function deferrerOf({ request }: Bill<Native>): Call['defer'] {
    return framework.defer?.bind(framework, request.native) ?? ignore
  }

  function holdFor(bill: Bill<Native>, rulings: readonly Ruling[]): Hold {
    const hold = createHold(bill, rulings, engine, deferrerOf(bill))
    return framework.defer ? withHeartbeat(hold) : hold
  }

  function conclude(bill: Bill<Native>, rulings: readonly Ruling[], decidedAt: number): Checked {
    const now = engine.unixTime(decidedAt)
    const decisions = toDecisions(bill, rulings, now)
    const { admitted, binding } = decisions
    if (engine.reporter.onEvent) report(engine.reporter, bill, decisions)
    const hold = admitted && bill.items.some(needsHold) ? holdFor(bill, rulings) : undefined
    const left = framework.hasLeft(bill.request.native)
    if (left || bill.error) hold?.release()

    try {
      const before = standingOf(bill.earlier)
      const standing = binding ? advance(before, binding, decisions.visible, look, now) : before
      const outcome: Outcome = {
        decision: standing?.decision,
        headers: standing?.headers ?? NO_HEADERS,
        outdated: before?.headers ?? NO_HEADERS,
        left,
        refusal: undefined,
        error: bill.error,
        hold: bill.error ? undefined : hold,
      }
      return admitted || !binding ? outcome : run(refused(outcome, style, binding, bill.request))
    } catch (thrown) {
      hold?.release()
      throw asError(thrown)
    }
  }

  return { check, admin: createAdmin(policy, engine, clients.parse) }
}
