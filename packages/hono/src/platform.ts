import type { Context } from 'hono'
import type { Framework, NodeResponse } from 'slidegate'

/** What each runtime's server hands to Hono as `c.env`. */
interface Env {
  incoming?: { socket: { remoteAddress?: string; destroyed: boolean } }
  outgoing?: NodeResponse
  requestIP?(request: Request): { address: string } | null
  remoteAddr?: { hostname?: string }
}

const envOf = (c: Context): Env | undefined => c.env
const onWorkers = globalThis.navigator?.userAgent === 'Cloudflare-Workers'

export const nodeResponseOf = (c: Context): NodeResponse | undefined => envOf(c)?.outgoing

export const hono: Framework<Context> = {
  method: (c) => c.req.method,
  path: (c) => c.req.path,
  header: (c, name) => c.req.header(name),
  peer(c) {
    if (onWorkers) return c.req.header('cf-connecting-ip')
    const env = envOf(c)
    return (
      env?.incoming?.socket.remoteAddress ?? env?.requestIP?.(c.req.raw)?.address ?? env?.remoteAddr?.hostname
    )
  },
  proxy: () => (onWorkers ? { trust: 'platform' } : undefined),
  hasLeft: (c) => envOf(c)?.incoming?.socket.destroyed ?? c.req.raw.signal.aborted,
  ...(onWorkers && { defer: (c, work) => c.executionCtx.waitUntil(work) }),
}
