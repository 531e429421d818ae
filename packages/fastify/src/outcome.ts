// Fastify's `Replier`, which slidegate/nest uses too.

import type { FastifyReply } from 'fastify'
import { headersOf, type Outcome, type Refusal } from 'slidegate'
import { folded } from '../../internal/src/header-names.js'
import { followToEnd, onCall, watchStatus } from '../../internal/src/node-outcome.js'
import { isResponse } from '../../internal/src/web-response.js'
import type { RequestWithReply } from './framework.js'

export const replier = { record, send, answers }

function record(outcome: Outcome, request: RequestWithReply, reply: FastifyReply): void {
  const { hold, decision, outdated, headers } = outcome
  // A handler has ended when it sends, though a stream that nobody reads never calls `end`.
  if (hold) onCall(reply, 'send', followToEnd(reply.raw, hold, request.raw))
  if (decision) request.rateLimit = decision
  for (const name in outdated) reply.removeHeader(name)
  for (const name in headers) reply.header(folded(name), headers[name])
  if (!(OURS in reply.hijack)) keepThroughHijack(Object.getPrototypeOf(reply))
}

/** Marks a `hijack` that has been wrapped. */
const OURS = Symbol('slidegate')

/**
 * Fastify does not write a hijacked reply's headers, so ours move to Node's response.
 * Setting them there for every request would make Node merge two sets of headers each time.
 */
function keepThroughHijack(replies: FastifyReply): void {
  const { hijack } = replies
  // This one reply may have a `hijack` of its own.
  if (OURS in hijack) return
  replies.hijack = function (this: FastifyReply) {
    for (const name in headersOf(this.request.rateLimit)) {
      const value = this.getHeader(name)
      if (value !== undefined && !this.raw.headersSent) this.raw.setHeader(name, value)
    }
    return hijack.call(this)
  }
  Object.assign(replies.hijack, { [OURS]: true })
}

function send(reply: FastifyReply, { status, contentType, body }: Refusal): void {
  reply.code(status).header('Content-Type', contentType)
  // With no serializer, Fastify would add a charset to the style's type.
  reply.serializer(serialize).send(body)
}

/** If an `onSend` hook fails, the error handler's object comes here too. */
function serialize(payload: unknown): string {
  return typeof payload === 'string' ? payload : JSON.stringify(payload)
}

/** With an async `onSend` hook, `reply.sent` is true only later. */
async function answers(reply: FastifyReply, { status, onRefused }: Refusal): Promise<boolean> {
  let begun = false
  let threw = false
  onCall(reply, 'send', () => {
    begun = true
    if (!threw) reply.code(reply.statusCode)
  })

  // `reply.code` waits until something is sent: it cannot be undone, and `redirect` would send its status for a 302.
  const { raw, statusCode } = reply
  raw.statusCode = status
  const choseStatus = watchStatus(raw)
  try {
    const answer = await onRefused?.()
    if (isResponse(answer)) reply.send(answer)
  } catch (error) {
    threw = true
    if (!choseStatus()) raw.statusCode = statusCode
    throw error
  }
  return begun || reply.sent || raw.headersSent
}
