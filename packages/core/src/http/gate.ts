import { isPending, run, type Steps } from '../../../internal/src/awaitable.js'
import { checkFunction, checkKeys } from '../../../internal/src/check.js'
import type { Charge } from '../charge.js'
import { banCharge } from '../controls/banned.js'
import { createControls } from '../controls/controls.js'
import { createDecider } from '../decider.js'
import type { Decision } from '../decision.js'
import { report } from '../events.js'
import { bucketsFor } from '../rules/buckets.js'
import { type Caller, identifyCaller } from '../rules/caller.js'
import { watchLimitNames } from '../rules/limit-names.js'
import { rulesFor } from '../rules/matching.js'
import { compilePolicy, OPTIONS } from '../rules/policy.js'
import { RequestView, withIp } from '../rules/request.js'
import { readSetup } from '../setup.js'
import { type Admin, createAdmin } from './admin.js'
import { createChargeBook } from './charge-book.js'
import { createClientFinder, UNKNOWN } from './client-address.js'
import { deferFor, type Framework, onRoute } from './framework.js'
import type { RateLimitOptions } from './options.js'
import { releaseOrphans } from './orphans.js'
import { createResponder, type Outcome } from './outcome.js'
import { createQueueing } from './queueing.js'
import { watchForRebuilding } from './rebuilding.js'
import { createUsage } from './usage.js'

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
export function createGate<Native, Who extends Caller = Caller>(
  framework: Framework<Native>,
  given: RateLimitOptions<Native, Who>,
): Gate<Native> {
  // Rule functions get the very object that `identify` returned, so its further fields need no type here.
  const options = given as unknown as RateLimitOptions<Native>
  checkKeys('the options of rateLimit', options, OPTIONS)
  const setup = readSetup(options)
  const identify = checkFunction('identify', options.identify)
  const policy = compilePolicy(options, setup.onStoreFailure, setup.reporter)
  const clients = createClientFinder(framework, options, setup.reporter)
  const respond = createResponder(framework, options, setup.reporter)
  const decider = createDecider(setup, policy.rules)
  const controls = createControls(options.controls, setup)
  const queueing = createQueueing(framework, options, decider)
  const book = createChargeBook(framework, policy.rules)
  const checkLimitNames = watchLimitNames(policy.rules, setup.reporter)
  const noteRequest = watchForRebuilding(framework, setup)

  function* check(native: Native, earlier: Decision | undefined): Steps<Checked> {
    const method = framework.method(native)
    const path = framework.path(native)
    const header = (name: string) => framework.header(native, name.toLowerCase())
    const rewritten = policy.everywhere ? undefined : framework.rewrittenPath?.(native)
    const matched = rulesFor(policy, method, path, rewritten, header)
    const rules = book.stillToCharge(native, onRoute(framework, native, matched), earlier)
    if (rules.length === 0) return undefined

    // If the app's functions cannot say who a request is from, it is still counted, and then fails.
    const errors: Error[] = []
    let client = clients.find(native)
    let request = new RequestView(method, path, client.address?.text ?? UNKNOWN, header, native)
    if (options.clientIp) {
      client = yield* clients.ask(request, client, errors)
      request = withIp(request, client.address?.text ?? UNKNOWN)
    }
    if (clients.isExempt(client, native)) return undefined

    const isPreflight = rules[0] === policy.preflight
    const caller = identify && !isPreflight ? yield* identifyCaller(identify, request, errors) : undefined
    if (caller?.limits) checkLimitNames(caller.limits)
    if (controls && !controls.isFresh()) yield controls.refresh(deferFor(framework, native))
    const bannedMs = controls?.bannedMs(client.address, caller)
    if (bannedMs) return refuseBanned(request, caller, banCharge(rules, bannedMs, setup.clock), earlier)

    const ipGroup = client.address?.group ?? UNKNOWN
    const buckets = yield* bucketsFor(rules, request, caller, ipGroup, errors, controls)
    if (buckets.length === 0 && errors[0]) throw errors[0]
    if (buckets.length === 0) return undefined

    if (framework.defer) releaseOrphans()
    const defer = deferFor(framework, native)
    const decided = queueing?.(native, buckets, defer) ?? decider.decide(buckets, 'charge', defer)
    const charges = isPending(decided) ? ((yield decided) as Charge[]) : decided
    book.add(native, charges, earlier)
    report(setup.reporter, charges, caller, request.ip)
    return respond(request, buckets, charges, earlier, errors[0])
  }

  function refuseBanned(
    request: RequestView<Native>,
    caller: Caller | undefined,
    ban: Charge,
    earlier: Decision | undefined,
  ) {
    report(setup.reporter, [ban], caller, request.ip)
    return respond(request, [], [ban], earlier, undefined)
  }

  return {
    check(native, earlier) {
      noteRequest(native)
      return run(check(native, earlier)) as Checked
    },
    admin: {
      ...createAdmin(policy, decider, setup.clock, clients.parse, controls),
      settle: book.settle,
      usage: createUsage({ framework, options, setup, policy, clients, decider, controls }),
    },
  }
}
