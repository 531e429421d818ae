import type { Awaitable } from '../../internal/src/awaitable.js'
import { abortable } from './abort.js'
import { parseHttpUrl } from './http-url.js'
import { type RequestHeaders, readHeaders } from './request-headers.js'

/** The signature of the global `fetch`. */
export type Fetch = (input: string | URL | Request, init?: RequestInit) => Promise<Response>

/** What the user asked for, in a form that can be sent more than once. */
export interface Call {
  url: string
  init: RequestInit & { method: string; headers: RequestHeaders; signal?: AbortSignal }
}

/** A call with its URL parsed. The queue keeps the text alone, which is smaller. */
export type ParsedCall = Omit<Call, 'url'> & { url: URL }

type Body = RequestInit['body']

const USUAL_METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE']
const USUAL_OPTIONS = ['method', 'headers', 'body', 'signal']

/**
 * Takes its copy of everything before it returns, as `fetch` does: the caller may reuse a buffer. A call that
 * can never be sent throws here, and is not mistaken for a network error and retried.
 */
export function readCall(input: string | URL | Request, init: RequestInit = {}): Awaitable<ParsedCall> {
  const source = input instanceof Request ? input : undefined
  const signal = (init.signal === undefined ? source?.signal : init.signal) ?? undefined
  signal?.throwIfAborted()
  const copy = source?.body ? undefined : copyOf(init.body)
  const { method = 'GET' } = init

  // A Request costs more than all the rest of a call's way through the client, and the usual call needs none.
  const url = source ? undefined : parseHttpUrl(input as string | URL)
  const isUsual =
    (copy !== undefined || (init.body ?? null) === null) &&
    USUAL_METHODS.includes(method) &&
    Object.keys(init).every((option) => USUAL_OPTIONS.includes(option))
  if (isUsual && url && !url.username && !url.password)
    return { url, init: initOf(method, init.headers, copy, signal) }

  const request = new Request(input, { ...init, body: copy === undefined ? init.body : null, signal: null })
  const callWith = (body: Body): ParsedCall => ({
    url: new URL(request.url),
    init: {
      ...(source && modesOf(source)),
      ...init,
      ...initOf(request.method, request.headers, body, signal),
    },
  })
  if (request.body === null) return callWith(copy)
  if (isStream(init.body)) return callWith(request.body)
  return abortable(request.arrayBuffer(), signal).then(callWith)
}

function initOf(
  method: string,
  headers: HeadersInit | undefined,
  body: Body,
  signal: AbortSignal | undefined,
) {
  if (body !== undefined && (method === 'GET' || method === 'HEAD')) {
    throw new TypeError(`slidegate: a ${method} cannot have a body.`)
  }
  return { method, headers: readHeaders(headers), body, signal }
}

export function isReplayable(call: Call): boolean {
  return !(call.init.body instanceof ReadableStream)
}

/** Turns a form into bytes, since `fetch` would give it another boundary on each attempt. */
export async function encodeForm({ init }: Call): Promise<void> {
  const encoded = new Response(init.body)
  init.headers['content-type'] ??= encoded.headers.get('content-type') as string
  init.body = await encoded.arrayBuffer()
}

/** Undefined if there is no body, or it cannot be copied at once. */
function copyOf(body: Body): Body {
  if (body === undefined || typeof body === 'string' || body instanceof Blob) return body
  if (body instanceof URLSearchParams) return new URLSearchParams(body)
  if (body instanceof ArrayBuffer) return body.slice(0)
  if (ArrayBuffer.isView(body)) return body.buffer.slice(body.byteOffset, body.byteOffset + body.byteLength)
  if (!(body instanceof FormData)) return undefined
  const form = new FormData()
  for (const [name, value] of body) form.append(name, value)
  return form
}

function isStream(body: Body): boolean {
  return body instanceof ReadableStream || Symbol.asyncIterator in Object(body)
}

function modesOf(request: Request): RequestInit {
  const { cache, credentials, integrity, keepalive, mode, redirect, referrer, referrerPolicy } = request
  return { cache, credentials, integrity, keepalive, mode, redirect, referrer, referrerPolicy }
}
