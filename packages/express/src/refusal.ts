import type { NextFunction, Response } from 'express'
import type { Refusal } from 'slidegate'

export function refuse(res: Response, refusal: Refusal, next: NextFunction): void {
  if (!refusal.onRefused) return void send(res, refusal)
  answers(res, refusal)
    .then((answered) => answered || send(res, refusal))
    .catch(next)
}

function send(res: Response, { status, contentType, body }: Refusal): void {
  res.statusCode = status
  res.setHeader('Content-Type', contentType)
  res.end(body)
}

/** Calls `onRefused`, and says whether it answered. A view, a file or a stream is sent only after it has returned. */
export async function answers(res: Response, { status, onRefused }: Refusal): Promise<boolean> {
  let begun = false
  res.once('pipe', () => {
    begun = true
  })
  for (const name of ['render', 'sendFile'] as const) {
    const method = res[name]
    res[name] = (...args: unknown[]) => {
      begun = true
      Reflect.apply(method, res, args)
    }
  }

  const { statusCode } = res
  res.statusCode = status
  try {
    await onRefused?.()
  } catch (error) {
    res.statusCode = statusCode
    throw error
  }
  return begun || res.headersSent
}
