import { setTimeout as sleep } from 'node:timers/promises'
import { createLimiter } from 'slidegate'

const APPS = 16
const TICK_MS = 10

export const RULES = [
  { name: 'meter', by: 'caller', limit: 60, window: '1d', warnAt: [0.5, 0.9] },
  // Every request of an episode is in one pool, so all the apps contend for that bucket.
  { name: 'pool', by: 'pool', limit: 1e9, window: '1d' },
]
export const SLOTS = { name: 'slots', by: 'caller', concurrency: 1000 }

/** Several apps on one store, and all that their callers and listeners see. Times are `performance.now()`. */
export function createFleet(connect) {
  const history = { calls: [], outages: [], thresholds: [], stalls: [] }
  const unfinished = new Set()

  const apps = Array.from({ length: APPS }, (_, index) => {
    const app = { index, outage: undefined }
    function onEvent(event) {
      if (event.type === 'threshold') history.thresholds.push(`${event.callerId} ${event.share}`)
      if (event.type === 'store-down') {
        app.outage = { app, cause: event.cause, from: performance.now(), to: Number.POSITIVE_INFINITY }
        history.outages.push(app.outage)
      }
      if (event.type === 'store-up') {
        app.outage.to = performance.now()
        app.outage = undefined
      }
    }
    const options = { store: connect(), onEvent, logger: false }
    const limiters = {
      meter: createLimiter({ ...options, rules: RULES }),
      jobs: createLimiter({ ...options, ...SLOTS }),
    }
    return Object.assign(app, limiters, { timeoutMs: options.store.timeoutMs ?? 250 })
  })

  let tickedAt = performance.now()
  const ticker = setInterval(() => {
    const now = performance.now()
    if (now - tickedAt > 5 * TICK_MS) history.stalls.push({ from: tickedAt, to: now })
    tickedAt = now
  }, TICK_MS)

  /** `call.spent` is what the caller is right to expect of each rule in the end. */
  async function serve(call, { cost = 1, fate = 'stands', settledAt, afterMs }) {
    const { meter } = call.app
    const decision = await meter.consume(call.caller, { cost: { meter: cost } })
    Object.assign(call, { answeredAt: performance.now(), decision })
    if (!decision.allowed) return
    call.spent = { meter: cost, pool: 1 }
    call.leastCost = cost
    if (fate === 'stands') return
    await sleep(afterMs)
    call.spent = fate === 'refund' ? { meter: 0, pool: 0 } : { meter: settledAt, pool: 1 }
    call.leastCost = Math.min(cost, call.spent.meter)
    await (fate === 'refund'
      ? meter.refund(decision)
      : meter.settle(decision, { cost: { meter: settledAt } }))
  }

  function follow(work) {
    unfinished.add(work)
    return work.finally(() => unfinished.delete(work))
  }

  return {
    apps,
    history,

    ask(app, caller, episode, plan = {}) {
      const call = { app, caller, episode, askedAt: performance.now() }
      history.calls.push(call)
      return follow(serve(call, plan))
    },

    holdSlot: (app, forMs) => follow(app.jobs.run('worker', () => sleep(forMs))),

    /** Whether every app has the store in use, and owes it nothing. */
    async isWell() {
      if (apps.some(({ outage }) => outage)) return false
      return (await Promise.all(apps.map(({ meter }) => meter.flush()))).every(Boolean)
    },

    finished: () => Promise.all(unfinished),
    stop: () => clearInterval(ticker),
  }
}
