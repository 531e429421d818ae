/** A value now, or a promise of it. */
export type Awaitable<T> = T | PromiseLike<T>

/** A computation that pauses only where a value turns out to be a promise. */
export type Steps<T> = Generator<PromiseLike<unknown>, T, unknown>

export function isPending<T>(value: Awaitable<T>): value is PromiseLike<T> {
  return typeof (value as PromiseLike<T> | undefined)?.then === 'function'
}

/** `yield* settled(value)` is the `await` of `Steps`. */
export function* settled<T>(value: Awaitable<T>): Steps<T> {
  return isPending(value) ? ((yield value) as T) : value
}

/** Runs like an async function, but makes no promise unless a step waits for one. */
export function run<T>(steps: Steps<T>, step = steps.next()): T | Promise<T> {
  if (step.done) return step.value
  return Promise.resolve(step.value).then(
    (value) => run(steps, steps.next(value)),
    (error) => run(steps, steps.throw(error)),
  )
}

export function ignore(): void {}
