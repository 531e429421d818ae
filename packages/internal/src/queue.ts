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

/** First in, first out, though any may leave early. Unlike with an array or a Set, each step takes constant time. */
export class Queue<T> {
  #front: Link<T> | undefined
  #back: Link<T> | undefined

  /** Undefined if the queue is empty. */
  get first(): T | undefined {
    return this.#front?.value
  }

  push(value: T): Link<T> {
    const link = { value, ahead: this.#back, behind: undefined }
    if (this.#back) this.#back.behind = link
    this.#front ??= link
    this.#back = link
    return link
  }

  shift(): T | undefined {
    const front = this.#front
    if (front) this.remove(front)
    return front?.value
  }

  /** Takes what `push` returned, once. */
  remove({ ahead, behind }: Link<T>): void {
    if (ahead) ahead.behind = behind
    else this.#front = behind
    if (behind) behind.ahead = ahead
    else this.#back = ahead
  }
}
