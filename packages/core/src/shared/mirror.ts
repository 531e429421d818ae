import { ignore } from '../../../internal/src/awaitable.js'
import type { Ruling } from '../decision.js'
import { createLedger, recordAll, type Tally } from '../memory/ledger.js'
import { memoryShelf } from '../memory/memory-store.js'
import { sliceMs, WindowLog } from '../memory/window-log.js'
import {
  type Bucket,
  type Call,
  type Mode,
  neverFits,
  type Store,
  type Verdict,
  windowless,
} from '../store.js'
import type { Answer } from './link.js'

/** A ruling whose receipt is the mirror's own, and which keeps the store's answer for the store's receipt. */
export type SharedRuling = { -readonly [Field in keyof Ruling]: Ruling[Field] } & { readonly answer: Answer }

/** A request that the store has answered. */
interface Entry extends Call {
  readonly buckets: readonly Bucket[]
  readonly rulings: readonly SharedRuling[]
  readonly mode: Mode
}

/** While the store's word is final, entries are made this many at a time, which is much quicker than one by one. */
const BACKLOG = 32

export type Mirror = ReturnType<typeof createMirror>

/**
 * This process's own admissions, kept beside a shared store. They decide while the store is down,
 * and bind for a window after it, because the store never saw some of them and may have lost the rest.
 */
export function createMirror(store: Store) {
  const shelf = memoryShelf()
  const ledger = createLedger(shelf)
  let interruptions = store.interruptions?.()
  /** When the mirror last decided alone; and when it last did so, or the store may have lost data. */
  let degradedAt = Number.NEGATIVE_INFINITY
  let doubtedAt = Number.NEGATIVE_INFINITY
  let backlog: Entry[] = []

  const doubts = ({ quota: { windowMs } }: Bucket, now: number) =>
    windowMs === 0 || now < doubtedAt + windowMs + sliceMs(windowMs)

  function load(bucket: Bucket, stored: Verdict | undefined, call: Call): Tally | undefined {
    if (bucket.quota.onStoreFailure !== 'local') return undefined
    const tally = shelf.load(bucket)
    if (!stored) return tally
    if (stored.generation > tally.generation) catchUp(tally, bucket, stored, call)
    // A lockout can outlast the store's record of the reset that lifted it.
    const lifted = stored.blockedMs === 0 && tally instanceof WindowLog && tally.blockedUntil > call.now
    if (lifted && !doubts(bucket, call.now)) tally.blockedUntil = 0
    return tally
  }

  /** Applies a reset that the store reports. What this process has admitted since then, in an outage, stays. */
  function catchUp(tally: Tally, bucket: Bucket, { generation, sinceResetMs }: Verdict, call: Call): void {
    // Both clocks round down, which can cost a millisecond.
    const resetAt = call.now - sinceResetMs + 1
    if (degradedAt <= resetAt) {
      tally.reset(bucket, call.now, generation)
    } else if (tally instanceof WindowLog) {
      tally.dropThrough(resetAt)
      if (tally.blockedUntil - bucket.quota.blockMs <= resetAt) tally.blockedUntil = 0
    }
    tally.generation = generation
    shelf.save(bucket, tally, call)
  }

  /** Judges a request, overrules the store where the mirror binds, and records the outcome. */
  function enter(entry: Entry): void {
    const { buckets, rulings, mode, now } = entry
    const tallies = new Array<Tally | undefined>(buckets.length)
    for (let i = 0; i < buckets.length; i++) {
      const bucket = buckets[i] as Bucket
      const ruling = rulings[i] as SharedRuling
      const stored = ruling.answer.verdict
      tallies[i] = load(bucket, stored, entry)
      const own = tallies[i]?.judge(bucket, mode, now)
      if (!own) continue
      if (!stored || (doubts(bucket, now) && isStricter(own, stored))) Object.assign(ruling, own)
      ruling.ticket = own.ticket
      ruling.generation = own.generation
    }
    if (mode === 'charge') recordAll(shelf, buckets, tallies, rulings, entry)
  }

  /** Comes before any other use of the shelf, and any change in what is doubted. */
  function clearBacklog(): void {
    const entries = backlog
    backlog = []
    for (const entry of entries) enter(entry)
  }

  /** The store may not know of a lockout that began here. If it begins its own, the two are to end together. */
  function withLockout(bucket: Bucket, now: number): Bucket {
    if (!locksOut(bucket) || !doubts(bucket, now)) return bucket
    clearBacklog()
    const blockMs = (shelf.load(bucket) as WindowLog).blockedUntil - now
    return blockMs > 0 ? { ...bucket, quota: { ...bucket.quota, blockMs } } : bucket
  }

  return {
    /** The buckets as the store is to be asked about them. */
    toAsk: (buckets: readonly Bucket[], now: number): readonly Bucket[] =>
      buckets.some(locksOut) ? buckets.map((bucket) => withLockout(bucket, now)) : buckets,

    /** The last word on a request, given whatever the store had to say by `now`. */
    rule(
      buckets: readonly Bucket[],
      answers: readonly Answer[],
      mode: Mode,
      asked: Call,
      now: number,
    ): SharedRuling[] {
      const degraded = answers.some(isMissing)
      if (degraded || store.interruptions?.() !== interruptions) {
        clearBacklog()
        interruptions = store.interruptions?.()
        doubtedAt = now
        if (degraded) degradedAt = now
      }
      const rulings = new Array<SharedRuling>(buckets.length)
      let due = backlog.length >= BACKLOG
      for (let i = 0; i < buckets.length; i++) {
        rulings[i] = toRuling(buckets[i] as Bucket, answers[i] as Answer)
        due ||= doubts(buckets[i] as Bucket, now)
      }
      // While the store is up, it still has what the mirror evicts.
      backlog.push({ buckets, rulings, mode, now, defer: ignore, onEvict: degraded ? asked.onEvict : ignore })
      if (due) clearBacklog()
      return rulings
    },

    giveBack(bucket: Bucket, ruling: Ruling, call: Call): void {
      clearBacklog()
      if (bucket.quota.onStoreFailure === 'local') ledger.giveBack(bucket, ruling, call)
    },

    reset(bucket: Bucket, call: Call): void {
      clearBacklog()
      const tally = shelf.load(bucket)
      // Only one step on, to stay behind the generation that the store will report.
      tally.reset(bucket, call.now, tally.generation + 1)
      shelf.save(bucket, tally, call)
    },
  }
}

const locksOut = ({ quota }: Bucket) => quota.blockMs > 0
const isMissing = (answer: Answer) => !answer.verdict

function toRuling(bucket: Bucket, answer: Answer): SharedRuling {
  const { refusal, available, resetMs, waitMs, blockedMs, sinceResetMs, ticket, generation } =
    answer.verdict ?? byPolicy(bucket)
  const degraded = !answer.verdict
  return {
    refusal,
    available,
    resetMs,
    waitMs,
    blockedMs,
    sinceResetMs,
    ticket,
    generation,
    degraded,
    answer,
  }
}

function isStricter(own: Verdict, stored: Verdict): boolean {
  return own.waitMs === stored.waitMs ? own.available < stored.available : own.waitMs > stored.waitMs
}

function byPolicy(bucket: Bucket): Verdict {
  if (neverFits(bucket)) return windowless('never', 0)
  const refuses = bucket.quota.onStoreFailure === 'refuse'
  return refuses ? windowless('unavailable', 0) : windowless(undefined, bucket.limit)
}
