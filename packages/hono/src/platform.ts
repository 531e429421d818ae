import type { Context } from 'hono'
import { type Framework, isOver, type NodeResponse, type ProxySetting } from 'slidegate'
import { onWorkers } from '../../internal/src/timers.js'

interface BunServer {
  requestIP?(request: Request): { address: string } | null
}

/** What each server hands to Hono as `c.env`. An app may put anything else there, so nothing is taken for granted. */
interface Env extends BunServer {
  /** Node. */
  incoming?: { socket?: { remoteAddress?: string } }
  outgoing?: NodeResponse
  /** Bun, where an app passes on bindings of its own too. */
  server?: BunServer
  /** Deno. */
  remoteAddr?: { hostname?: string }
  /** Netlify. */
  context?: { ip?: string }
  /** Lambda, behind an HTTP API or a function URL, a REST API, or a load balancer. */
  requestContext?: { http?: { sourceIp?: string }; identity?: { sourceIp?: string }; elb?: object }
}

const PLATFORM: ProxySetting = { trust: 'platform' }
const BALANCER: ProxySetting = { trust: 1 }

export const onBun = 'Bun' in globalThis

/** Not `VERCEL`, which `vercel env pull` copies to other machines. Deno would ask leave to read a variable. */
const onVercel = !onWorkers && !('Deno' in globalThis) && Boolean(globalThis.process?.env?.VERCEL_REGION)

/** Callers can send these headers too, so each is read only where the platform overwrites it. */
const addressHeader = onWorkers ? 'cf-connecting-ip' : onVercel ? 'x-real-ip' : undefined

/** On Workers, `c.env` is the app's own bindings, whatever their names. */
const envOf = (c: Context): Env | undefined => (onWorkers ? undefined : c.env)

export function nodeResponseOf(c: Context): NodeResponse | undefined {
  const response = envOf(c)?.outgoing
  return response?.req ? response : undefined
}

function platformAddress(env: Env | undefined): string | undefined {
  return env?.context?.ip ?? env?.requestContext?.http?.sourceIp ?? env?.requestContext?.identity?.sourceIp
}

function socketAddress(env: Env | undefined, request: Request): string | undefined {
  const bun = env?.server ?? env
  if (typeof bun?.requestIP === 'function') return bun.requestIP(request)?.address
  return env?.incoming?.socket?.remoteAddress ?? env?.remoteAddr?.hostname
}

/** Keeps a Worker running until `work` settles. */
export function waitUntil(c: Context, work: Promise<unknown>): void {
  try {
    c.executionCtx.waitUntil(work)
  } catch {
    // Under `app.request()` there is no context, and Hono has no way to ask but this getter, which throws.
  }
}

export const hono: Framework<Context> = {
  method: (c) => c.req.method,
  path: (c) => c.req.path,
  header: (c, name) => c.req.header(name),
  peer: (c) =>
    addressHeader
      ? c.req.header(addressHeader)
      : (socketAddress(envOf(c), c.req.raw) ?? platformAddress(envOf(c))),
  proxy(c) {
    if (addressHeader || platformAddress(envOf(c))) return PLATFORM
    return envOf(c)?.requestContext?.elb ? BALANCER : undefined
  },
  hasLeft(c) {
    const response = nodeResponseOf(c)
    return response ? isOver(response) : c.req.raw.signal.aborted
  },
  ...(onWorkers && { defer: waitUntil }),
}
