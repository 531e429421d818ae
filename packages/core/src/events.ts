import { shielded } from '../../internal/src/awaitable.js'
import { bindingDecision, type Charge } from './charge.js'
import type { Decision } from './decision.js'

/** A request was admitted or refused; or a shadow rule would have refused it. */
export interface DecisionEvent {
  type: 'allowed' | 'refused' | 'shadow-refused'
  /** The rule that refused, or the one with the least remaining. */
  rule: string
  decision: Decision
  /** The caller's `id`, if `identify` gave one. */
  callerId?: string | undefined
  /** The client's address, for a request over HTTP. */
  ip?: string | undefined
}

/** Every event is safe to log whole: none carries a request, a header or a custom key. */
export type RateLimitEvent =
  | DecisionEvent
  | { type: 'store-down'; cause: string }
  | { type: 'store-up'; cause: string; downForMs: number }
  | { type: 'evicted'; rule: string }

export type Listener = (event: RateLimitEvent) => unknown

export interface Logger {
  warn(message: string): unknown
}

export interface Reporter {
  readonly onEvent: Listener | undefined
  readonly logger: Logger | undefined
  emit(event: RateLimitEvent): void
  /** Logs `message` unless this limiter has already warned about `topic`. */
  warnOnce(topic: string, message: string): void
}

export function createReporter(onEvent: Listener | undefined, logger: Logger | undefined): Reporter {
  const warned = new Set<string>()
  return {
    onEvent,
    logger,
    emit: (event) => shielded(() => onEvent?.(event)),
    warnOnce(topic, message) {
      if (warned.has(topic)) return
      warned.add(topic)
      shielded(() => logger?.warn(`slidegate: ${message}`))
    },
  }
}

/** Raises one event for a request, and one more for each shadow rule that would have refused it. */
export function report(
  reporter: Reporter,
  charges: readonly Charge[],
  who?: Pick<DecisionEvent, 'callerId' | 'ip'>,
): void {
  const emit = (type: DecisionEvent['type'], decision: Decision) =>
    reporter.emit({ type, rule: decision.rule, decision: { ...decision }, ...who })
  const objections = charges.filter(({ bucket, decision }) => bucket.quota.shadow && !decision.allowed)
  for (const { decision } of objections) emit('shadow-refused', decision)
  // Where only shadow rules apply, the first speaks for them, unless any objected.
  const binding = bindingDecision(charges) ?? (objections.length === 0 ? charges[0]?.decision : undefined)
  if (binding) emit(binding.allowed ? 'allowed' : 'refused', binding)
}
