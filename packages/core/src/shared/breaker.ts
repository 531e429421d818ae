import { ignore, shielded } from '../../../internal/src/awaitable.js'
import { recent } from '../../../internal/src/recent.js'
import { inBackground } from '../../../internal/src/timers.js'
import type { Logger, Reporter } from '../seam/reporter.js'
import type { Defer } from '../seam/store.js'

const PROBE_EVERY_MS = 250
const IDLE_PROBE_EVERY_MS = 1000
/** A store with a node for each subject could otherwise fail for more of them than memory holds. */
export const MOST_NODES = 10_000

interface FailedNode {
  probe(): Promise<unknown>
  probedAt: number
}

/** From the first node's failure to the last one's recovery. Each listener and logger hears of it once. */
interface Outage {
  cause: string
  since: number
  /** Each with the reporter that told it. */
  listeners: Map<Reporter['listeners'][number], Reporter>
  loggers: Set<Logger>
}

export type Breaker = ReturnType<typeof createBreaker>

/**
 * Knows which of a store's nodes are down, and probes them in the background: no request waits for that.
 * `onRecovery` gets the node that is back, or undefined if all are. `idleDefer` is for probes that no request causes.
 */
export function createBreaker(
  onRecovery: (node: string | undefined, defer: Defer) => Promise<void>,
  idleDefer: Defer,
) {
  /** A probe counts as a use, so the oldest is the one to probe next. */
  const failed = recent<FailedNode>(MOST_NODES)
  let outage: Outage | undefined

  /** Resolves when the probe has failed, or the node is back and has caught up. */
  function probeNow(node: string, defer: Defer): Promise<void> | undefined {
    const state = failed.get(node)
    if (!state) return undefined
    state.probedAt = performance.now()
    const probed = state.probe().then(() => recover(node, defer), ignore)
    defer(probed)
    return probed
  }

  function probeIfDue(node: string, defer: Defer): void {
    if (performance.now() - (failed.peek(node) as FailedNode).probedAt >= PROBE_EVERY_MS)
      void probeNow(node, defer)
  }

  function probeNext(defer: Defer): void {
    if (outage) probeIfDue(failed.rkeys().next().value as string, defer)
  }

  /** So that the first request after a quiet spell finds the store in use again. */
  function probeWhileIdle(during: Outage): void {
    if (outage !== during) return
    probeNext(idleDefer)
    inBackground(setTimeout(probeWhileIdle, IDLE_PROBE_EVERY_MS, during))
  }

  function recover(node: string, defer: Defer): Promise<void> {
    failed.delete(node)
    if (!outage || failed.size > 0) return onRecovery(node, defer)
    const { cause, since, listeners } = outage
    outage = undefined
    const catchingUp = onRecovery(undefined, defer)
    const downForMs = Math.round(performance.now() - since)
    for (const [listener, reporter] of listeners)
      reporter.emit({ type: 'store-up', cause, downForMs }, [listener])
    return catchingUp
  }

  function announce(reporter: Reporter): void {
    if (!outage) return
    const { logger } = reporter
    const { cause, listeners, loggers } = outage
    for (const listener of reporter.listeners) {
      if (listeners.has(listener)) continue
      listeners.set(listener, reporter)
      reporter.emit({ type: 'store-down', cause }, [listener])
    }
    if (logger && !loggers.has(logger)) {
      loggers.add(logger)
      shielded(() =>
        logger.warn(`slidegate: the store is down (${cause}). onStoreFailure applies until it is back.`),
      )
    }
  }

  return {
    probeNext,
    probeNow,

    isDown: (node: string): boolean => failed.peek(node) !== undefined,

    /** Whether the node should be left alone for now. */
    isOpen(node: string, reporter: Reporter, defer: Defer): boolean {
      if (!outage || !failed.peek(node)) return false
      announce(reporter)
      probeIfDue(node, defer)
      return true
    },

    /** For a node that is down. */
    setProbe(node: string, probe: FailedNode['probe']): void {
      const state = failed.peek(node)
      if (state) state.probe = probe
    },

    trip(node: string, cause: string, reporter: Reporter, probe: FailedNode['probe']): void {
      if (!failed.peek(node)) failed.set(node, { probe, probedAt: performance.now() })
      if (!outage) {
        outage = { cause, since: performance.now(), listeners: new Map(), loggers: new Set() }
        probeWhileIdle(outage)
      }
      announce(reporter)
    },
  }
}
