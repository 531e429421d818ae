import type { FastifyReply } from 'fastify'
import type { Outcome, Refusal } from 'slidegate'
import { followToEnd, onCall, writeHeaders } from '../../internal/src/node-outcome.js'
import { isResponse } from '../../internal/src/web-response.js'
import type { RequestWithReply } from './framework.js'

/** Applies all of an outcome but its refusal or error. */
export function record(outcome: Outcome, request: RequestWithReply, reply: FastifyReply): void {
  // A handler has settled when it sends, though a stream that nobody reads never calls `end`.
  if (outcome.hold) onCall(reply, 'send', followToEnd(reply.raw, outcome.hold, request.raw))
  if (outcome.decision) request.rateLimit = outcome.decision
  // On Node's response, where a handler that hijacks the reply keeps them too.
  writeHeaders(reply.raw, outcome)
}

export function send(reply: FastifyReply, { status, contentType, body }: Refusal): void {
  reply.code(status).header('Content-Type', contentType)
  // With no serializer, Fastify would add a charset to the style's type.
  reply.serializer(serialize).send(body)
}

/** If an `onSend` hook fails, the error handler's object comes here too. */
function serialize(payload: unknown): string {
  return typeof payload === 'string' ? payload : JSON.stringify(payload)
}

/** Calls `onRefused`, and says whether it answered. With an async `onSend` hook, `reply.sent` is true only later. */
export async function answers(reply: FastifyReply, { status, onRefused }: Refusal): Promise<boolean> {
  let begun = false
  onCall(reply, 'send', () => {
    begun = true
  })

  const { statusCode } = reply
  reply.code(status)
  try {
    const answer = await onRefused?.()
    if (isResponse(answer)) reply.send(answer)
  } catch (error) {
    reply.code(statusCode)
    throw error
  }
  return begun || reply.sent || reply.raw.headersSent
}
