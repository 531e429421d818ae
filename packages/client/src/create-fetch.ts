import { andThen } from '../../internal/src/awaitable.js'
import { type Fetch, type ParsedCall, readCall } from './call.js'
import { Credentials } from './credential.js'
import { type FetchOptions, readOptions, type Settings } from './options.js'
import type { RequestHeaders } from './request-headers.js'
import { type RetryPolicy, sendWhenCleared } from './retry.js'
import { createScheduler } from './scheduler.js'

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
  adapt?: (call: ParsedCall, policy: RetryPolicy) => RetryPolicy,
): Fetch {
  const credentials = new Credentials(settings.dialects)
  const client = { settings, credentials, scheduler: createScheduler(settings) }

  function send({ url, init }: ParsedCall): Promise<Response> {
    const { method, headers } = init
    const isIdempotent = IDEMPOTENT_METHODS.includes(method)
    if (settings.idempotencyKey && !isIdempotent) ensureIdempotencyKey(headers)
    const usual = { repeatable: isIdempotent || Boolean(headers['idempotency-key']), maxJitterMs: 1000 }
    const policy = adapt?.({ url, init }, usual) ?? usual

    return sendWhenCleared(
      client,
      { url: url.href, init },
      credentials.holdRoute(url, method, headers),
      policy,
    )
  }

  return (input, init) => {
    try {
      return Promise.resolve(andThen(readCall(input, init ?? undefined), send))
    } catch (error) {
      return Promise.reject(error)
    }
  }
}

export function ensureIdempotencyKey(headers: RequestHeaders): void {
  headers['idempotency-key'] ||= crypto.randomUUID()
}
