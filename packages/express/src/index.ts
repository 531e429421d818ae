import type { NextFunction, Request, RequestHandler, Response } from 'express'
import {
  type Admin,
  type Caller,
  createGate,
  type Decision,
  type Outcome,
  type RateLimitOptions,
} from 'slidegate'
import { wrongAdapter } from '../../internal/src/wrong-adapter.js'
import { express } from './framework.js'
import { answers, record, send } from './outcome.js'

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
    if (outcome instanceof Promise) outcome.then((outcome) => apply(outcome, req, res, next)).catch(next)
    else apply(outcome, req, res, next)
  }
  return Object.assign(middleware, gate.admin) as RateLimitMiddleware
}

function apply(outcome: Outcome | undefined, req: Request, res: Response, next: NextFunction): void {
  if (!outcome) return void next()
  if (outcome.left) return
  record(outcome, req, res)

  const { refusal } = outcome
  if (!refusal) next(outcome.error)
  else if (!refusal.onRefused) send(res, refusal)
  else
    answers(res, refusal)
      .then((answered) => answered || send(res, refusal))
      .catch(next)
}
