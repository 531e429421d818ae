const USUAL = new Map([
  ['X-RateLimit-Limit', 'x-ratelimit-limit'],
  ['X-RateLimit-Remaining', 'x-ratelimit-remaining'],
  ['X-RateLimit-Reset', 'x-ratelimit-reset'],
])

/** A header's name for Fastify or `Headers`. They keep names in lower case, and would make a new string for each use. */
export function folded(name: string): string {
  return USUAL.get(name) ?? name
}
