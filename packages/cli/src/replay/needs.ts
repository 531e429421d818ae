import type { RateLimitOptions } from 'slidegate'

/** The parts of a request that a policy can read. The others are not worth their memory. */
export interface Needs {
  path: boolean
  header(name: string): boolean
}

/** Those that the gate itself reads. */
const GATE_HEADERS = new Set([
  ...['x-forwarded-for', 'x-real-ip', 'forwarded'],
  ...['origin', 'access-control-request-method', 'content-length', 'transfer-encoding'],
])

export function needsOf(config: RateLimitOptions): Needs {
  const parts = [config, ...(config.rules ?? [])]
  const hasFunctions = parts
    .flatMap((part) => Object.values(part).flat())
    .some((field) => typeof field === 'function')
  return {
    path: hasFunctions || parts.some(({ match, except }) => (match ?? except) !== undefined),
    header: (name) => hasFunctions || GATE_HEADERS.has(name),
  }
}
