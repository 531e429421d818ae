import type { NextFunction, Request, RequestHandler, Response } from 'express'
import { type Admin, type Caller, createGate, type Decision, type RateLimitOptions } from 'slidegate'
import { applyWith } from '../../internal/src/node-outcome.js'
import { wrongAdapter } from '../../internal/src/wrong-adapter.js'
import { express } from './framework.js'
import { replier } from './outcome.js'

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

const apply = applyWith(replier)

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
    apply(gate.check(req, res.locals.rateLimit), req, res, next)
  }
  return Object.assign(middleware, gate.admin) as RateLimitMiddleware
}
