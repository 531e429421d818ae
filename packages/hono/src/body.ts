import type { Context } from 'hono'
import type { Hold } from 'slidegate'
import { onWorkers } from '../../internal/src/timers.js'
import { onBun, waitUntil } from './platform.js'

/** Workers' own stream, whose writer fails once the client has gone. Other streams are just dropped. */
declare const IdentityTransformStream: new () => TransformStream

/**
 * Ends a hold along with a web-standard response, where only its body tells of the end. Returns a
 * function to call when the handler has settled.
 */
export function followBody(c: Context, hold: Hold): () => void {
  const { signal } = c.req.raw
  let begun = false
  let onEnd: (() => void) | undefined

  function end(status?: number): void {
    signal.removeEventListener('abort', onAbort)
    if (status === undefined) hold.abandon()
    else hold.complete(status)
    hold.release()
    onEnd?.()
  }

  /** A Worker stops when its client leaves, unless it has asked to stay. */
  function stayToEnd(): void {
    if (onWorkers) waitUntil(c, new Promise<void>((resolve) => (onEnd = resolve)))
  }

  function onAbort(): void {
    hold.abandon()
    if (begun) end()
    else stayToEnd()
  }
  signal.addEventListener('abort', onAbort)

  return () => {
    begun = true
    if (signal.aborted || !c.finalized) return end()
    const { body, status } = c.res
    // Hono drops the body of a response to HEAD, unread.
    if (!body || body.locked || c.req.method === 'HEAD') return end(status)

    stayToEnd()
    const followed = followStream(body, (whole) => end(whole ? status : undefined))
    c.res = new Response(onWorkers ? followed.pipeThrough(new IdentityTransformStream()) : followed, c.res)
    // Bun labels text only as it sends it, and cannot tell that this stream was text. A browser would guess.
    if (onBun && !c.res.headers.has('content-type'))
      c.res.headers.set('content-type', 'text/plain;charset=utf-8')
  }
}

/** The same chunks. `onEnd` may be called more than once, and the first call tells the truth. */
function followStream(body: ReadableStream, onEnd: (whole: boolean) => void): ReadableStream {
  const reader = body.getReader()
  const cutOff = () => onEnd(false)
  reader.closed.then(() => onEnd(true), cutOff)
  // One read ahead, so that a body of one piece ends even if outer middleware discards it.
  let ahead = reader.read()
  ahead.catch(cutOff)
  return new ReadableStream(
    {
      async pull(controller) {
        const { done, value } = await ahead
        if (done) return controller.close()
        controller.enqueue(value)
        ahead = reader.read()
        ahead.catch(cutOff)
      },
      cancel(reason) {
        cutOff()
        return reader.cancel(reason)
      },
    },
    { highWaterMark: 0 },
  )
}
