import { andThen, isPending } from '../../../internal/src/awaitable.js'
import { checkCount, checkKeys, checkMaxWait } from '../../../internal/src/check.js'
import { checkWasCalled } from '../../../internal/src/wrong-adapter.js'
import type { Charges } from '../charge/charge.js'
import type { Decision } from '../charge/decision.js'
import type { Controls } from '../engine/controls/controls.js'
import { createEngine } from '../engine/engine.js'
import { readSetup } from '../engine/setup.js'
import type { Caller } from '../rules/caller.js'
import { compilePolicy, OPTIONS } from '../rules/policy.js'
import { type Admin, adminMethods } from './admin.js'
import { createResponder, LEFT, type Outcome } from './answer/outcome.js'
import type { Framework } from './framework.js'
import { createMatcher } from './matching.js'
import { type Note, standingCharges, stillToCharge } from './note.js'
import type { RateLimitOptions } from './options.js'
import { requestPatience } from './patience.js'
import { watchForRebuilding } from './rebuilding.js'
import { hasFunctions, valuesFor } from './rule-values.js'
import { type RequestVisit, requestOf } from './who/visit.js'
import { createVisits } from './who/visits.js'

const NO_CHARGES: Charges = []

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
  // Rule functions get the very objects that the framework and `identify` gave, so those need no type here.
  const options = given as unknown as RateLimitOptions
  checkWasCalled(options)
  checkKeys('the options of rateLimit', options, OPTIONS)
  // The app has called an adapter, which has called this.
  const setup = readSetup(options, 2)
  const policy = compilePolicy(options, setup.onStoreFailure, setup.reporter)
  const rulesFor = createMatcher(framework, policy, setup.reporter)
  const visits = createVisits(framework, options, setup)
  const maxWaitMs = checkMaxWait(options.maxWait ?? 0)
  const maxQueue = checkCount('maxQueue', options.maxQueue ?? 1000)
  const engine = createEngine<RequestVisit<Native>>(
    setup,
    policy.rules,
    maxQueue,
    policy.rules.some(hasFunctions) ? findValues : undefined,
  )
  const respond = createResponder(options, policy.rules, engine, setup.reporter)
  const noteRequest = watchForRebuilding(framework, setup)

  function check(native: Native, earlier?: Decision): Checked {
    noteRequest?.(native)
    const note = visits.noteOn(native)
    note.charges ??= NO_CHARGES

    // Which rules is the request under?
    const rules = note.charges.length > 0 ? stillToCharge(note, earlier, rulesFor(native)) : rulesFor(native)
    if (rules.length === 0) return undefined

    // Who is it from?
    const visit = visits.begin(native, rules)
    if (!visits.screen) return decide(note, earlier, visit)
    return andThen(
      visits.screen(visit, note, rules[0] === policy.preflight),
      decide.bind(undefined, note, earlier),
    )
  }

  /** The engine decides a visit, at once or in its turn. An exempt client has none. */
  function decide(
    note: Note<Native>,
    earlier: Decision | undefined,
    visit: RequestVisit<Native> | undefined,
  ): Checked {
    if (!visit) return undefined
    const charges =
      maxWaitMs > 0 ? engine.wait(visit, requestPatience(maxWaitMs, visit)) : engine.charge(visit)
    return isPending(charges)
      ? Promise.resolve(charges).then(answer.bind(undefined, note, earlier, visit))
      : answer(note, earlier, visit, charges)
  }

  function answer(
    note: Note<Native>,
    earlier: Decision | undefined,
    visit: RequestVisit<Native>,
    charges: Charges | undefined,
  ): Checked {
    if (!charges) return LEFT
    if (charges.length === 0 && visit.error) throw visit.error
    if (charges.length === 0) return undefined
    note.charges = note.charges?.length ? [...standingCharges(note, earlier), ...charges] : charges
    return respond(visit, charges, earlier)
  }

  return { check, admin: adminMethods(framework, options, policy, engine, visits, setup) }
}

const findValues = <Native>(visit: RequestVisit<Native>, controls: Controls | undefined) =>
  valuesFor({ visit, request: requestOf(visit), controls })
