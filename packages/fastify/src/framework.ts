import type { FastifyReply, FastifyRequest } from 'fastify'
import type { Decision, Framework } from 'slidegate'
import { hasHungUp } from '../../internal/src/node-request.js'
import { proxyOf } from './trust.js'

/** Fastify's request, on which the limiter also puts the reply, for `onRefused` to answer through. */
export type RequestWithReply = FastifyRequest & { reply: FastifyReply; rateLimit?: Decision }

/** The scheme and host of a full URL. Older routers read on to the first slash, and take any first character for one. */
const ORIGIN = /^https?:\/\/[^/?#]*\/?/i
const LOOSE_ORIGIN = /^(?:https?:\/\/[^/]*\/|.)/i

const END_OF_PATH = /[?#]/
const END_WITH_SEMICOLON = /[?#;]/

export const fastify: Framework<RequestWithReply> = {
  method: ({ raw }) => raw.method as string,
  path: (request) => pathOf(request, originalUrlOf(request), ORIGIN),
  rewrittenPath(request) {
    const { url } = request
    return url === originalUrlOf(request) && url[0] === '/' ? undefined : pathOf(request, url, LOOSE_ORIGIN)
  },
  header: ({ raw }, name) => raw.headers[name]?.toString(),
  peer: ({ raw }) => raw.socket?.remoteAddress,
  proxy: proxyOf,
  // `usage` may be given a request that no hook has seen.
  hasLeft: ({ raw, reply }) => reply?.sent || hasHungUp(raw),
}

/** As it was before `rewriteUrl`. The Fastify of early NestJS 10 does not keep that. */
const originalUrlOf = (request: FastifyRequest) => request.originalUrl ?? request.url

/** Fastify routes by a path that it does not keep. */
function pathOf(request: FastifyRequest, url: string, origin: RegExp): string {
  const target = url[0] === '/' ? url : url.replace(origin, '/')
  let end = target.search(END_WITH_SEMICOLON)
  if (end >= 0 && target[end] === ';' && !endsAtSemicolon(request)) end = target.search(END_OF_PATH)
  return end < 0 ? target : target.slice(0, end)
}

interface RouterOptions {
  useSemicolonDelimiter?: boolean
  routerOptions?: RouterOptions
}

function endsAtSemicolon({ server }: FastifyRequest): boolean {
  const config = server.initialConfig as RouterOptions
  return Boolean(config.routerOptions?.useSemicolonDelimiter || config.useSemicolonDelimiter)
}
