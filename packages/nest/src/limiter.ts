import type { ModulesContainer } from '@nestjs/core'
import {
  createGate,
  type Decision,
  type Framework,
  type Gate,
  type Outcome,
  type RateLimitOptions,
} from 'slidegate'
import { isRecord } from '../../internal/src/check.js'
import { MIDDLEWARE_OPTIONS } from '../../internal/src/option-names.js'
import { RateLimitException } from './exception.js'
import type { Check } from './guards.js'
import { frameworkOf, type HttpRequest, type Platform, platformOf } from './platform.js'
import { type Declared, type Route, scanRoutes } from './routes.js'

type Options = Partial<RateLimitOptions<HttpRequest>>

/** One gate for the module's rules and the decorators', so that a request is charged to all or none. */
export function createLimiter(options: Options, modules: ModulesContainer) {
  const { declared, strays, routeOf } = scanRoutes(modules)
  let platform: Platform | undefined
  /** Of the request that is being checked. */
  let route: Route | undefined
  const framework = frameworkOf((request) => platform ?? platformOf(request))
  if (declared.size > 0)
    framework.covers = (_, rule) => (declared.has(rule) ? route?.own.has(rule) : route?.shared) === true
  const gate = gateWith([...declared.values()], framework, options)

  const { logger = console } = options
  if (logger && strays.length > 0)
    logger.warn(
      `slidegate: @RateLimit on ${strays.join(', ')} limits nothing, as it covers only HTTP routes. Use createLimiter there.`,
    )

  const check: Check = (context, place) => {
    if (context.getType() !== 'http') return true
    route = routeOf(context.getClass(), context.getHandler())
    if (route.place !== place || (!route.shared && route.own.size === 0)) return true

    const [request, response] = context.getArgs<[HttpRequest, object]>()
    platform ??= platformOf(request)
    const outcome = gate.check(request, platform.begin(request, response))
    const conclude = apply.bind(undefined, platform, request, response)
    return outcome instanceof Promise ? outcome.then(conclude) : conclude(outcome)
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

function apply(
  platform: Platform,
  request: HttpRequest,
  response: object,
  outcome: Outcome | undefined,
): boolean | Promise<boolean> {
  if (!outcome) return true
  if (outcome.left) return stop()
  const { decision, refusal, error } = outcome
  platform.record(outcome, request, response)
  if (decision) request.rateLimit = decision

  if (refusal) {
    const refuse = () => Promise.reject(new RateLimitException(decision as Decision, refusal))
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
