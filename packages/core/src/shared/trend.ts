/** The least time between two samples that are kept. */
const SPAN_MS = 500
/** A lane that has grown in so many spans running is under load that lasts, whatever came before. */
const LASTING_SPANS = 4

/** A lane at one moment, on its own clock. */
export interface Sample {
  readonly atMs: number
  /** The calls that it holds, sent or not, and how many of those are decisions. */
  readonly calls: number
  readonly decisions: number
  /** How many calls it has had answered in all. */
  readonly answers: number
}

/** Each decision of a burst may leave a refund or a settlement in its place, so fewer decisions count as shorter too. */
const isNoShorter = (now: Sample, before: Sample): boolean =>
  now.calls >= before.calls && now.decisions >= Math.max(1, before.decisions)

/** Whether a lane is getting shorter, and how quickly it moves. */
export class Trend {
  readonly #samples: Sample[]
  #latest: Sample

  constructor(first: Sample) {
    this.#samples = [first]
    this.#latest = first
  }

  /** A store may answer many calls at a time, so only samples from just after an answer count. No call is from before `oldestMs`. */
  add(sample: Sample, oldestMs: number): void {
    const samples = this.#samples
    if (sample.answers === this.#latest.answers) return
    this.#latest = sample
    if (sample.atMs - (samples.at(-1) as Sample).atMs >= SPAN_MS) samples.push(sample)
    while (samples.length > LASTING_SPANS + 1 && (samples[0] as Sample).atMs <= oldestMs) samples.shift()
  }

  /**
   * Whether the lane is getting no shorter for a call that came at `sinceMs`. A second burst or a stall lengthens it
   * for a moment, so it must also be as long as when that call came, or have grown for some time.
   */
  isNoShorter(sinceMs: number): boolean {
    const [before, now] = [this.#lately, this.#latest]
    if (now === before || before.atMs <= sinceMs || !isNoShorter(now, before)) return false
    if (isNoShorter(now, this.#samples.find(({ atMs }) => atMs > sinceMs) as Sample)) return true
    const last = this.#samples.slice(-1 - LASTING_SPANS)
    return (
      last.length > LASTING_SPANS &&
      last.slice(1).every((sample, i) => isNoShorter(sample, last[i] as Sample))
    )
  }

  /** How long the node is likely to take over so many calls, or 0 if that is not known yet. */
  msFor(calls: number): number {
    const [before, now] = [this.#lately, this.#latest]
    return now === before ? 0 : (calls * (now.atMs - before.atMs)) / (now.answers - before.answers)
  }

  /** From a span or more ago, once there is such a sample. */
  get #lately(): Sample {
    return this.#samples.at(-2) ?? (this.#samples[0] as Sample)
  }
}
