import type { ExecutionContext } from '@nestjs/common'
import type { ModulesContainer } from '@nestjs/core'
import { createGate, type Framework, type Gate, type Outcome, type RateLimitOptions } from 'slidegate'
import { isRecord } from '../../internal/src/check.js'
import { MIDDLEWARE_OPTIONS } from '../../internal/src/option-names.js'
import { RateLimitException } from './exception.js'
import type { Check } from './guards.js'
import { eitherPlatform, type HttpRequest, platformOf } from './platform.js'
import { type Declared, type Route, scanRoutes } from './routes.js'

type Options = Partial<RateLimitOptions<HttpRequest>>

const ROUTE = Symbol('slidegate route')
type Routed = HttpRequest & { [ROUTE]?: Route }

/** One gate for the module's rules and the decorators', so that a request is charged to all or none. */
export function createLimiter(options: Options, modules: ModulesContainer) {
  const { declared, strays, routeOf } = scanRoutes(modules)
  const covers = ({ [ROUTE]: route }: Routed, rule: string) =>
    declared.has(rule) ? route?.own.has(rule) === true : route?.shared !== false
  const gate = gateWith([...declared.values()], { ...eitherPlatform, covers }, options)

  const { logger = console } = options
  if (logger && strays.length > 0)
    logger.warn(
      `slidegate: @RateLimit on ${strays.join(', ')} limits nothing, as it covers only HTTP routes. Use createLimiter there.`,
    )

  const check: Check = (context, place) => {
    if (context.getType() !== 'http') return true
    const route = routeOf(context.getClass(), context.getHandler())
    if (route.place !== place) return true

    const request: Routed = context.getArgByIndex(0)
    request[ROUTE] = route
    const outcome = gate.check(request, platformOf(request).begin(request, context.getArgByIndex(1)))
    return outcome instanceof Promise
      ? outcome.then((outcome) => apply(outcome, context))
      : apply(outcome, context)
  }
  return { check, admin: gate.admin }
}

function gateWith(
  declared: Declared[],
  framework: Framework<HttpRequest>,
  options: Options,
): Gate<HttpRequest> {
  if (declared.length === 0 || !isRecord(options as unknown))
    return createGate(framework, options as RateLimitOptions<HttpRequest>)

  const { rules = [], ...rest } = options
  const entries = Object.entries(rest).filter(([, value]) => value !== undefined)
  const inline = entries.filter(([name]) => !options.rules && !MIDDLEWARE_OPTIONS.includes(name))
  const settings = Object.fromEntries(entries.filter((entry) => !inline.includes(entry)))
  const name = options.store ? undefined : 'default'
  const shared = inline.length > 0 ? [{ name, ...Object.fromEntries(inline) }] : rules
  try {
    const all = Array.isArray(shared) ? [...shared, ...declared.map(({ rule }) => rule)] : shared
    return createGate(framework, { ...settings, rules: all } as RateLimitOptions<HttpRequest>)
  } catch (error) {
    // An error names a rule by its place in the list, which the app never wrote.
    if (error instanceof Error)
      error.message = error.message.replace(/rules\[(\d+)\](\.?)/, (written, i, dot) => {
        const { source } = declared[i - shared.length] ?? {}
        if (source) return dot ? `in @RateLimit on ${source}, ` : `@RateLimit on ${source}`
        return inline.length === 0 ? written : dot ? '' : 'the options of RateLimitModule'
      })
    throw error
  }
}

function apply(outcome: Outcome | undefined, context: ExecutionContext): boolean | Promise<boolean> {
  if (!outcome) return true
  if (outcome.left) return stop()
  const [request, response] = context.getArgs<[HttpRequest, object]>()
  const platform = platformOf(request)
  const { decision, refusal, error } = outcome
  platform.record(outcome, request, response)
  if (decision) request.rateLimit = decision

  if (refusal && decision) {
    const refuse = () => Promise.reject(new RateLimitException(decision, refusal))
    if (!refusal.onRefused) return refuse()
    return platform.answers(response, refusal).then((answered) => (answered ? stop() : refuse()))
  }
  if (error) throw error
  return true
}

/** Nest answers for any guard that refuses or throws. For a request that needs no answer, the guard never settles. */
function stop(): Promise<never> {
  return new Promise(() => {})
}
