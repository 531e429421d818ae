import { createLimiter, type EngineOptions, type Limiter } from 'slidegate'
import { checkKeys } from '../../internal/src/check.js'
import { LONGEST_MS } from '../../internal/src/duration.js'
import { ENGINE_OPTIONS } from '../../internal/src/option-names.js'

export interface RateLimitStorageOptions extends EngineOptions {
  /**
   * The start of each rule's name in events and store keys, as in `better-auth-10s`.
   * Apps that share a store and a name share their counts.
   * @default 'better-auth'
   */
  name?: string | undefined
}

/** Better Auth's `rateLimit.customStorage`. Its times are in seconds. */
export interface RateLimitStorage {
  consume(
    key: string,
    rule: { window?: number | undefined; max?: number | undefined },
  ): Promise<{ allowed: boolean; retryAfter: number | null }>
  /** Throws. Only a Better Auth that is too old calls it. */
  get(): never
  /** Throws, as `get` does. The types of Better Auth 1.6 ask for both. */
  set(): never
}

const BETTER_AUTHS_DEFAULT_WINDOW = 10

/**
 * Counts Better Auth's own rules in an exact sliding window, on any store. It needs Better Auth 1.6.17 or later.
 * @example betterAuth({ rateLimit: { customStorage: rateLimitStorage({ store }) } })
 */
export function rateLimitStorage(options: RateLimitStorageOptions = {}): RateLimitStorage {
  checkKeys('the options of rateLimitStorage', options, ['name', ...ENGINE_OPTIONS])
  const { name = 'better-auth' } = options
  // Cluster workers make these limiters in any order, and match them by name.
  const nameFor = (window: number) => `${name}-${window}s`
  const byWindow = new Map<number, Limiter>()

  function limiterFor(window: number): Limiter {
    // Each call brings its own limit, so a key keeps its count when a custom rule changes `max`.
    const limiter =
      byWindow.get(window) ??
      createLimiter({ ...options, name: nameFor(window), limit: 0, window: `${window}s` })
    byWindow.set(window, limiter)
    return limiter
  }
  // Now, so that a bad option throws as the app starts.
  limiterFor(BETTER_AUTHS_DEFAULT_WINDOW)

  return {
    // Better Auth checks no rule, so odd numbers mean here what they do in its memory storage.
    async consume(key, rule) {
      const windowMs = Math.min((rule.window ?? BETTER_AUTHS_DEFAULT_WINDOW) * 1000, LONGEST_MS)
      const max = Math.max(Math.ceil(rule.max ?? Number.POSITIVE_INFINITY), 0)
      if (!(windowMs > 0 && Number.isSafeInteger(max))) return { allowed: true, retryAfter: null }

      const window = Math.max(Math.round(windowMs), 1) / 1000
      const { allowed, retryAfterMs } = await limiterFor(window).consume({
        id: key,
        limits: { [nameFor(window)]: max },
      })
      // Under a max of 0 no wait is long enough, but Better Auth must send a number.
      const waitMs = Number.isFinite(retryAfterMs) ? retryAfterMs : windowMs
      return { allowed, retryAfter: allowed ? null : Math.ceil(waitMs / 1000) }
    },
    get: tooOld,
    set: tooOld,
  }
}

function tooOld(): never {
  throw new Error('slidegate: rateLimitStorage needs Better Auth 1.6.17 or later. Upgrade better-auth.')
}
