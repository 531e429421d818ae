import { ignore } from './awaitable.js'

type Read = Promise<ReadableStreamReadResult<Uint8Array>>

/** The most that is read before the client asks. Each chunk counts as a page at least, which bounds the reads too. */
const AHEAD_BYTES = 8 * 2 ** 20
const PAGE_BYTES = 4096

/** A body, of which the part that needed no waiting has been read. */
export interface Body {
  readonly reader: ReadableStreamDefaultReader<Uint8Array>
  readonly ready: Uint8Array[]
  /** The read after those. Undefined if they are the whole body. */
  readonly next: Read | undefined
}

/** A response does not tell its length, and loses it once its body is read. Reading what is in memory finds it again. */
export async function readAhead(stream: ReadableStream<Uint8Array>): Promise<Body> {
  const reader = stream.getReader()
  const ready: Uint8Array[] = []
  let stopReading = ignore
  let late = false
  const timer = setTimeout(() => {
    late = true
    stopReading()
  })
  for (let bytes = 0; ; ) {
    const next = reader.read()
    // A failure is reported by whoever reads `next`.
    const result = await new Promise<Awaited<Read> | undefined>((resolve) => {
      stopReading = () => resolve(undefined)
      next.then(resolve, stopReading)
    })
    if (!result || result.done || late || bytes >= AHEAD_BYTES) {
      clearTimeout(timer)
      return { reader, ready, next: result?.done ? undefined : next }
    }
    ready.push(result.value)
    bytes += Math.max(result.value?.length || 0, PAGE_BYTES)
  }
}

/**
 * The body's chunks. The stream ends once the result of `onEnd` has settled.
 * `onEnd` may be called more than once, and the first call tells the truth.
 */
export function followStream(
  { reader, ready, next }: Body,
  onEnd: (whole: boolean) => Promise<void> | undefined,
): ReadableStream<Uint8Array> {
  let ahead = next
  // The source may end while nobody is reading, as when outer middleware has discarded the response.
  reader.closed.then(
    () => (ready.length > 1 ? undefined : onEnd(true)),
    () => onEnd(false),
  )
  return new ReadableStream(
    {
      async pull(controller) {
        const chunk = ready.shift()
        if (chunk !== undefined) return controller.enqueue(chunk)
        try {
          const result = await ahead
          if (result && !result.done) {
            ahead = reader.read()
            ahead.catch(ignore)
            return controller.enqueue(result.value)
          }
        } catch (error) {
          await onEnd(false)
          throw error
        }
        await onEnd(true)
        controller.close()
      },
      async cancel(reason) {
        await Promise.all([onEnd(false), reader.cancel(reason)])
      },
    },
    { highWaterMark: 0 },
  )
}
