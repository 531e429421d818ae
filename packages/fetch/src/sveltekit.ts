/** What SvelteKit's event says of where a request is going. */
export interface SvelteKitEvent {
  getClientAddress?: unknown
  isDataRequest?: boolean
  url: URL
  route?: { id: string | null }
  params: Record<string, string | undefined>
}

const GROUP = /\/\([^/]+\)(?=\/|$)/g

/** An escaped character, `[x+3a]`, or a parameter: `[id]`, `[id=matcher]`, `[[optional]]` or `[...rest]`. */
const BRACKETS = /\[[xu]\+([\da-f]+)\]|\[\[?(\.{3})?([\w-]+)(?:=[\w-]+)?\]\]?/g

/** For the URL of a page's data, which runs the page's server code, the page's own path. */
export function pagePathOf(event: SvelteKitEvent | undefined): string | undefined {
  return event?.isDataRequest ? event.url.pathname : undefined
}

/** The path under `src/routes`. The URL differs from it by `paths.base`, and by whatever `reroute` has done. */
export function routePathOf(event: SvelteKitEvent | undefined): string | undefined {
  if (!event?.getClientAddress || !event.route?.id) return undefined
  const path = event.route.id.replace(GROUP, '').replace(BRACKETS, (_, code, rest, name) => {
    if (code) return String.fromCodePoint(Number.parseInt(code, 16))
    return (rest ? encodeURI : encodeURIComponent)(event.params[name] ?? '')
  })
  return path || '/'
}
