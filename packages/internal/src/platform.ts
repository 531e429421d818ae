// What the servers and platforms that deal in web-standard requests say of one, beside the request itself.

import type { NodeResponse, ProxySetting } from 'slidegate'
import { hasHungUp } from './node-request.js'
import { netlifyContext, onLambda, onVercel } from './serverless.js'
import { onWorkers } from './timers.js'

interface BunServer {
  requestIP?(request: Request): { address: string | undefined } | null
}

/** A fetch handler's second argument, which is Hono's `c.env`. An app may put anything else there. */
export interface Env extends BunServer {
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

/** Callers can send these headers too, so each is read only where the platform overwrites it. */
const addressHeader = onWorkers ? 'cf-connecting-ip' : onVercel ? 'x-real-ip' : undefined

/** On Workers, the argument is the app's own bindings, whatever their names. */
export const asEnv = (argument: unknown) => (onWorkers ? undefined : (argument as Env | undefined))

export function nodeResponseOf(env: Env | undefined): NodeResponse | undefined {
  const response = env?.outgoing
  return response?.req ? response : undefined
}

export function hasLeft(request: Request, env: Env | undefined): boolean {
  const response = nodeResponseOf(env)
  return response ? response.writableEnded || hasHungUp(response.req) : request.signal.aborted
}

export const isLambda = (env: Env | undefined): boolean => onLambda || env?.requestContext !== undefined

export function peerOf(request: Request, env: Env | undefined): string | undefined {
  if (addressHeader) return request.headers.get(addressHeader) ?? undefined
  return socketAddress(request, env) ?? platformAddress(env)
}

export function proxyOf(env: Env | undefined): ProxySetting | undefined {
  if (addressHeader || platformAddress(env)) return PLATFORM
  return env?.requestContext?.elb ? BALANCER : undefined
}

function platformAddress(env: Env | undefined): string | undefined {
  const lambda = env?.requestContext
  return env?.context?.ip ?? lambda?.http?.sourceIp ?? lambda?.identity?.sourceIp ?? netlifyContext()?.ip
}

function socketAddress(request: Request, env: Env | undefined): string | undefined {
  const bun = env?.server ?? env
  if (typeof bun?.requestIP === 'function') return bun.requestIP(request)?.address
  return env?.incoming?.socket?.remoteAddress ?? env?.remoteAddr?.hostname
}
