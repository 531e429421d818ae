/** A method and a path with its ids blanked out, such as `GET /v2/payments/:id`. */
export type Route = string

/** The routes that a limit has shown on, and what they have in common. */
export interface Reach {
  examples: Route[]
  /** Absent once it has shown on two methods. */
  method?: string
  prefix: string[]
}

/** A pair often shares a tight limit of its own. Presuming wrongly costs a window; not presuming, one 429. */
const ENOUGH_EXAMPLES = 3

export function routeOf(method: string, url: URL): Route {
  const segments = url.pathname.split('/').filter(Boolean)
  return `${method} /${segments.map((segment) => (isId(segment) ? ':id' : segment)).join('/')}`
}

/** `42`, `pay_7` and a UUID are ids; `v2` and `oauth2` are not. An id that is missed is caught by `covers`. */
function isId(segment: string): boolean {
  return /(^|[_-])\d+$/.test(segment) || (segment.length >= 8 && /\d/.test(segment))
}

export function widen(reach: Reach | undefined, route: Route): Reach {
  const { method, segments } = partsOf(route)
  if (!reach) return { examples: [route], method, prefix: segments }
  const differsAt = reach.prefix.findIndex((segment, index) => segment !== segments[index])
  return {
    examples: [...new Set([...reach.examples, route])].slice(0, ENOUGH_EXAMPLES),
    method: reach.method === method ? method : undefined,
    prefix: differsAt === -1 ? reach.prefix : reach.prefix.slice(0, differsAt),
  }
}

/** Whether a route not yet called is presumed to be under the limit. */
export function covers(reach: Reach, route: Route): boolean {
  if (reach.examples.length < ENOUGH_EXAMPLES) return false
  const { method, segments } = partsOf(route)
  return (reach.method ?? method) === method && reach.prefix.every((part, index) => part === segments[index])
}

function partsOf(route: Route): { method: string; segments: string[] } {
  const [method = '', ...segments] = route.split(/ ?\//)
  return { method, segments }
}
