import type { Fetch } from './call.js'

export interface FetchOptions {
  /** How many times a call is repeated after its first attempt. Default 5. */
  retries?: number
  /**
   * The longest single wait to accept, in ms or as `'500ms'`, `'30s'`, `'3m'`, `'1h'`, `'1d'`. When a server
   * asks for more, the call returns that server's response. Default `'3m'`.
   */
  maxWait?: number | string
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
const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 }

const globalFetch: Fetch = (input, init) => fetch(input, init)

/** `otherNames` are options that the caller reads for itself. */
export function readOptions(options: FetchOptions, otherNames: string[] = []): Settings {
  rejectUnknown(options, [...otherNames, ...OPTION_NAMES])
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
    retries: wholeNumber('retries', retries, 0),
    maxWaitMs: durationMs('maxWait', maxWait),
    concurrency: wholeNumber('concurrency', concurrency, 1),
    maxQueue: wholeNumber('maxQueue', maxQueue, 0),
    idempotencyKey: ofType('idempotencyKey', idempotencyKey, 'boolean'),
    fetch: ofType('fetch', fetch, 'function'),
    onRetry: ofType('onRetry', onRetry, 'function'),
  }
}

export function complaint(name: string, value: unknown, remedy: string): string {
  return `slidegate/client: ${name} is ${typeof value === 'string' ? `'${value}'` : String(value)}; ${remedy}.`
}

function rejectUnknown(options: object, names: string[]): void {
  if (typeof options !== 'object' || options === null) {
    // The value is left out: a key passed in place of the options must not reach a log.
    throw new TypeError(`slidegate/client: options must be an object with any of ${names.join(', ')}.`)
  }
  const unknown = Object.keys(options).find((name) => !names.includes(name))
  if (unknown !== undefined) {
    throw new TypeError(`slidegate/client: unknown option ${unknown}; use one of ${names.join(', ')}.`)
  }
}

function wholeNumber(name: string, value: number, least: number): number {
  if (Number.isInteger(value) && value >= least) return value
  const Fault = typeof value === 'number' ? RangeError : TypeError
  throw new Fault(complaint(name, value, `use a whole number, ${least} or more`))
}

function durationMs(name: string, value: number | string): number {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?)(ms|s|m|h|d)$/.exec(String(value)) ?? []
  const ms = typeof value === 'number' ? value : Number(amount) * Number(UNIT_MS[unit])
  if (ms >= 0) return ms
  const Fault = typeof value === 'number' ? RangeError : TypeError
  throw new Fault(complaint(name, value, "use milliseconds, 0 or more, or a duration such as '30s' or '3m'"))
}

function ofType<Value>(name: string, value: Value, type: 'boolean' | 'function'): Value {
  if (typeof value === type) return value
  throw new TypeError(complaint(name, value, `use a ${type}`))
}
