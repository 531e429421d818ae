import { LRUCache } from 'lru-cache'
import { detach } from '../memo.js'
import type { Bucket, Call } from '../store.js'
import { sliceMs, WindowLog } from './window-log.js'

// Heap bytes as measured on 64-bit V8, with the slack that its hash tables keep under churn.
const KEY_BYTES = 220
const LOG_BYTES = 260

/** Expired keys dropped on a write. More than one, so that the table shrinks after a flood. */
const SWEEP = 4

/** Without them, `peek` makes an object each time. */
const NO_OPTIONS = {}

/** Most keys only ever make one request. Theirs is kept as its bare time. */
type Entry = WindowLog | number
type Queue = LRUCache<string, Entry>

/** The window logs of one rule, within a cap on their size. */
export class LogTable {
  /**
   * Keys are evicted from these in turn, and each is in order of expiry. A key that reaches the
   * end of `recent` while it is exhausted is spared, by a move to `exhausted`.
   */
  private recent = newQueue()
  private exhausted = newQueue()
  private blocked = newQueue()
  private bytes = 0
  private nextSweepAt = 0

  private readonly windowMs: number
  private readonly sliceMs: number
  private readonly maxBytes: number

  constructor(windowMs: number, maxBytes: number) {
    this.windowMs = windowMs
    this.sliceMs = sliceMs(windowMs)
    this.maxBytes = maxBytes
  }

  load({ subject, limit }: Bucket): WindowLog {
    const entry = this.find(subject)
    if (typeof entry === 'object') return entry
    const log = new WindowLog()
    if (entry !== undefined) {
      log.add(entry, 1, limit)
      log.expiresAt = entry + this.windowMs
    }
    return log
  }

  save({ subject, quota }: Bucket, log: WindowLog, call: Call): void {
    const { now } = call
    if (now >= this.nextSweepAt) this.sweep(now)
    // A busy key changes its place in the queue only once in each slice of the window.
    const placed = log.expiresAt < log.placedUntil && log.blockedUntil <= now
    if (log.expiresAt <= now) this.delete(subject)
    else if (!placed) this.place(subject, log, now)
    else if (log.bytes !== log.shelvedBytes) this.weigh(log)

    while (this.bytes > this.maxBytes && this.size > 1) {
      if (this.makeRoom(now, subject)) call.onEvict(quota)
    }
  }

  private get size(): number {
    return this.recent.size + this.exhausted.size + this.blocked.size
  }

  private find(subject: string): Entry | undefined {
    return this.recent.peek(subject, NO_OPTIONS) ?? this.exhausted.peek(subject) ?? this.blocked.peek(subject)
  }

  /** Puts the log at the back of its queue. */
  private place(subject: string, log: WindowLog, now: number): void {
    // A lifted lockout goes here too: in `recent` it would stand before keys that expire sooner.
    const blocked = log.blockedUntil > now || log.expiresAt > now + this.windowMs + this.sliceMs
    if (blocked || this.recent.get(subject) !== log) {
      this.delete(subject)
      const lone = log.total === 1 && !log.exhausted && log.generation === 0
      const queue = blocked ? this.blocked : this.recent
      queue.set(detach(subject), lone ? log.first : log)
      this.bytes += KEY_BYTES + 2 * subject.length
      if (lone) return
      this.bytes += LOG_BYTES
    }
    this.weigh(log)
    log.placedUntil = blocked ? 0 : log.expiresAt + this.sliceMs
  }

  private weigh(log: WindowLog): void {
    this.bytes += log.bytes - log.shelvedBytes
    log.shelvedBytes = log.bytes
  }

  /** One step toward a smaller table, at no cost to `saving`. True if it cost a key that still counted. */
  private makeRoom(now: number, saving: string): boolean {
    if (this.sweep(now)) return false
    const queue = [this.recent, this.exhausted, this.blocked].find(
      (queue) => queue.size > (queue.has(saving) ? 1 : 0),
    ) as Queue
    // Moves it to the back, if it is in this queue.
    queue.get(saving)
    const [subject, entry] = oldest(queue) as [string, Entry]
    if (queue !== this.recent || typeof entry === 'number' || !entry.exhausted) {
      this.delete(subject)
      return true
    }
    this.recent = without(this.recent, subject)
    this.exhausted.set(subject, entry)
    entry.placedUntil = 0
    return false
  }

  /** Drops a few expired keys, and says whether it found any. */
  private sweep(now: number): boolean {
    let found = 0
    for (; found < SWEEP; found++) {
      const expired = this.firstExpired(now)
      if (expired === undefined) break
      this.delete(expired)
    }
    this.nextSweepAt = found === SWEEP ? now : now + this.sliceMs
    return found > 0
  }

  private firstExpired(now: number): string | undefined {
    for (const queue of [this.recent, this.exhausted, this.blocked]) {
      const [subject, entry] = oldest(queue) ?? []
      if (entry === undefined) continue
      if ((typeof entry === 'number' ? entry + this.windowMs : entry.expiresAt) <= now) return subject
    }
    return undefined
  }

  private delete(subject: string): void {
    const entry = this.find(subject)
    if (entry === undefined) return
    this.bytes -= KEY_BYTES + 2 * subject.length
    if (typeof entry === 'object') {
      this.bytes -= LOG_BYTES + entry.shelvedBytes
      entry.shelvedBytes = 0
      entry.placedUntil = 0
    }
    this.recent = without(this.recent, subject)
    this.exhausted = without(this.exhausted, subject)
    this.blocked = without(this.blocked, subject)
  }
}

/** The table evicts in its own order, so a queue's own cap is out of reach. `max` would allocate it all. */
function newQueue(): Queue {
  return new LRUCache({ maxSize: Number.MAX_SAFE_INTEGER, sizeCalculation: () => 1 })
}

function oldest(queue: Queue): [string, Entry] | undefined {
  return queue.size === 0 ? undefined : (queue.rentries().next().value as [string, Entry])
}

/** An emptied queue is replaced, because its arrays would stay as long as they ever were. */
function without(queue: Queue, subject: string): Queue {
  if (queue.size === 1 && queue.has(subject)) return newQueue()
  queue.delete(subject)
  return queue
}
