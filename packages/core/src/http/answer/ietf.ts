import { countsSlots } from '../../../../internal/src/counting.js'
import { tighter } from '../../charge/binding.js'
import type { Charge, Charges } from '../../charge/charge.js'
import { type HeaderValues, toSeconds } from './styles/style.js'

/** The largest integer that a structured field (RFC 9651) can hold. */
const LARGEST = 999_999_999_999_999

export const IETF_DRAFTS = ['draft-6', 'draft-7', 'draft-10'] as const

/** A version of draft-ietf-httpapi-ratelimit-headers. */
export type IetfDraft = (typeof IETF_DRAFTS)[number]

export function ietfFields(draft: IetfDraft, charges: Charges): HeaderValues {
  return draft === 'draft-10' ? everyRule(charges) : tightestWindow(draft, charges)
}

/** The older drafts describe one window, and have no word for concurrency. */
function tightestWindow(draft: IetfDraft, charges: Charges): HeaderValues {
  const windows = charges.filter(({ decision }) => !countsSlots(decision))
  if (windows.length === 0) return {}
  const charge = windows.reduce(tighter)
  const { limit, remaining, reset, window } = numbersOf(charge)
  const policy = `${limit};w=${window}`
  if (draft === 'draft-7')
    return { 'RateLimit-Policy': policy, RateLimit: `limit=${limit}, remaining=${remaining}, reset=${reset}` }
  return {
    'RateLimit-Policy': policy,
    'RateLimit-Limit': `${limit}`,
    'RateLimit-Remaining': `${remaining}`,
    'RateLimit-Reset': `${reset}`,
  }
}

function everyRule(charges: Charges): HeaderValues {
  const names = policyNames(charges).map(quoted)
  const policies: string[] = []
  const limits: string[] = []
  for (const [i, charge] of charges.entries()) {
    const { limit, remaining, reset, window } = numbersOf(charge)
    const slots = countsSlots(charge.decision)
    policies.push(`${names[i]};q=${limit};${slots ? 'qu="concurrent-requests"' : `w=${window}`}`)
    limits.push(`${names[i]};r=${remaining}${slots ? '' : `;t=${reset}`}`)
  }
  return { 'RateLimit-Policy': policies.join(', '), RateLimit: limits.join(', ') }
}

/** Each rule's name. Stacked middlewares may repeat one, which then becomes `default-2` and so on. */
export function policyNames(charges: Charges): string[] {
  const names = new Set<string>()
  for (const { decision } of charges) {
    let name = decision.rule
    for (let n = 2; names.has(name); n++) name = `${decision.rule}-${n}`
    names.add(name)
  }
  return [...names]
}

function numbersOf({ decision, decidedAt }: Charge) {
  return {
    limit: Math.min(decision.limit, LARGEST),
    remaining: Math.min(decision.remaining, LARGEST),
    reset: toSeconds(decision.resetAt - decidedAt),
    window: toSeconds(decision.windowMs),
  }
}

/** A structured field's strings are printable ASCII, so the rest is percent-encoded. */
function quoted(name: string): string {
  return JSON.stringify(name.replace(/[^ -~]+/g, encodeURIComponent))
}
