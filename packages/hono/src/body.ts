import type { Context } from 'hono'
import type { Hold } from 'slidegate'

/**
 * Ends a hold along with a web-standard response, where only its body tells of the end. Returns a
 * function to call when the handler has settled.
 */
export function followBody(c: Context, hold: Hold): () => void {
  const { signal } = c.req.raw
  let begun = false

  function end(status?: number): void {
    signal.removeEventListener('abort', onAbort)
    if (status === undefined) hold.abandon()
    else hold.complete(status)
    hold.release()
  }
  const onAbort = () => (begun ? end() : hold.abandon())
  signal.addEventListener('abort', onAbort)

  return () => {
    begun = true
    if (signal.aborted || !c.finalized) return end()
    const { body, status } = c.res
    // Hono drops the body of a response to HEAD, unread.
    if (!body || body.locked || c.req.method === 'HEAD') return end(status)

    const reader = body.getReader()
    reader.closed.then(
      () => end(status),
      () => end(),
    )
    // One read ahead, so that a body of one piece ends even if outer middleware discards it.
    let ahead = reader.read()
    ahead.catch(() => end())
    const followed = new ReadableStream(
      {
        async pull(controller) {
          const { done, value } = await ahead
          if (done) return controller.close()
          controller.enqueue(value)
          ahead = reader.read()
          ahead.catch(() => end())
        },
        cancel(reason) {
          end()
          return reader.cancel(reason)
        },
      },
      { highWaterMark: 0 },
    )
    c.res = new Response(followed, c.res)
  }
}
