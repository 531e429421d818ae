/**
 * Local workerd learns that a client has left only when it writes to it. Cloudflare cancels the request
 * at once, and so does a Worker that aborts its call to another: this one, when told to hang up.
 */
const hangingUp = new Set<string | null>()

export default {
  async fetch(request: Request, env) {
    const { pathname, searchParams } = new URL(request.url)
    const who = searchParams.get('who')
    if (pathname === '/hang-up') return Response.json(Boolean(hangingUp.add(who)))
    if (pathname !== '/held/slow') return env.APP.fetch(request)

    const client = new AbortController()
    const call = env.APP.fetch(request, { signal: client.signal }).catch(() => new Response('hung up'))
    while (!hangingUp.has(who)) await scheduler.wait(20)
    client.abort()
    return call
  },
}
