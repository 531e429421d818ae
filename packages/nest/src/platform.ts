import type { Decision, Framework } from 'slidegate'
import { express } from '../../express/src/framework.js'
import { replier as onExpress } from '../../express/src/outcome.js'
import { fastify } from '../../fastify/src/framework.js'
import { replier as onFastify } from '../../fastify/src/outcome.js'
import type { Replier } from '../../internal/src/node-outcome.js'

/** The HTTP platform's own request: Express's or Fastify's. */
export interface HttpRequest {
  /** The tightest decision on this request, if any rule applied to it. */
  rateLimit?: Decision | undefined
  [field: string]: unknown
}

/** The adapter that Nest's HTTP platform needs, in the parts that a guard uses. */
export interface Platform extends Replier<HttpRequest, object> {
  readonly framework: Framework<HttpRequest>
  /** Readies a request for the gate, and returns the decision of any middleware before the guard. */
  begin(request: HttpRequest, response: object): Decision | undefined
}

const EXPRESS = {
  ...onExpress,
  framework: express,
  begin: (_: HttpRequest, { locals }: { locals: HttpRequest }) => locals.rateLimit,
} as unknown as Platform

const FASTIFY = {
  ...onFastify,
  framework: fastify,
  begin(request: HttpRequest, reply: object) {
    request.reply = reply
    return request.rateLimit
  },
} as unknown as Platform

export function platformOf(request: HttpRequest): Platform {
  if (request.app && request.res) return EXPRESS
  if (request.raw) return FASTIFY
  throw new TypeError(
    'slidegate: RateLimitModule needs @nestjs/platform-express or @nestjs/platform-fastify.',
  )
}

/** The gate is built before the app has a platform, so it reads each request as the one that `find` gives. */
export function frameworkOf(find: (request: HttpRequest) => Platform): Framework<HttpRequest> {
  return {
    method: (request) => find(request).framework.method(request),
    path: (request) => find(request).framework.path(request),
    rewrittenPath: (request) => find(request).framework.rewrittenPath?.(request),
    header: (request, name) => find(request).framework.header(request, name),
    peer: (request) => find(request).framework.peer(request),
    proxy: (request) => find(request).framework.proxy(request),
    hasLeft: (request) => find(request).framework.hasLeft(request),
  }
}
