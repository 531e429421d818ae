import { onAbort } from '../../internal/src/abort.js'
import { setAlarm } from '../../internal/src/alarm.js'

/** Workers with an old compatibility date have none, and there a signal ends with its request. */
const bodies = globalThis.FinalizationRegistry && new FinalizationRegistry<() => void>((stop) => stop())

/**
 * Gives `send` a signal of its own that follows the user's, for as long as the response's body can be read.
 * `fetch` would add a listener to the user's signal for each call, and `AbortSignal.any` leaks on Node.
 */
export async function withOwnSignal(
  signal: AbortSignal,
  send: (signal: AbortSignal) => Promise<Response>,
): Promise<Response> {
  signal.throwIfAborted()
  const controller = new AbortController()
  const stopListening = onAbort(signal, () => controller.abort(signal.reason))
  let body: Response['body'] = null
  try {
    const response = await send(controller.signal)
    body = response.body
    return response
  } finally {
    if (body) bodies?.register(body, stopListening)
    else stopListening()
  }
}

/** Settles as `work` does, or rejects with the signal's reason as soon as it aborts. */
export function abortable<Value>(work: Promise<Value>, signal: AbortSignal | undefined): Promise<Value> {
  return new Promise((resolve, reject) => {
    const stopListening = onAbort(signal, () => reject(signal?.reason))
    work.then(resolve, reject).finally(stopListening)
    signal?.throwIfAborted()
  })
}

export function sleep(durationMs: number, signal: AbortSignal | undefined): Promise<void> {
  let cancel: () => void
  const rung = new Promise<void>((resolve) => {
    cancel = setAlarm(performance.now() + durationMs, resolve)
  })
  return abortable(rung, signal).finally(() => cancel())
}
