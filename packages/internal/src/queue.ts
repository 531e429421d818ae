/** The call was turned away, because `maxQueue` others were already waiting. */
export class QueueFullError extends Error {
  override name = 'QueueFullError'
}

export function queueFull(maxQueue: number): QueueFullError {
  return new QueueFullError(
    `slidegate: the queue is full: ${maxQueue} calls are already waiting. Slow down, or raise maxQueue.`,
  )
}

/** A value's place in a queue. */
export interface Link<T> {
  readonly value: T
  ahead: Link<T> | undefined
  behind: Link<T> | undefined
}

/** First in, first out, and anyone may leave early. Unlike with an array or a Set, each step takes constant time. */
export class Queue<T> {
  #first: Link<T> | undefined
  #last: Link<T> | undefined

  /** Undefined if the queue is empty. */
  get first(): T | undefined {
    return this.#first?.value
  }

  push(value: T): Link<T> {
    const link = { value, ahead: this.#last, behind: undefined }
    if (this.#last) this.#last.behind = link
    this.#first ??= link
    this.#last = link
    return link
  }

  /** Takes what `push` returned, once. */
  remove({ ahead, behind }: Link<T>): void {
    if (ahead) ahead.behind = behind
    else this.#first = behind
    if (behind) behind.ahead = ahead
    else this.#last = ahead
  }

  shift(): T | undefined {
    const first = this.#first
    if (first) this.remove(first)
    return first?.value
  }
}
