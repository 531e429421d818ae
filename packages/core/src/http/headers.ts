import { type Decision, tighter } from '../decision.js'
import { NONE } from '../list.js'
import { Stamp } from '../stamp.js'
import { type HeaderValues, type Style, toSeconds } from '../styles/style.js'
import { ietfFields } from './ietf.js'

/** The response headers that a browser app can read only if `Access-Control-Expose-Headers` lists them. */
export const EXPOSED_HEADERS: string[] = [
  'X-RateLimit-Limit',
  'X-RateLimit-Remaining',
  'X-RateLimit-Reset',
  'Retry-After',
  'RateLimit',
  'RateLimit-Policy',
]

/** Where a request stands with every middleware that it has passed. */
export interface Standing {
  /** The tightest decision of all. */
  readonly decision: Decision
  /** The tightest of the windows that may be shown, and its headers, in its own middleware's style. */
  readonly shown: Decision | undefined
  readonly styled: HeaderValues
  /** The decisions listed in the IETF fields. */
  readonly listed: readonly Decision[]
  readonly headers: HeaderValues
}

export const NO_HEADERS: HeaderValues = Object.freeze({})

/** Kept on the decision that adapters leave on the request, so that stacked middlewares send one set of headers. */
class Standings extends Stamp {
  #standing: Standing

  constructor(standing: Standing) {
    super(standing.decision)
    this.#standing = standing
  }

  static of(decision: object): Standing | undefined {
    return #standing in decision ? decision.#standing : undefined
  }

  static keep(standing: Standing): void {
    const { decision } = standing
    if (#standing in decision) decision.#standing = standing
    else new Standings(standing)
  }
}

export function standingOf(decision: Decision | undefined): Standing | undefined {
  return typeof decision === 'object' && decision !== null ? Standings.of(decision) : undefined
}

/** The headers that a response should have, given the last decision left on its request. */
export function headersOf(decision: Decision | undefined): HeaderValues {
  return standingOf(decision)?.headers ?? NO_HEADERS
}

/** Adds one middleware's decisions to a request's standing: `own` is its tightest, and `visible` those it may show. */
export function advance(
  earlier: Standing | undefined,
  own: Decision,
  visible: readonly Decision[],
  { style, ietf }: { style: Pick<Style, 'headers'>; ietf: boolean },
  now: number,
): Standing {
  let shown = earlier?.shown
  for (const decision of visible) if (decision.windowMs > 0) shown = tighter(shown, decision)
  const styled =
    shown && shown !== earlier?.shown ? style.headers(shown, now) : (earlier?.styled ?? NO_HEADERS)
  const listed = ietf ? [...(earlier?.listed ?? NONE), ...visible] : (earlier?.listed ?? NONE)

  let headers = listed.length > 0 ? { ...styled, ...ietfFields(listed, now) } : styled
  if (!own.allowed) headers = withRetryAfter(headers, own.retryAfterMs)
  const standing = { decision: tighter(earlier?.decision, own), shown, styled, listed, headers }
  Standings.keep(standing)
  return standing
}

function withRetryAfter(headers: HeaderValues, retryAfterMs: number): HeaderValues {
  const others = Object.entries(headers).filter(([name]) => name.toLowerCase() !== 'retry-after')
  if (Number.isFinite(retryAfterMs)) others.push(['Retry-After', String(toSeconds(retryAfterMs))])
  return Object.fromEntries(others)
}
