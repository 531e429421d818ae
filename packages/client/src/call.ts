import { abortable, follow } from './abort.js'

/** The signature of the global `fetch`. */
export type Fetch = (input: string | URL | Request, init?: RequestInit) => Promise<Response>

/** What the user asked for, in a form that can be sent more than once. */
export interface Call {
  url: URL
  init: RequestInit & { method: string; headers: Headers; signal?: AbortSignal }
}

/** Takes its copy of everything before the first `await`, as `fetch` does: the caller may reuse a buffer. */
export async function readCall(input: string | URL | Request, init: RequestInit = {}): Promise<Call> {
  const source = input instanceof Request ? input : undefined
  const userSignal = init.signal === undefined ? source?.signal : init.signal
  const signal = userSignal ? follow(userSignal) : undefined
  signal?.throwIfAborted()

  // A call that can never be sent throws here, and is not mistaken for a network error and retried.
  const request = new Request(input, { ...init, signal: null })
  const { method, headers } = request
  const body = await abortable(bodyOf(request, init.body), signal)
  return {
    url: new URL(request.url),
    init: { ...(source && modesOf(source)), ...init, method, headers, body, signal },
  }
}

export function isReplayable(call: Call): boolean {
  return !(call.init.body instanceof ReadableStream)
}

async function bodyOf(request: Request, given: RequestInit['body']): Promise<RequestInit['body']> {
  if (typeof given === 'string' || given instanceof Blob) return given
  if (given instanceof ReadableStream || Symbol.asyncIterator in Object(given)) return request.body
  // Bytes rather than the FormData, whose boundary would differ on each attempt.
  return request.body === null ? undefined : request.arrayBuffer()
}

function modesOf(request: Request): RequestInit {
  const { cache, credentials, integrity, keepalive, mode, redirect, referrer, referrerPolicy } = request
  return { cache, credentials, integrity, keepalive, mode, redirect, referrer, referrerPolicy }
}
