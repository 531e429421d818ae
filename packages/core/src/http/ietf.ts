import type { Decision } from '../decision.js'
import { type HeaderValues, toSeconds } from '../styles/style.js'

/** The largest integer that a structured field (RFC 9651) can hold. */
const LARGEST = 999_999_999_999_999

/** The fields of draft-ietf-httpapi-ratelimit-headers-10: an item in each for every rule. */
export function ietfFields(decisions: readonly Decision[], now: number): HeaderValues {
  return {
    'RateLimit-Policy': decisions.map(policyItem).join(', '),
    RateLimit: decisions.map((decision) => limitItem(decision, now)).join(', '),
  }
}

function policyItem({ rule, limit, windowMs }: Decision): string {
  const unit = windowMs > 0 ? `w=${toSeconds(windowMs)}` : 'qu="concurrent-requests"'
  return `${quoted(rule)};q=${Math.min(limit, LARGEST)};${unit}`
}

function limitItem({ rule, remaining, resetAt, windowMs }: Decision, now: number): string {
  const reset = windowMs > 0 ? `;t=${toSeconds(Math.max(0, resetAt - now))}` : ''
  return `${quoted(rule)};r=${Math.min(remaining, LARGEST)}${reset}`
}

/** A structured field's strings are printable ASCII, so the rest is percent-encoded. */
function quoted(name: string): string {
  return JSON.stringify(name.replace(/[^ -~]+/g, encodeURIComponent))
}
