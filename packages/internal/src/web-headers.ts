import type { HeaderValues } from 'slidegate'
import { folded } from './header-names.js'

/** What was last written on a response. A handler may return one with no body again and again. */
const WRITTEN = Symbol('slidegate headers')
type Marked = Response & { [WRITTEN]?: HeaderValues }

/**
 * The response with the limit headers: itself, or a copy if it is immutable. A handler's own values stand.
 * `original` is what the handler returned.
 */
export function withHeaders(response: Response, headers: HeaderValues, original = response): Response {
  let result: Marked = response
  let own = response.headers
  let changed = false
  for (const name in headers) {
    const value = headers[name] as string
    const present = own.get(folded(name))
    if (present === value || (present !== null && isHandlers(original, name, present))) continue
    changed = true
    try {
      own.set(folded(name), value)
    } catch {
      // An upgrade would not survive being copied.
      if (result.status === 101) return result
      result = new Response(result.body, result)
      own = result.headers
      own.set(folded(name), value)
    }
  }
  if (changed) result[WRITTEN] = headers
  return result
}

function isHandlers(response: Marked, name: string, value: string): boolean {
  if (response[WRITTEN]?.[name] === value) return false
  return name === 'Retry-After' || !isSecondHand(response)
}

/** A fetched response has another server's numbers, and a cached one has another request's. */
function isSecondHand({ url, headers }: Response): boolean {
  return Boolean(url) || headers.has('age') || headers.has('cf-cache-status')
}
