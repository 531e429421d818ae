import { useEffect, useState } from 'preact/hooks'
import type { Changed, changes } from '../src/changes.js'
import { CALL_HEADER } from '../src/protocol.js'
import type { reads } from '../src/reads.js'
import { type Parameters, toQuery } from './place.js'

export type Read = keyof typeof reads
export type Change = keyof typeof changes
export type Result<Name extends Read> = Awaited<ReturnType<(typeof reads)[Name]>>

const REFRESH_MS = 5000
/** For a span of hours, which is much to read and changes little. */
const SLOW_REFRESH_MS = 30_000
const TIMEOUT_MS = 15_000
const CHANGED = 'slidegate-changed'

/** A change that fails with this may have been made, or may yet be. */
export class UnsureError extends Error {}

async function call(method: 'GET' | 'POST', query: string) {
  const response = await fetch(location.href, {
    method,
    headers: { [CALL_HEADER]: query },
    cache: 'no-store',
    redirect: 'manual',
    // Under a stricter policy from the app, some browsers would send no true Origin.
    referrerPolicy: 'same-origin',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new UnsureError('The server did not answer.')
  })
  const type = response.headers.get('content-type') ?? ''
  if (response.ok && type.includes('json')) return response.json()
  if (type.startsWith('text/plain'))
    throw new (response.status >= 500 ? UnsureError : Error)(await response.text())
  if (response.status >= 500) throw new UnsureError(`The server answered with status ${response.status}.`)
  if (response.status === 429) throw new Error('A rate limit covers this page. Mount it before the limiter.')
  throw new Error('Something other than the dashboard answered. Reload the page: you may have to sign in.')
}

/** Makes a change, and has everything on the screen read again. */
export async function change(name: Change, parameters: Parameters): Promise<Changed> {
  try {
    return await call('POST', toQuery({ call: name, ...parameters }))
  } finally {
    dispatchEvent(new Event(CHANGED))
  }
}

export interface Reading<Data> {
  /** The last good result, which may be for earlier parameters. */
  data?: Data | undefined
  error?: string | undefined
  /** Whether `data` is for the present parameters. */
  isCurrent: boolean
}

/**
 * Reads now, after each change, and every few seconds while the page is in view. Without `parameters` it waits.
 * One that `isOnce` is repeated only until it succeeds.
 */
export function useRead<Name extends Read>(
  name: Name,
  parameters: Parameters | undefined,
  { delayMs = 0, isOnce = false } = {},
): Reading<Result<Name>> {
  const query = parameters && toQuery({ call: name, ...parameters })
  const refreshMs = parameters?.last === '6h' || parameters?.last === '24h' ? SLOW_REFRESH_MS : REFRESH_MS
  const [good, setGood] = useState<{ query: string; data: Result<Name> }>()
  const [bad, setBad] = useState<{ query: string; error: string }>()

  useEffect(() => {
    if (!query) return
    let timer = setTimeout(read, delayMs)
    let turn = 0

    async function read() {
      clearTimeout(timer)
      const own = ++turn
      const outcome = await call('GET', query as string).then(
        (data) => ({ query: query as string, data }),
        (error) => ({ query: query as string, error: error.message }),
      )
      if (own !== turn) return
      if ('data' in outcome) setGood(outcome)
      setBad('error' in outcome ? outcome : undefined)
      if (!isOnce || 'error' in outcome)
        timer = setTimeout(readIfSeen, 'data' in outcome ? refreshMs : REFRESH_MS)
    }
    const readIfSeen = () => document.hidden || read()

    const listening = new AbortController()
    addEventListener(CHANGED, read, { signal: listening.signal })
    document.addEventListener('visibilitychange', readIfSeen, { signal: listening.signal })
    return () => {
      turn++
      clearTimeout(timer)
      listening.abort()
    }
  }, [query, delayMs, refreshMs, isOnce])

  const isCurrent = query !== undefined && good?.query === query
  return { data: good?.data, error: bad?.query === query ? bad?.error : undefined, isCurrent }
}
