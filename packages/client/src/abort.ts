const sources = new WeakMap<AbortSignal, AbortSignal>()

/**
 * A signal for one call that follows the user's. It adds no listener to that one, so thousands of calls can
 * share it without a leak warning or a slow walk of its listeners.
 */
export function follow(source: AbortSignal): AbortSignal {
  const signal = AbortSignal.any([source])
  // Node holds a source weakly, and would collect an `AbortSignal.timeout()` before it fires.
  sources.set(signal, source)
  return signal
}

/** Settles as `work` does, or rejects with the signal's reason as soon as it aborts, after calling `undo`. */
export function abortable<Value>(
  work: Promise<Value>,
  signal?: AbortSignal,
  undo?: () => void,
): Promise<Value> {
  if (!signal) return work
  return new Promise((resolve, reject) => {
    const abort = () => {
      undo?.()
      reject(signal.reason)
    }
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort))
    if (signal.aborted) abort()
    else signal.addEventListener('abort', abort, { once: true })
  })
}
