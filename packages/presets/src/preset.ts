import type { Caller, MiddlewareOptions, Patterns, RateLimitOptions, RateLimitRequest, Rule } from 'slidegate'
import { type Awaitable, andThen } from '../../internal/src/awaitable.js'
import { checkKeys, invalid, invalidResult, isRecord } from '../../internal/src/check.js'
import { digest } from '../../internal/src/digest.js'
import { MIDDLEWARE_OPTIONS } from '../../internal/src/option-names.js'

/** What the app knows of a key that it issued. Without an `id`, a digest of the key serves as one. */
export type KeyDetails = Partial<Caller>

type RuleChanges<Native> = Partial<Omit<Rule<Native>, 'name'>>

export interface PresetOptions<Native, RuleName extends string>
  extends Omit<MiddlewareOptions<Native>, 'identify'> {
  /**
   * Returns `true` or the details of a key that the app issued, and a falsy value for any other.
   * A request with no such key counts by IP, and goes on to the app for its 401.
   */
  verifyKey(
    apiKey: string,
    request: RateLimitRequest<Native>,
  ): Awaitable<KeyDetails | boolean | null | undefined>
  /**
   * Further rules, after the preset's own.
   * @default none
   */
  rules?: readonly Rule<Native>[] | undefined
  /**
   * Goes before each of the preset's paths.
   * @default none
   * @example '/api'
   */
  basePath?: string | undefined
  /**
   * Changes to the preset's rules, by name. `plans` and `skip` add to the rule's own, and a `period` replaces its window.
   * @default none
   * @example { api: { limit: 50, window: '10s' } }
   */
  overrides?: { readonly [Name in RuleName]?: RuleChanges<Native> } | undefined
}

/** What sets one API apart. */
export interface Api<Native> {
  name: string
  /** The options that only this preset takes. */
  options: readonly string[]
  keyOf(request: RateLimitRequest<Native>): string | undefined
  style: MiddlewareOptions<Native>['style']
  rules: readonly Rule<Native>[]
}

const OPTIONS = [
  'verifyKey',
  'rules',
  'basePath',
  'overrides',
  ...MIDDLEWARE_OPTIONS.filter((name) => name !== 'identify'),
]
const DETAILS = ['id', 'plan', 'pool', 'limits', 'billingDay']

export function toOptions<Native>(
  api: Api<Native>,
  options: PresetOptions<Native, string>,
): RateLimitOptions<Native> {
  const {
    verifyKey,
    rules = [],
    basePath = '',
    overrides = {},
    style = api.style,
    ...passedThrough
  } = options
  if (typeof verifyKey !== 'function') {
    throw invalid('verifyKey', verifyKey, 'Pass a function that says whether the app issued an API key')
  }
  if ('identify' in options)
    throw invalid('identify', options.identify, 'A preset identifies callers by verifyKey')
  checkKeys(`the options of ${api.name}`, options, [...api.options, ...OPTIONS])
  if (!Array.isArray(rules)) throw invalid('rules', rules, 'Pass a list of rules')
  if (typeof basePath !== 'string' || !/^(\/[^\s*]*)?$/.test(basePath.trim())) {
    throw invalid('basePath', basePath, "Use a path such as '/api'")
  }
  checkKeys(
    'overrides',
    overrides,
    api.rules.map(({ name }) => name),
  )
  const prefix = basePath.trim().replace(/\/$/, '')

  function identify(request: RateLimitRequest<Native>): Awaitable<Caller | undefined> {
    const key = api.keyOf(request)
    if (!key) return undefined
    return andThen(verifyKey(key, request), (result) => toCaller(key, result))
  }

  const own = api.rules.map((rule) => overridden(prefixed(rule, prefix), overrides[rule.name]))
  return { ...passedThrough, identify, style, rules: [...own, ...rules] }
}

/** Anything unexpected is an error: `{ valid: false }`, or a query's empty list of rows, must not pass for a key. */
function toCaller(key: string, result: unknown): Caller | undefined {
  if (!result) return undefined
  if (result === true) return { id: digest(key) }
  const isPlain = Object.getPrototypeOf(Object.getPrototypeOf(result) ?? Object.prototype) === null
  if (!isPlain || Object.keys(result).some((field) => !DETAILS.includes(field))) {
    throw invalidResult(
      'verifyKey',
      result,
      'Return true or a plain { id?, plan?, pool?, limits?, billingDay? } for a valid key, and else false',
    )
  }
  const details = result as KeyDetails
  return { ...details, id: details.id ?? digest(key) }
}

function prefixed<Native>(rule: Rule<Native>, prefix: string): Rule<Native> {
  const under = (patterns: Patterns | undefined) =>
    patterns && [patterns].flat().map((pattern) => pattern.replace('/', () => `${prefix}/`))
  return { ...rule, match: under(rule.match), except: under(rule.except) }
}

function overridden<Native>(rule: Rule<Native>, changes: RuleChanges<Native> | undefined): Rule<Native> {
  if (changes === undefined) return rule
  if (!isRecord(changes as unknown)) {
    throw invalid(
      `overrides.${rule.name}`,
      changes,
      "Pass the rule's fields to change, such as { limit: 50 }",
    )
  }
  const merged: Rule<Native> = {
    ...rule,
    ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)),
  }
  if (changes.period !== undefined) merged.window = changes.window
  const { skip: ours } = rule
  const { skip: theirs } = changes
  if (rule.plans && typeof changes.plans === 'object') merged.plans = { ...rule.plans, ...changes.plans }
  if (ours && typeof theirs === 'function')
    merged.skip = (request, caller) => ours(request, caller) || theirs(request, caller)
  return merged
}
