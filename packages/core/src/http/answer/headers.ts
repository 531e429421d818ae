import { countsSlots, NO_LIMIT } from '../../../../internal/src/counting.js'
import { Behind } from '../../charge/behind.js'
import { tighter } from '../../charge/binding.js'
import type { Charge, Charges } from '../../charge/charge.js'
import type { Decision } from '../../charge/decision.js'
import { type IetfDraft, ietfFields, policyNames } from './ietf.js'
import { type HeaderValues, type Style, toSeconds } from './styles/style.js'

/** The response headers that a browser app can read only if `Access-Control-Expose-Headers` lists them. */
export const EXPOSED_HEADERS: string[] = [
  'X-RateLimit-Limit',
  'X-RateLimit-Remaining',
  'X-RateLimit-Reset',
  'Retry-After',
  'RateLimit',
  'RateLimit-Policy',
  'RateLimit-Limit',
  'RateLimit-Remaining',
  'RateLimit-Reset',
]

/** Where a request stands with every middleware that it has passed. */
export interface Standing {
  /** The tightest charge of all. */
  readonly tightest: Charge
  /** The tightest of the windows that may be shown. */
  readonly shown: Charge | undefined
  /** That window's headers, in the style of its own middleware. */
  readonly styled: HeaderValues
  /** Those that the IETF fields list. */
  readonly listed: Charges
  /** The drafts reuse field names, so only one is sent: the last that was asked for. */
  readonly draft: IetfDraft | undefined
  readonly headers: HeaderValues
}

export const NO_HEADERS: HeaderValues = Object.freeze({})

const NO_STANDING: Pick<Standing, 'shown' | 'styled' | 'listed'> = {
  shown: undefined,
  styled: NO_HEADERS,
  listed: [],
}

/** It is kept behind the decision that adapters leave on the request, so that stacked middlewares send one set of headers. */
export function standingOf(decision: Decision | undefined): Standing | undefined {
  const kept = Behind.find(decision)
  return kept && 'tightest' in kept ? (kept as Standing) : undefined
}

/** The headers that a response should have, given the last decision left on its request. */
export function headersOf(decision: Decision | undefined): HeaderValues {
  return standingOf(decision)?.headers ?? NO_HEADERS
}

/** Adds one middleware's part: its charges, and the one among them that binds. */
export function addToStanding(
  earlier: Standing | undefined,
  charges: Charges,
  binding: Charge,
  style: Pick<Style, 'headers'>,
  ietf: IetfDraft | false,
): Standing {
  let { shown, styled, listed } = earlier ?? NO_STANDING
  for (const charge of charges) {
    if (!charge.isCounted || !charge.rule.headers || charge.limit === NO_LIMIT) continue
    if (ietf) listed = [...listed, charge]
    if (!countsSlots(charge.quota)) shown = shown ? tighter(shown, charge) : charge
  }
  if (shown && shown !== earlier?.shown) styled = style.headers(shown.decision, shown.decidedAt)

  const draft = ietf || earlier?.draft
  // With spreads here, a whole request takes a tenth longer.
  let headers = draft && listed.length > 0 ? Object.assign({}, styled, ietfFields(draft, listed)) : styled
  if (!binding.isAdmitted) headers = withRetryAfter(headers, binding.decision.retryAfterMs)
  const tightest = earlier ? tighter(earlier.tightest, binding) : binding
  const standing = { tightest, shown, styled, listed, draft, headers }
  Behind.keep(tightest.decision, standing)
  return standing
}

/** What the IETF fields call a decision's rule. */
export function policyNameOf(decision: Decision, { listed, draft }: Standing): string {
  if (draft !== 'draft-10') return decision.rule
  return policyNames(listed)[listed.findIndex((charge) => charge.decision === decision)] ?? decision.rule
}

function withRetryAfter(headers: HeaderValues, retryAfterMs: number): HeaderValues {
  const others = Object.entries(headers).filter(([name]) => name.toLowerCase() !== 'retry-after')
  if (Number.isFinite(retryAfterMs)) others.push(['Retry-After', String(toSeconds(retryAfterMs))])
  return Object.fromEntries(others)
}
