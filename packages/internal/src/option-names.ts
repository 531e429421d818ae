/** The options that the middleware and `createLimiter` share. */
export const ENGINE_OPTIONS = ['store', 'onStoreFailure', 'storeTimeout', 'onEvent', 'logger', 'clock']

/** The options of `rateLimit`, apart from its rules. */
export const MIDDLEWARE_OPTIONS = [
  ...[
    'identify',
    'trustProxy',
    'proxyHeader',
    'maxWait',
    'maxQueue',
    'clientIp',
    'ipv6Prefix',
    'exemptIps',
    'preflight',
    'controls',
  ],
  ...['style', 'ietfHeaders', 'onRefused'],
  ...ENGINE_OPTIONS,
]
