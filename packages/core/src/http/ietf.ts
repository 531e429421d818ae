import { countsSlots } from '../../../internal/src/counting.js'
import type { Charge } from '../charge.js'
import { type HeaderValues, toSeconds } from '../styles/style.js'

/** The largest integer that a structured field (RFC 9651) can hold. */
const LARGEST = 999_999_999_999_999

/** The fields of draft-ietf-httpapi-ratelimit-headers-10: an item in each for every rule. */
export function ietfFields(charges: readonly Charge[]): HeaderValues {
  return {
    'RateLimit-Policy': charges.map(policyItem).join(', '),
    RateLimit: charges.map(limitItem).join(', '),
  }
}

function policyItem({ decision }: Charge): string {
  const unit = countsSlots(decision) ? 'qu="concurrent-requests"' : `w=${toSeconds(decision.windowMs)}`
  return `${quoted(decision.rule)};q=${Math.min(decision.limit, LARGEST)};${unit}`
}

function limitItem({ decision, decidedAt }: Charge): string {
  const reset = countsSlots(decision) ? '' : `;t=${toSeconds(decision.resetAt - decidedAt)}`
  return `${quoted(decision.rule)};r=${Math.min(decision.remaining, LARGEST)}${reset}`
}

/** A structured field's strings are printable ASCII, so the rest is percent-encoded. */
function quoted(name: string): string {
  return JSON.stringify(name.replace(/[^ -~]+/g, encodeURIComponent))
}
