import { attempt, run, type Steps } from '../../../../internal/src/awaitable.js'
import { checkChoice, checkFunction } from '../../../../internal/src/check.js'
import { bindingCharge } from '../../charge/binding.js'
import type { Charges } from '../../charge/charge.js'
import type { Decision } from '../../charge/decision.js'
import type { Engine } from '../../engine/engine.js'
import { asError, type RateLimitRequest } from '../../rules/request.js'
import type { CompiledRule } from '../../rules/rule.js'
import type { Reporter } from '../../seam/reporter.js'
import { type RequestVisit, requestOf } from '../who/visit.js'
import { addToStanding, NO_HEADERS, policyNameOf, type Standing, standingOf } from './headers.js'
import { createHold, drop, type Hold, needsHold } from './hold.js'
import { IETF_DRAFTS } from './ietf.js'
import type { ResponseOptions } from './options.js'
import { resolveStyle } from './styles/resolve.js'
import { standardStyle } from './styles/standard.js'
import type { HeaderValues } from './styles/style.js'

/** The response to send in place of the handler's. */
export interface Refusal {
  readonly status: 429 | 503
  readonly contentType: string
  readonly body: string
  /**
   * The app's `onRefused`, if it has one. Set the status and the headers, and call it. It resolves to what that
   * returned. Send `body` only if it has neither answered nor rejected.
   */
  readonly onRefused: (() => Promise<unknown>) | undefined
}

/** What an adapter is to do with a request. Of `left`, `refusal` and `error`, the first that is set holds. */
export interface Outcome {
  /** For handlers. Undefined if only shadow rules applied. */
  readonly decision: Decision | undefined
  /** To be on the response, whatever becomes of the request. */
  readonly headers: HeaderValues
  /** What an earlier middleware had set, which `headers` replaces whole. */
  readonly outdated: HeaderValues
  /** The client has hung up: run nothing further. */
  readonly left: boolean
  readonly refusal: Refusal | undefined
  /** To be passed to the framework in place of running the handler. */
  readonly error: Error | undefined
  /** To be told how the request ends. */
  readonly hold: Hold | undefined
}

/** For a request whose client left while it was held. */
export const LEFT: Outcome = {
  decision: undefined,
  headers: NO_HEADERS,
  outdated: NO_HEADERS,
  left: true,
  refusal: undefined,
  error: undefined,
  hold: undefined,
}

/** Returns a function that turns a request's charges into its outcome. */
export function createResponder<Native>(
  options: ResponseOptions<Native>,
  rules: readonly CompiledRule[],
  engine: Engine,
  reporter: Reporter,
) {
  const style = resolveStyle(options.style)
  const ietf = checkChoice('ietfHeaders', options.ietfHeaders ?? false, [...IETF_DRAFTS, false as const])
  const onRefused = checkFunction('onRefused', options.onRefused)
  const mayHold = rules.some(needsHold)

  /** The outcome, with its refusal. */
  function* refused(
    outcome: Outcome,
    decision: Decision,
    request: RateLimitRequest<Native>,
    standing: Standing,
  ): Steps<Outcome> {
    // The standard body names the policy as the IETF fields do.
    const rule = style.body === standardStyle.body ? policyNameOf(decision, standing) : decision.rule
    try {
      const body = yield style.body(rule === decision.rule ? decision : { ...decision, rule }, request)
      const isText = typeof body === 'string'
      const refusal: Refusal = {
        status: decision.reason === 'unavailable' ? 503 : 429,
        contentType: style.contentType ?? `${isText ? 'text/plain' : 'application/json'}; charset=utf-8`,
        body: isText ? body : (JSON.stringify(body) ?? ''),
        onRefused: onRefused && (() => attempt(() => onRefused(decision, request)).catch(throwOn)),
      }
      return { ...outcome, refusal }
    } catch (thrown) {
      throw asError(thrown)
    }
  }

  return function respond(
    visit: RequestVisit<Native>,
    charges: Charges,
    earlier: Decision | undefined,
  ): Outcome | Promise<Outcome> {
    const { error } = visit
    const binding = bindingCharge(charges)
    const holds = mayHold && charges.some(({ rule, isAdmitted }) => isAdmitted && needsHold(rule))
    const hold = holds ? createHold(visit, charges, engine, reporter) : undefined
    const left = visit.framework.hasLeft(visit.native)

    try {
      const before = earlier && standingOf(earlier)
      const standing = binding ? addToStanding(before, charges, binding, style, ietf) : before
      const outcome: Outcome = {
        decision: standing?.tightest.decision,
        headers: standing?.headers ?? NO_HEADERS,
        // Adapters loop over it, which is slow for a frozen object.
        outdated: before?.headers ?? {},
        left,
        refusal: undefined,
        error,
        hold: error ? undefined : hold,
      }
      if (binding && standing && !binding.isAdmitted)
        return run(refused(outcome, binding.decision, requestOf(visit), standing))
      return hold && (left || error) ? drop(hold).then(() => outcome) : outcome
    } catch (thrown) {
      return hold ? drop(hold).then(() => throwAsError(thrown)) : throwAsError(thrown)
    }
  }
}

/** Express and Fastify would take these few values for leave to go on, and would run the handler. */
function throwOn(thrown: unknown): never {
  throw !thrown || thrown === 'route' || thrown === 'router' ? asError(thrown) : thrown
}

function throwAsError(thrown: unknown): never {
  throw asError(thrown)
}
