// What a front keeps behind a decision that it hands out. It is in a private field on the decision itself, which logs
// and serialises as a plain object. With a WeakMap, `consume()` in memory takes three times as long.

import type { Decision } from './decision.js'

/** `new` on a subclass puts that class's private fields on `target`. */
class OnTarget {
  constructor(target: object) {
    // biome-ignore lint/correctness/noConstructorReturn: the subclass's fields go on what is returned
    return target
  }
}

export class Behind extends OnTarget {
  #kept: object

  private constructor(decision: Decision, kept: object) {
    super(decision)
    this.#kept = kept
  }

  static keep(decision: Decision, kept: object): void {
    if (#kept in decision) decision.#kept = kept
    else new Behind(decision, kept)
  }

  /** Undefined for anything else than a decision that a front gave. */
  static find(decision: unknown): object | undefined {
    return typeof decision === 'object' && decision && #kept in decision ? decision.#kept : undefined
  }
}
