/** A lane is compared with itself of at least this long ago. */
const SPAN_MS = 500

/** A lane at one moment, on its own clock. */
export interface Sample {
  readonly atMs: number
  /** The calls that it holds, sent or not, and how many of those are decisions. */
  readonly calls: number
  readonly decisions: number
  /** How many calls it has had answered in all. */
  readonly answers: number
}

/** Whether a lane is getting shorter, and how quickly it moves. */
export class Trend {
  #older: Sample
  #newer: Sample
  #latest: Sample

  constructor(first: Sample) {
    this.#older = this.#newer = this.#latest = first
  }

  /** A store may answer many calls at a time, so only samples from just after an answer are compared. */
  add(sample: Sample): void {
    if (sample.answers === this.#latest.answers) return
    this.#latest = sample
    if (sample.atMs - this.#newer.atMs < SPAN_MS) return
    this.#older = this.#newer
    this.#newer = sample
  }

  /**
   * Whether the lane has got no shorter since a time after `sinceMs`. Each decision of a burst may leave a refund or
   * a settlement in its place, so fewer decisions count as shorter too.
   */
  isNoShorter(sinceMs: number): boolean {
    const [before, now] = [this.#older, this.#latest]
    if (now === before || before.atMs <= sinceMs) return false
    return now.calls >= before.calls && now.decisions >= Math.max(1, before.decisions)
  }

  /** How long the node is likely to take over so many calls, or 0 if that is not known yet. */
  msFor(calls: number): number {
    const [before, now] = [this.#older, this.#latest]
    return now === before ? 0 : (calls * (now.atMs - before.atMs)) / (now.answers - before.answers)
  }
}
