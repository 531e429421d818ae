import { invalid } from '../../internal/src/check.js'
import type { Fetch } from './call.js'
import { ensureIdempotencyKey, pacedFetch } from './create-fetch.js'
import { parseHttpUrl } from './http-url.js'
import { type FetchOptions, readOptions } from './options.js'

export interface ApiClientOptions extends FetchOptions {
  /** Sent to `baseUrl`'s origin and to no other. Required. */
  apiKey: string
  /** Where the API is. A call's relative path is appended to it. Required. */
  baseUrl: string | URL
}

interface Api {
  keyHeader: string
  keyPrefix: string
  maxJitterMs: number
  /** The POSTs that the API promises to carry out once for each `Idempotency-Key`. */
  idempotentPosts?: RegExp
}

const GETQR: Api = {
  keyHeader: 'authorization',
  keyPrefix: 'Bearer ',
  maxJitterMs: 250,
  idempotentPosts: /\/api\/v1\/qrs\/?$/,
}

const PAYBOT: Api = { keyHeader: 'x-api-key', keyPrefix: '', maxJitterMs: 1000 }

/** `createFetch` for the GetQR API. `POST /api/v1/qrs` is safely repeated after a 5xx or a network error. */
export function getqrFetch(options: ApiClientOptions): Fetch {
  return apiFetch(GETQR, options)
}

/**
 * `createFetch` for the PayBot API. A POST is repeated after a 5xx or a network error only if you gave it an
 * `Idempotency-Key`.
 */
export function paybotFetch(options: ApiClientOptions): Fetch {
  return apiFetch(PAYBOT, options)
}

function apiFetch(api: Api, options: ApiClientOptions): Fetch {
  // Both APIs refuse with a 429 alone, so a 403 that spends the last of the quota is still only a 403.
  const settings = { ...readOptions(options, ['apiKey', 'baseUrl']), mayRefuseWith403: false }
  const key = api.keyPrefix + readApiKey(options.apiKey)
  const base = readBaseUrl(options.baseUrl)

  const send = pacedFetch(settings, ({ url, init: { method, headers } }, policy) => {
    if (url.origin !== base.origin) return policy
    headers[api.keyHeader] = key
    if (method === 'POST') ensureIdempotencyKey(headers)
    const isPromisedSafe = method === 'POST' && api.idempotentPosts?.test(url.pathname) === true
    return { repeatable: policy.repeatable || isPromisedSafe, maxJitterMs: api.maxJitterMs }
  })

  const root = base.origin + base.pathname.replace(/\/$/, '')
  return (input, init) => {
    const isRelative = typeof input === 'string' && !URL.canParse(input)
    return send(isRelative ? `${root}/${input.replace(/^\//, '')}` : input, init)
  }
}

function readApiKey(apiKey: unknown): string {
  if (typeof apiKey !== 'string') {
    throw new TypeError(`slidegate: apiKey is of type ${typeof apiKey}; pass the key as a string.`)
  }
  // Checked here because the error that `Headers` would throw quotes the key.
  if (/^[!-~]+$/.test(apiKey.trim())) return apiKey.trim()
  throw new TypeError('slidegate: apiKey is empty or has a space or non-ASCII text; pass the key alone.')
}

function readBaseUrl(baseUrl: string | URL): URL {
  const url = parseHttpUrl(baseUrl)
  if (url) return url
  throw invalid('baseUrl', baseUrl, "Use a full URL such as 'https://api.example.com'")
}
