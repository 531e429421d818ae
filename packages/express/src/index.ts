import type { NextFunction, Request, RequestHandler, Response } from 'express'
import {
  type Admin,
  type Caller,
  createGate,
  type Decision,
  followResponse,
  type Hold,
  type Outcome,
  type RateLimitOptions,
} from 'slidegate'
import { wrongAdapter } from '../../internal/src/wrong-adapter.js'
import { express } from './framework.js'
import { refuse } from './refusal.js'

declare global {
  namespace Express {
    interface Locals {
      /** The tightest decision on this request, if any rule applied to it. */
      rateLimit?: Decision
    }
  }
}

/** Not a `RequestHandler`, from which the handlers beside it would take their types in place of the route's. */
export interface RateLimitMiddleware extends Admin {
  (req: Pick<Request, 'app' | 'path'>, res: Pick<Response, 'locals'>, next: NextFunction): void
}

/**
 * Rate limiting for Express 4 and 5.
 * @example app.use(rateLimit({ limit: 100, window: '1m' }))
 */
export function rateLimit<Who extends Caller = Caller>(
  options: RateLimitOptions<Request, Who>,
): RateLimitMiddleware {
  const gate = createGate(express, options)
  const middleware: RequestHandler = (req, res, next) => {
    if (typeof next !== 'function' || !req.app) throw wrongAdapter('express', req)
    const outcome = gate.check(req, res.locals.rateLimit)
    // Express 4 would hang on a rejected promise.
    if (outcome instanceof Promise) outcome.then((outcome) => apply(outcome, res, next)).catch(next)
    else apply(outcome, res, next)
  }
  return Object.assign(middleware, gate.admin) as RateLimitMiddleware
}

function apply(outcome: Outcome | undefined, res: Response, next: NextFunction): void {
  if (!outcome) return void next()
  const { decision, headers, refusal, hold } = outcome
  if (outcome.left) return

  if (hold) releaseOnEnd(res, hold)
  if (decision) res.locals.rateLimit = decision
  if (!res.headersSent) {
    for (const name in outcome.outdated) res.removeHeader(name)
    for (const name in headers) res.setHeader(name, headers[name] as string)
  }
  if (refusal) refuse(res, refusal, next)
  else next(outcome.error)
}

/** Express has no promise of its handler. The work is over when it calls `end`, client or no client. */
function releaseOnEnd(res: Response, hold: Hold): void {
  followResponse(res, hold)
  const { end } = res
  res.end = (...args: unknown[]) => {
    hold.release()
    return Reflect.apply(end, res, args)
  }
}
