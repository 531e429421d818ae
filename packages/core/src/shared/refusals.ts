import { Table } from '../memory/table.js'
import { SPARE } from '../memory/worth.js'
import { admits, type Bucket, keyOf, type Verdict } from '../seam/store.js'
import type { Answer } from './link.js'

const REMEMBER_MS = 1000
/** From this age, one request is let through to the store, so a flood never finds the note lapsed. */
const REFRESH_MS = 750
const NOTE_BYTES = 600

interface Note {
  bucket: Bucket
  verdict: Verdict
  /** `performance.now()`, which runs at the same pace as the store's clock. */
  notedAt: number
  /** On the limiter's clock, which tests move by hand. */
  notedNow: number
  lastsMs: number
  /** The age at which one request is to ask the store again. Infinity once one has. */
  dueMs: number
}

export type Refusals = ReturnType<typeof createRefusals>

/**
 * Repeats the store's recent refusals, so that a flood from an exhausted key hardly reaches it.
 * Any of a request's buckets may have the longest wait, so each gets a note, and only a full set can answer.
 */
export function createRefusals() {
  const notes = new Table<Note>({ isStale: ({ notedAt }) => performance.now() - notedAt > REMEMBER_MS })
  /** After this time every note has lapsed, and admissions need not look for one. */
  let quietAt = Number.NEGATIVE_INFINITY
  /** When this process last changed any count by a refund, a reset or settling. */
  let changedAt = Number.NEGATIVE_INFINITY

  function noteOn(bucket: Bucket, at: number, now: number): Note | undefined {
    const note = notes.get(keyOf(bucket))
    if (!note || ageMs(note, at, now) >= note.lastsMs) return undefined
    const { limit, cost, quota } = note.bucket
    return limit === bucket.limit && cost === bucket.cost && quota.blockMs === bucket.quota.blockMs
      ? note
      : undefined
  }

  /** For a change to the count: when it is made, and again when the store confirms it, as a refusal may be on its way. */
  function forget(bucket: Bucket): void {
    changedAt = performance.now()
    notes.delete(keyOf(bucket))
  }

  return {
    /** `at` is `performance.now()`, here and below. */
    recall(buckets: readonly Bucket[], at: number, now: number): Verdict[] | undefined {
      if (at >= quietAt) return undefined
      const found = buckets.map((bucket) => noteOn(bucket, at, now))
      if (!found.every((note) => note !== undefined)) return undefined
      const verdicts = found.map((note) => aged(note.verdict, Math.floor(at - note.notedAt)))
      if (admits(buckets, verdicts)) return undefined

      const due = found.filter((note) => ageMs(note, at, now) >= note.dueMs)
      for (const note of due) note.dueMs = Number.POSITIVE_INFINITY
      return due.length > 0 ? undefined : verdicts
    },

    noteRefusal(
      buckets: readonly Bucket[],
      verdicts: readonly Verdict[],
      answers: readonly Answer[],
      askedAt: number,
      now: number,
    ): void {
      const notedAt = performance.now()
      quietAt = notedAt + REMEMBER_MS
      while (notes.dropStale());
      buckets.forEach((bucket, i) => {
        const verdict = verdicts[i] as Verdict
        const { verdict: stored, heldSince } = answers[i] as Answer
        const degraded = !stored
        // The count may have changed while this answer waited for the others.
        if (verdict.refusal && heldSince !== undefined && heldSince <= changedAt) return
        // Keep a roomier note made while this request was out: this answer may count charges that are being undone.
        const rival = noteOn(bucket, notedAt, now)
        const roomier = rival && rival.notedAt > askedAt && rival.verdict.available >= verdict.available
        if (roomier && verdict.blockedMs === 0) return
        // The store may have read its clock as early as the question was asked, and rounded it down.
        const slackMs = notedAt - askedAt + 1
        const holdsMs = (degraded ? 0 : holdsForMs(verdict)) - slackMs
        // Time only adds room. So a note that says "has room" stays true, even once its figures are out of date.
        const lastsMs = verdict.refusal || degraded ? holdsMs : REMEMBER_MS - slackMs
        const dueMs = Math.min(REFRESH_MS, holdsMs)
        notes.set(
          keyOf(bucket),
          { bucket, verdict, notedAt, notedNow: now, lastsMs, dueMs },
          NOTE_BYTES,
          SPARE,
        )
      })
    },

    /** An admission drops the notes on its buckets. A note that says "has room", and is still true, is updated instead. */
    noteAdmission(buckets: readonly Bucket[], verdicts: readonly Verdict[], at: number): void {
      if (at >= quietAt) return
      buckets.forEach((bucket, i) => {
        const note = notes.get(keyOf(bucket))
        if (!note) return
        const available = (verdicts[i] as Verdict).available - bucket.cost
        const fits =
          !note.verdict.refusal && note.bucket.limit === bucket.limit && available >= note.bucket.cost
        if (fits) note.verdict = { ...note.verdict, available }
        else notes.delete(keyOf(bucket))
      })
    },

    noteRelease(slot: Bucket): void {
      const note = notes.get(keyOf(slot))
      if (!note) return
      note.verdict = { ...note.verdict, available: Math.min(note.bucket.limit, note.verdict.available + 1) }
    },

    forget,
  }
}

function ageMs({ notedAt, notedNow }: Note, at: number, now: number): number {
  return Math.max(at - notedAt, now - notedNow)
}

/** A verdict holds until its oldest hit leaves the window or its lockout ends. Slots may free at any moment. */
function holdsForMs({ refusal, resetMs, blockedMs }: Verdict): number {
  if (refusal === 'concurrency') return 0
  return Math.min(REMEMBER_MS, resetMs || REMEMBER_MS, blockedMs || REMEMBER_MS)
}

function aged(verdict: Verdict, byMs: number): Verdict {
  const less = (ms: number) => Math.max(0, ms - byMs)
  const { refusal, available, over, resetMs, waitMs, blockedMs } = verdict
  return {
    // The refusal that begins a lockout is for the limit. Those that follow are for the lockout.
    refusal: refusal === 'limit' && blockedMs > 0 ? 'blocked' : refusal,
    available,
    over,
    resetMs: less(resetMs),
    waitMs: less(waitMs),
    blockedMs: less(blockedMs),
    sinceResetMs: 0,
    ticket: 0,
    generation: 0,
  }
}
