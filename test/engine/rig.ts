import * as slidegate from 'slidegate'
import { decisionOf, rateLimit } from 'slidegate/fetch'
import { afterEach, beforeEach, vi } from 'vitest'
import { jsonShelf } from '../stores/histories.js'

export const advance = (ms) => vi.advanceTimersByTimeAsync(ms)
export const upTo = (count) => Array.from({ length: count }, (_, index) => index)
export const sum = (list, amount) => list.reduce((total, item) => total + amount(item), 0)
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms))

export function useFakeClock() {
  beforeEach(() => void vi.useFakeTimers({ now: Date.UTC(2027, 0, 10) }))
  afterEach(() => void vi.useRealTimers())
}

/** A server that answers in the same turn. Each call gives another process's connection to it. */
export function farServer() {
  const { controls, activity } = slidegate.memoryStore()
  const near = { ...slidegate.createLedger(jsonShelf(slidegate, new Map())), controls }
  return () => {
    const store = { calls: 0, activity, controls: { ...near.controls } }
    for (const verb of ['decide', 'giveBack', 'renew', 'reset', 'add'])
      store[verb] = async (...args) => {
        store.calls++
        return near[verb](...args.slice(0, -1), { ...args.at(-1), now: Date.now() })
      }
    store.controls.read = async (version) => near.controls.read(version, Date.now())
    store.controls.change = async (change) => near.controls.change(change, Date.now())
    return store
  }
}

export const STORES = [
  ['in memory', () => slidegate.memoryStore()],
  ['on a shared store', () => farServer()()],
]

/** A promise's outcome so far, for tests that move the clock while it is pending. */
export function watch(promise) {
  const seen = { state: 'pending' }
  const startMs = Date.now()
  promise.then(
    (value) => Object.assign(seen, { state: 'resolved', value, afterMs: Date.now() - startMs }),
    (error) => Object.assign(seen, { state: 'rejected', error, afterMs: Date.now() - startMs }),
  )
  return seen
}

/** A middleware around a handler, and a way to send it a request from an address. */
export function serve(options, handler = () => new Response('ok')) {
  const limiter = rateLimit({ clock: Date.now, logger: false, ...options })
  const limited = limiter.wrap(handler)
  async function send(ip = '203.0.113.1', init = {}) {
    const request = new Request('http://localhost/', init)
    const { status, headers } = await limited(request, { remoteAddr: { hostname: ip } })
    return { status, headers, request, decision: decisionOf(request) }
  }
  return { limiter, send }
}
