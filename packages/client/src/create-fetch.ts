import { type Call, type Fetch, readCall } from './call.js'
import { type FetchOptions, readOptions, type Settings } from './options.js'
import { createPacer } from './pacer.js'
import { type RetryPolicy, sendWithRetries } from './retry.js'

const IDEMPOTENT_METHODS = ['GET', 'HEAD', 'OPTIONS', 'PUT', 'DELETE']

/**
 * A `fetch` that learns each origin's rate limits from its responses, queues calls rather than earn a 429,
 * and retries where that is safe. Make one and share it: it paces only the calls that go through it.
 *
 * @example
 * const api = createFetch()
 * const responses = await Promise.all(ids.map((id) => api(`https://api.example.com/items/${id}`)))
 */
export function createFetch(options: FetchOptions = {}): Fetch {
  return pacedFetch(readOptions(options))
}

/** `adapt` fits a call, and the policy it would get, to one API. */
export function pacedFetch(
  settings: Settings,
  adapt?: (call: Call, policy: RetryPolicy) => RetryPolicy,
): Fetch {
  const pacer = createPacer(settings)
  return async (input, init) => {
    const call = await readCall(input, init ?? undefined)
    const { method, headers } = call.init
    const isIdempotent = IDEMPOTENT_METHODS.includes(method)
    if (settings.idempotencyKey && !isIdempotent) ensureIdempotencyKey(headers)

    const policy = { repeatable: isIdempotent || Boolean(headers.get('idempotency-key')), maxJitterMs: 1000 }
    return sendWithRetries(call, adapt?.(call, policy) ?? policy, pacer, settings)
  }
}

export function ensureIdempotencyKey(headers: Headers): void {
  if (!headers.get('idempotency-key')) headers.set('idempotency-key', crypto.randomUUID())
}
