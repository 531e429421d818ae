/** A header's name for Fastify or `Headers`. They keep names in lower case, and would make a new string for each use. */
export function folded(name: string): string {
  if (name === 'X-RateLimit-Limit') return 'x-ratelimit-limit'
  if (name === 'X-RateLimit-Remaining') return 'x-ratelimit-remaining'
  return name === 'X-RateLimit-Reset' ? 'x-ratelimit-reset' : name
}
