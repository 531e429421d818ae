import type { FastifyReply, FastifyRequest } from 'fastify'
import { type Admin, type Caller, createGate, type Decision, type RateLimitOptions } from 'slidegate'
import { applyWith } from '../../internal/src/node-outcome.js'
import { wrongAdapter } from '../../internal/src/wrong-adapter.js'
import { fastify, type RequestWithReply } from './framework.js'
import { replier } from './outcome.js'

export type { RequestWithReply }

declare module 'fastify' {
  interface FastifyRequest {
    /** The tightest decision on this request, if any rule applied to it. */
    rateLimit?: Decision
  }
}

type Done = (error?: Error) => void

/** Not one of Fastify's hook types, which would each fit only one kind of hook, server and route. */
export interface RateLimitHook extends Admin {
  (request: Pick<FastifyRequest, 'originalUrl'>, reply: Pick<FastifyReply, 'sent'>, done: Done): void
}

const apply = applyWith(replier)

/**
 * Rate limiting for Fastify 5, as an `onRequest`, `preValidation` or `preHandler` hook.
 * @example app.addHook('onRequest', rateLimit({ limit: 100, window: '1m' }))
 */
export function rateLimit<Who extends Caller = Caller>(
  options: RateLimitOptions<RequestWithReply, Who>,
): RateLimitHook {
  // `app.register(rateLimit, options)` passes the app first, and would not catch a thrown error.
  if ('addHook' in Object(options)) return Promise.reject(wrongAdapter('fastify', options)) as never
  const gate = createGate(fastify, options)

  function hook(request: RequestWithReply, reply: FastifyReply, done: Done): void {
    if (typeof done !== 'function') throw misuse(request, reply)
    if (!reply?.hijack) return void done(misuse(request, reply))
    request.reply = reply
    apply(gate.check(request, request.rateLimit), request, reply, done)
  }
  return Object.assign(hook, gate.admin) as RateLimitHook
}

function misuse(request: unknown, reply: Partial<FastifyReply> | undefined): Error {
  return reply?.hijack
    ? new TypeError('slidegate: add the limiter as an onRequest, preValidation or preHandler hook.')
    : wrongAdapter('fastify', request)
}
