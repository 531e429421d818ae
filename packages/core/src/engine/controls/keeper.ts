import { type Awaitable, attempt, ignore } from '../../../../internal/src/awaitable.js'
import { withDeadline } from '../../../../internal/src/deadline.js'
import { onWorkers } from '../../../../internal/src/timers.js'
import type { DeciderSetup } from '../../charge/decider.js'
import type { ControlStore } from '../../seam/control-store.js'
import type { Defer } from '../../seam/store.js'
import { knowledgeOf } from '../../shared/context.js'
import { causeOf } from '../../shared/link.js'
import { Copy } from './copy.js'
import { idOf, isLive } from './entry.js'

/** A request that finds the copy this old has it read again, in the background. */
const REFRESH_MS = 1000
/** A request that finds it this old waits for the read, so that every change holds within 2 s. */
const STALE_MS = 1800
/** Work that has not ended by now may have been dropped, by the store's client or with its request. */
const LOST_MS = 10_000
const REPAIRS_AT_ONCE = 64

/** Fake timers can put the time back. */
const since = (at: number) => Math.abs(performance.now() - at)

/** Keeps the copy of a store's list up to date, and gives the list back to a store that has lost it. */
export class Keeper {
  readonly copy: Copy
  readonly #controls: ControlStore
  /** The latest read, until it is answered. */
  #unanswered: Promise<void> | undefined
  /** Resolves once that read is answered, has failed or is late. */
  #inTime: Promise<void> | undefined
  /** `performance.now()` when a read last failed, and when repairs that are under way last made progress. */
  #failedAt = Number.NEGATIVE_INFINITY
  #repairingAt = Number.NEGATIVE_INFINITY

  constructor(controls: ControlStore, onChange: () => void) {
    this.copy = new Copy(controls, onChange)
    this.#controls = controls
  }

  /** Returns a promise if the request has to wait for the list. In an outage, none does. */
  refresh(setup: DeciderSetup, defer: Defer): Awaitable<void> {
    const { copy } = this
    const { store, clock, reporter } = setup
    if (since(copy.upToDateAt) < REFRESH_MS) return
    if (store.inProcess) return copy.read(clock.now())
    const isDown = knowledgeOf(store).breaker.isOpen(this.#node(), reporter, defer)
    const waits = !isDown && since(copy.upToDateAt) >= STALE_MS && since(this.#failedAt) >= STALE_MS
    if (waits) return this.#inTime ?? this.#readInTime(setup, defer)
    if (!this.#unanswered && since(copy.askedAt) >= REFRESH_MS) defer(this.#readInTime(setup, defer))
  }

  /** Writes what the last read found missing, and reads again to see that it holds. It never rejects. */
  async repair({ clock, reporter }: DeciderSetup): Promise<void> {
    const { copy } = this
    const { repairs } = copy
    if (repairs.length === 0 || since(this.#repairingAt) < LOST_MS) return
    if (repairs.some(([, entry]) => entry && entry.kind !== 'lifted'))
      reporter.warnOnce(
        'restored',
        'the store has lost bans or overrides, so this process is restoring them from its copy.',
      )
    try {
      for (let first = 0; first < repairs.length; first += REPAIRS_AT_ONCE) {
        this.#repairingAt = performance.now()
        const now = Math.floor(performance.now() + copy.offsetMs)
        // A change that was made meanwhile has the last word.
        const due = repairs
          .slice(first, first + REPAIRS_AT_ONCE)
          .filter(([name, entry]) => copy.entries.get(name) === entry && (!entry || isLive(entry, now)))
        const written = due.map(([name, entry]) => {
          const forMs = entry?.expiresAt ? entry.expiresAt - now : undefined
          const change = { id: idOf(name), version: crypto.randomUUID(), text: entry?.text, forMs }
          return this.#controls.change(change, clock.now())
        })
        await Promise.all(written)
      }
      await copy.read(clock.now())
    } catch {
      // The next read finds what is still missing.
    }
    this.#repairingAt = Number.NEGATIVE_INFINITY
  }

  #node(): string {
    return this.#controls.node?.() ?? ''
  }

  /** While a read is unanswered, another could only pile up behind it. */
  #read(setup: DeciderSetup, defer: Defer): Promise<void> {
    if (this.#unanswered && since(this.copy.askedAt) < LOST_MS) return this.#unanswered
    const read = attempt(() => this.copy.read(setup.clock.now()))
      .finally(() => {
        if (this.#unanswered === read) this.#unanswered = undefined
      })
      .then(() => defer(this.repair(setup)))
    // On Workers, a request may not wait for a read that another request began.
    this.#unanswered = onWorkers ? undefined : read
    return read
  }

  /** A store that is silent is down for decisions too. One that answers those, or rejects the read as an ACL may, is not. */
  #readInTime(setup: DeciderSetup, defer: Defer): Promise<void> {
    const { store, reporter, timeoutMs } = setup
    const warn = (error: unknown) =>
      reporter.warnOnce(
        'controls',
        `bans and overrides could not be read (${causeOf(error)}). The last copy holds.`,
      )
    const { breaker, nodes } = knowledgeOf(store)
    const answered = this.#read(setup, defer).catch((error) => {
      this.#failedAt = performance.now()
      if (!breaker.isDown(this.#node())) warn(error)
    })
    const askedAt = performance.now()
    const probe = () => withDeadline(this.#read(setup, ignore), timeoutMs)
    const inTime = withDeadline(answered, timeoutMs)
      .catch((error) => {
        if (nodes.of(this.#node()).heardAt > askedAt) this.#failedAt = performance.now()
        else breaker.trip(this.#node(), causeOf(error), reporter, probe)
      })
      .then(() => {
        if (this.#inTime === inTime) this.#inTime = undefined
      })
    this.#inTime = onWorkers ? undefined : inTime
    return inTime
  }
}
