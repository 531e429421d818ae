import type { Decision, Framework, Outcome, Refusal } from 'slidegate'
import { express } from '../../express/src/framework.js'
import * as onExpress from '../../express/src/outcome.js'
import { fastify } from '../../fastify/src/framework.js'
import * as onFastify from '../../fastify/src/outcome.js'

/** The HTTP platform's own request: Express's or Fastify's. */
export interface HttpRequest {
  /** The tightest decision on this request, if any rule applied to it. */
  rateLimit?: Decision | undefined
  [field: string]: unknown
}

/** The adapter that Nest's HTTP platform needs, in the parts that a guard uses. */
export interface Platform {
  readonly framework: Framework<HttpRequest>
  /** Readies a request for the gate, and returns the decision of any middleware before the guard. */
  begin(request: HttpRequest, response: object): Decision | undefined
  record(outcome: Outcome, request: HttpRequest, response: object): void
  answers(response: object, refusal: Refusal): Promise<boolean>
  send(response: object, refusal: Refusal): void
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

const of = (request: HttpRequest) => platformOf(request).framework

export const eitherPlatform: Framework<HttpRequest> = {
  method: (request) => of(request).method(request),
  path: (request) => of(request).path(request),
  rewrittenPath: (request) => of(request).rewrittenPath?.(request),
  header: (request, name) => of(request).header(request, name),
  peer: (request) => of(request).peer(request),
  proxy: (request) => of(request).proxy(request),
  hasLeft: (request) => of(request).hasLeft(request),
}
