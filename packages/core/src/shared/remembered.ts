import type { Bucket, Verdict } from '../seam/store.js'

export const REMEMBER_MS = 1000
/** From this age, one request is let through to the store, so a flood never finds the verdict lapsed. */
const REFRESH_MS = 750

/**
 * The store's verdict on one bucket of a refused request. Here `at` is `performance.now()`, which keeps pace with the
 * store's clock, and `now` is the limiter's clock, which tests move by hand. The verdict ages by whichever is quicker.
 */
export class Remembered {
  readonly limit: number
  readonly cost: number
  readonly at: number
  verdict: Verdict
  readonly #now: number
  readonly #blockMs: number
  readonly #lastsMs: number
  #refreshMs: number

  constructor({ limit, cost, quota }: Bucket, verdict: Verdict, askedAt: number, at: number, now: number) {
    this.limit = limit
    this.cost = cost
    this.#blockMs = quota.blockMs
    this.verdict = verdict
    this.at = at
    this.#now = now
    // The store may have read its clock as early as it was asked, and rounded that down.
    const slackMs = at - askedAt + 1
    const holdsMs = holdsForMs(verdict) - slackMs
    // Time only adds room. So "has room" stays true, even once its figures are out of date.
    this.#lastsMs = verdict.refusal ? holdsMs : REMEMBER_MS - slackMs
    this.#refreshMs = Math.min(REFRESH_MS, holdsMs)
  }

  /** Whether it still holds, and is the answer to the same question. */
  answers({ limit, cost, quota }: Bucket, at: number, now: number): boolean {
    const isSame = limit === this.limit && cost === this.cost && quota.blockMs === this.#blockMs
    return isSame && this.#ageMs(at, now) < this.#lastsMs
  }

  /** True for the one request that is to ask the store again. */
  takeRefresh(at: number, now: number): boolean {
    if (this.#ageMs(at, now) < this.#refreshMs) return false
    this.#refreshMs = Number.POSITIVE_INFINITY
    return true
  }

  verdictAt(at: number): Verdict {
    const less = (ms: number) => Math.max(0, ms - Math.floor(at - this.at))
    const { refusal, available, over, resetMs, waitMs, blockedMs, generation } = this.verdict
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
      generation,
    }
  }

  #ageMs(at: number, now: number): number {
    return Math.max(at - this.at, now - this.#now)
  }
}

/** A verdict holds until its oldest hit leaves the window or its lockout ends. Slots may free at any moment. */
function holdsForMs({ refusal, resetMs, blockedMs }: Verdict): number {
  if (refusal === 'concurrency') return 0
  return Math.min(REMEMBER_MS, resetMs || REMEMBER_MS, blockedMs || REMEMBER_MS)
}
