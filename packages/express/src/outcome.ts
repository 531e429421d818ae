// Express's `Replier`, which slidegate/nest uses too.

import type { Request, Response } from 'express'
import type { Outcome, Refusal } from 'slidegate'
import { followToEnd, onCall, watchStatus, writeHeaders } from '../../internal/src/node-outcome.js'

export const replier = { record, send, answers }

function record(outcome: Outcome, req: Request, res: Response): void {
  if (outcome.hold) followToEnd(res, outcome.hold, req)
  if (outcome.decision) res.locals.rateLimit = outcome.decision
  writeHeaders(res, outcome)
}

function send(res: Response, { status, contentType, body }: Refusal): void {
  res.statusCode = status
  res.setHeader('Content-Type', contentType)
  res.end(body)
}

/** A view, a file or a stream is sent only after it has returned. */
async function answers(res: Response, { status, onRefused }: Refusal): Promise<boolean> {
  let begun = false
  function begin(): void {
    begun = true
  }
  res.once('pipe', begin)
  onCall(res, 'render', begin)
  onCall(res, 'sendFile', begin)

  const { statusCode } = res
  res.statusCode = status
  const choseStatus = watchStatus(res)
  try {
    await onRefused?.()
  } catch (error) {
    if (!choseStatus()) res.statusCode = statusCode
    throw error
  }
  return begun || res.headersSent
}
