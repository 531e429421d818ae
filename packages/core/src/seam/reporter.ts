import { shielded } from '../../../internal/src/awaitable.js'
import type { Clock } from './clock.js'

/** What every event has. */
export interface Timed {
  /** Unix ms, on the limiter's clock. */
  at: number
}

/** The events that are about the store, and no one request. */
export type StoreEvent = Timed &
  (
    | { type: 'store-down'; cause: string }
    | { type: 'store-up'; cause: string; downForMs: number }
    | { type: 'evicted'; rule: string }
  )

/** An event, before the reporter has given it a time. */
export type Untimed<Event> = Event extends Timed ? Omit<Event, 'at'> & Partial<Timed> : never

export interface Logger {
  warn(message: string): unknown
}

/** How one limiter tells the app what is happening. */
export interface Reporter<Event = StoreEvent> {
  readonly listeners: readonly ((event: Event) => unknown)[]
  readonly logger: Logger | undefined
  /** Tells all the listeners, or `only` those. An event with no time gets the present one. */
  emit(event: Untimed<Event>, only?: Reporter<Event>['listeners']): void
  /** Logs `message` unless this limiter has already warned about `topic`. */
  warnOnce(topic: string, message: string): void
}

export function createReporter<Event>(
  listeners: Reporter<Event>['listeners'],
  logger: Logger | undefined,
  clock: Clock,
): Reporter<Event> {
  const warned = new Set<string>()
  return {
    listeners,
    logger,
    emit(event, only = listeners) {
      for (const listener of only)
        shielded(() => {
          event.at ??= clock.toUnix(clock.now())
          return listener(event as Event)
        })
    },
    warnOnce(topic, message) {
      if (warned.has(topic)) return
      warned.add(topic)
      shielded(() => logger?.warn(`slidegate: ${message}`))
    },
  }
}
