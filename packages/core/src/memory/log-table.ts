import { LRUCache } from 'lru-cache'
import { detach } from '../memo.js'
import type { Bucket, Call } from '../store.js'
import { WindowLog } from './window-log.js'

// Heap bytes as measured on 64-bit V8, with the slack that its hash tables keep under churn.
const KEY_BYTES = 220
const LOG_BYTES = 200

/** Expired keys dropped on a write. More than one, so that the table shrinks after a flood. */
const SWEEP = 4

/** Most keys only ever make one request. Theirs is kept as its bare time. */
type Entry = WindowLog | number
type Queue = LRUCache<string, Entry>

/** The window logs of one rule, within a cap on their size. */
export class LogTable {
  /**
   * Keys are evicted from these in turn, and each is in order of expiry. A key that reaches the
   * end of `#recent` while it is exhausted is spared, by a move to `#exhausted`.
   */
  #recent = newQueue()
  #exhausted = newQueue()
  #blocked = newQueue()
  #nextSweepAt = Number.NEGATIVE_INFINITY

  readonly #windowMs: number
  readonly #maxBytes: number

  constructor(windowMs: number, maxBytes: number) {
    this.#windowMs = windowMs
    this.#maxBytes = maxBytes
  }

  load({ subject, limit }: Bucket): WindowLog {
    const entry = this.#recent.peek(subject) ?? this.#exhausted.peek(subject) ?? this.#blocked.peek(subject)
    if (typeof entry === 'object') return entry
    const log = new WindowLog()
    if (entry !== undefined) {
      log.add(entry, 1, limit)
      log.expiresAt = entry + this.#windowMs
    }
    return log
  }

  save({ subject, quota }: Bucket, log: WindowLog, call: Call): void {
    const { now } = call
    if (now >= this.#nextSweepAt) this.#sweep(now)
    const blocked = log.blockedUntil > now
    if (!blocked && log.shelvedBytes === log.bytes && this.#recent.get(subject) === log) return

    this.#delete(subject)
    if (log.expiresAt <= now) return
    const entry = log.total === 1 && !log.exhausted && log.generation === 0 ? log.timeAt(0) : log
    log.shelvedBytes = log.bytes
    while (this.#bytes + sizeOf(entry, subject) > this.#maxBytes && this.#bytes > 0) {
      if (this.#makeRoom(now)) call.onEvict(quota)
    }
    const queue = blocked ? this.#blocked : this.#recent
    queue.set(detach(subject), entry)
  }

  get #bytes(): number {
    return this.#recent.calculatedSize + this.#exhausted.calculatedSize + this.#blocked.calculatedSize
  }

  /** One step toward a smaller table. True if it cost a key that still counted. */
  #makeRoom(now: number): boolean {
    if (this.#sweep(now)) return false
    const [subject, entry] = (oldest(this.#recent) ?? oldest(this.#exhausted) ?? oldest(this.#blocked)) as [
      string,
      Entry,
    ]
    const spared = typeof entry === 'object' && entry.exhausted && this.#recent.has(subject)
    this.#delete(subject)
    if (spared) this.#exhausted.set(subject, entry)
    return !spared
  }

  /** Drops a few expired keys, and says whether it found any. */
  #sweep(now: number): boolean {
    let found = 0
    for (; found < SWEEP; found++) {
      const expired = this.#firstExpired(now)
      if (expired === undefined) break
      this.#delete(expired)
    }
    this.#nextSweepAt = found === SWEEP ? now : now + 1
    return found > 0
  }

  #firstExpired(now: number): string | undefined {
    for (const queue of [this.#recent, this.#exhausted, this.#blocked]) {
      const [subject, entry] = oldest(queue) ?? []
      if (entry === undefined) continue
      if ((typeof entry === 'number' ? entry + this.#windowMs : entry.expiresAt) <= now) return subject
    }
    return undefined
  }

  #delete(subject: string): void {
    this.#recent = without(this.#recent, subject)
    this.#exhausted = without(this.#exhausted, subject)
    this.#blocked = without(this.#blocked, subject)
  }
}

function sizeOf(entry: Entry, subject: string): number {
  return KEY_BYTES + 2 * subject.length + (typeof entry === 'number' ? 0 : LOG_BYTES + entry.bytes)
}

/** The table evicts in its own order, so a queue's own cap is out of reach. */
function newQueue(): Queue {
  return new LRUCache({ maxSize: Number.MAX_SAFE_INTEGER, sizeCalculation: sizeOf })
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
