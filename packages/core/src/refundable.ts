import { invalid } from '../../internal/src/check.js'
import type { Decision, Ruling } from './decision.js'
import { Stamp } from './stamp.js'
import type { Bucket } from './store.js'

type GiveBack = (bucket: Bucket, ruling: Ruling) => Promise<void>

/** On each of a limiter's decisions: the charge behind it. */
export class Refundable extends Stamp {
  readonly #bucket: Bucket
  readonly #ruling: Ruling
  /** Undefined if there is nothing, or nothing more, to give back. */
  #giveBack: GiveBack | undefined

  constructor(decision: Decision, bucket: Bucket, ruling: Ruling, giveBack: GiveBack | undefined) {
    super(decision)
    this.#bucket = bucket
    this.#ruling = ruling
    this.#giveBack = giveBack
  }

  static async refund(decision: Decision): Promise<void> {
    const made: object = Object(decision)
    if (!(#giveBack in made))
      throw invalid('decision', decision, 'Pass the very object that consume or wait returned')
    const giveBack = made.#giveBack
    made.#giveBack = undefined
    await giveBack?.(made.#bucket, made.#ruling)
  }
}
