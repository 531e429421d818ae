import { type Awaitable, ignore } from '../../../internal/src/awaitable.js'
import type { Charge } from '../charge.js'
import type { Decider } from '../decider.js'
import { type Decision, toDecision } from '../decision.js'
import type { Setup } from '../setup.js'
import {
  admits,
  type Bucket,
  type Call,
  isCharged,
  type Receipt,
  type Store,
  type Verdict,
} from '../store.js'

/** A store in this process answers at once and cannot fail, so its verdicts are final. */
export function inProcessDecider(store: Store, { clock, onEvict }: Setup): Decider {
  const callNow = (): Call => ({ now: clock.now(), defer: ignore, onEvict })
  const giveBack: GiveBack = (bucket, receipt) => store.giveBack(bucket, receipt, callNow())

  return {
    decide(buckets, mode) {
      const call = callNow()
      const verdicts = store.decide(buckets, mode, call) as readonly Verdict[]
      const admitted = mode === 'charge' && admits(buckets, verdicts)
      const decidedAt = clock.toUnix(call.now)
      const charges = new Array<Charge>(buckets.length)
      for (let i = 0; i < buckets.length; i++)
        charges[i] = new InProcessCharge(
          buckets[i] as Bucket,
          verdicts[i] as Verdict,
          admitted,
          decidedAt,
          giveBack,
        )
      return charges
    },
    reset: (bucket) => store.reset(bucket, callNow()),
    async resetAll() {
      if (!store.clear)
        throw new TypeError('slidegate: resetAll needs a store with a clear method, such as memoryStore().')
      store.clear()
    },
    conceal: (subject) => subject,
  }
}

type GiveBack = (bucket: Bucket, receipt: Receipt) => Awaitable<void>

class InProcessCharge implements Charge {
  readonly bucket: Bucket
  readonly decision: Decision
  readonly decidedAt: number
  readonly counted = true
  readonly #undo: GiveBack
  #receipt: Receipt | undefined

  constructor(bucket: Bucket, verdict: Verdict, admitted: boolean, decidedAt: number, giveBack: GiveBack) {
    this.bucket = bucket
    this.decision = toDecision(bucket, verdict, admitted, decidedAt, false)
    this.decidedAt = decidedAt
    this.#undo = giveBack
    this.#receipt = admitted && isCharged(bucket, verdict) ? verdict : undefined
  }

  giveBack(): Awaitable<void> {
    const receipt = this.#receipt
    this.#receipt = undefined
    return receipt && this.#undo(this.bucket, receipt)
  }
}
