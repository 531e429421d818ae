import { checkChoice, checkCount, checkFunction, checkKeys, checkMaxWait, type Duration } from 'slidegate'
import type { Fetch } from './call.js'

export interface FetchOptions {
  /** How many times a call is repeated after its first attempt. Default 5. */
  retries?: number
  /**
   * The longest single wait to accept, in ms or as `'500ms'`, `'30s'`, `'3m'`, `'1h'`, `'1d'`. When a server
   * asks for more, the call returns that server's response. Default `'3m'`.
   */
  maxWait?: Duration
  /** The most calls that await a response from one origin at a time. Default 10. */
  concurrency?: number
  /** The most calls that may wait for their turn. One more rejects with a `QueueFullError`. Default 100,000. */
  maxQueue?: number
  /**
   * Gives each POST and PATCH one `Idempotency-Key` for all its attempts, and so repeats it after a 5xx or a
   * network error. Only for an API that honours the header. Default `false`.
   */
  idempotencyKey?: boolean
  /** Sends each attempt. Default: the global `fetch`. */
  fetch?: (url: string, init: RequestInit) => Promise<Response>
  /** Called before each wait for a retry. What it throws never affects the call. Default: none. */
  onRetry?: (event: RetryEvent) => void
}

export interface RetryEvent {
  /** The attempt that failed, counted from 1. */
  attempt: number
  /** The wait before the call rejoins the queue, jitter included. */
  delayMs: number
  method: string
  url: string
  /** The 429 or 5xx. Its body is discarded. Absent after a network error. */
  response?: Response
  /** What `fetch` rejected with, when there is no response. */
  error?: unknown
}

export interface Settings extends Required<Omit<FetchOptions, 'maxWait'>> {
  maxWaitMs: number
}

const OPTION_NAMES = ['retries', 'maxWait', 'concurrency', 'maxQueue', 'idempotencyKey', 'fetch', 'onRetry']

const globalFetch: Fetch = (input, init) => fetch(input, init)

/** `otherNames` are options that the caller reads for itself. */
export function readOptions(options: FetchOptions, otherNames: string[] = []): Settings {
  checkKeys('the options of the client', options, [...otherNames, ...OPTION_NAMES])
  const {
    retries = 5,
    maxWait = '3m',
    concurrency = 10,
    maxQueue = 100_000,
    idempotencyKey = false,
    fetch = globalFetch,
    onRetry = () => {},
  } = options
  return {
    retries: checkCount('retries', retries),
    maxWaitMs: checkMaxWait(maxWait),
    concurrency: checkCount('concurrency', concurrency, 1),
    maxQueue: checkCount('maxQueue', maxQueue),
    idempotencyKey: checkChoice('idempotencyKey', idempotencyKey, [true, false]),
    fetch: checkFunction('fetch', fetch),
    onRetry: checkFunction('onRetry', onRetry),
  }
}
