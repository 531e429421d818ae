import type { Context } from 'hono'
import { type Framework, isOver } from 'slidegate'
import { asEnv, nodeResponseOf, peerOf, proxyOf } from '../../internal/src/platform.js'
import { asExtendable, currentContext, type Extendable } from '../../internal/src/serverless.js'
import { onWorkers } from '../../internal/src/timers.js'

/** What can keep the process running after the response, if anything. */
export function contextOf(c: Context): Extendable | undefined {
  try {
    return asExtendable(asEnv(c.env)?.context) ?? currentContext() ?? asExtendable(c.executionCtx)
  } catch {
    // Hono has no way to ask whether there is a context but this getter, which throws.
    return undefined
  }
}

export const hono: Framework<Context> = {
  method: (c) => c.req.method,
  path: (c) => c.req.path,
  header: (c, name) => c.req.header(name),
  peer: (c) => peerOf(c.req.raw, asEnv(c.env)),
  proxy: (c) => proxyOf(asEnv(c.env)),
  hasLeft(c) {
    const response = nodeResponseOf(asEnv(c.env))
    return response ? isOver(response) : c.req.raw.signal.aborted
  },
  ...(onWorkers && { defer: (c, work) => contextOf(c)?.waitUntil(work) }),
}
