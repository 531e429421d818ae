/** The options that the middleware and `createLimiter` share. */
export const ENGINE_OPTIONS = ['store', 'onStoreFailure', 'storeTimeout', 'onEvent', 'logger', 'clock']

/** The further options that the two share, which a pacer such as `paybotWebhooks` has no use for. */
const SUBJECT_OPTIONS = ['ipv6Prefix', 'controls', 'activity', 'lookup']

/** The options of `rateLimit`, apart from its rules. */
export const MIDDLEWARE_OPTIONS = [
  ...['identify', 'trustProxy', 'proxyHeader', 'clientIp', 'exemptIps'],
  ...['maxWait', 'maxQueue', 'preflight'],
  ...['style', 'ietfHeaders', 'onRefused'],
  ...SUBJECT_OPTIONS,
  ...ENGINE_OPTIONS,
]

/** The fields of a rule that only a middleware takes, as they are about a request or its response. */
const REQUEST_FIELDS = ['cost', 'refundWhen', 'match', 'except', 'skip', 'maxHold', 'headers'] as const

/** The fields of a rule that both fronts take. */
export const LIMITER_RULE_FIELDS = [
  ...(['name', 'title', 'unit', 'limit', 'window', 'period', 'timeZone', 'concurrency'] as const),
  ...(['plans', 'blockFor', 'warnAt', 'shadow', 'prefetch', 'by'] as const),
]

export const RULE_FIELDS = [...LIMITER_RULE_FIELDS, ...REQUEST_FIELDS]

/** Those that do not go with `concurrency`. */
export const WINDOW_FIELDS = [
  ...(['limit', 'window', 'period', 'timeZone', 'cost'] as const),
  ...(['refundWhen', 'blockFor', 'warnAt', 'prefetch'] as const),
]

/** The options of `createLimiter`, with those of an inline rule. */
export const LIMITER_OPTIONS = [
  'rules',
  ...LIMITER_RULE_FIELDS,
  'maxQueue',
  ...SUBJECT_OPTIONS,
  ...ENGINE_OPTIONS,
]
