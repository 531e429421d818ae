import { type Recent, recent } from '../../internal/src/recent.js'

export interface Registered {
  key: string
  /** How many calls are using it. */
  holders: number
}

/** Values by key. One that is held is never forgotten. Of the others, the `maxIdle` most recent are kept. */
export class Registry<Value extends Registered> {
  readonly #held = new Map<string, Value>()
  readonly #idle: Recent<Value>

  constructor(maxIdle: number) {
    this.#idle = recent(maxIdle)
  }

  hold(key: string, create: () => Value): Value {
    const value = this.#held.get(key) ?? this.#idle.peek(key) ?? create()
    if (++value.holders === 1) {
      this.#idle.delete(key)
      this.#held.set(key, value)
    }
    return value
  }

  /** Ends one `hold`. */
  release(value: Value): void {
    if (--value.holders > 0) return
    this.#held.delete(value.key)
    this.#idle.set(value.key, value)
  }
}
