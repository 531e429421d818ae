import type { Hold } from './hold.js'

interface Emitter {
  once(event: string, listener: () => void): unknown
}

/** The parts of Node's `ServerResponse` that tell how it ended. */
export interface NodeResponse extends Emitter {
  readonly statusCode: number
  readonly headersSent: boolean
  readonly writableEnded: boolean
  readonly socket: object | null
  readonly req: {
    readonly aborted: boolean
    readonly socket: Emitter & { readonly destroyed: boolean; readonly errored: unknown }
  }
}

/** Responses in line behind another on their connection. Node does not close these when it does. */
const pipelined = new WeakMap<Emitter, Set<() => void>>()

/**
 * Ends a hold along with a Node response. Returns a function to call when the handler has settled:
 * a slot is freed once both have happened, or at once if the client cuts off a response that had begun.
 */
export function followResponse(response: NodeResponse, hold: Hold): () => void {
  const { req } = response
  const { socket } = req
  let settled = false
  let ended = false

  function end(completed: boolean): void {
    if (ended) return
    ended = true
    pipelined.get(socket)?.delete(cutOff)
    if (completed) hold.complete(response.statusCode)
    if (settled || (!completed && response.headersSent)) hold.release()
    else hold.abandon()
  }
  const cutOff = () => end(false)

  // Node also says 'finish' when it gives up on writing to a broken connection.
  response.once('finish', () => end(!socket.errored && !req.aborted))
  response.once('close', cutOff)
  if (isOver(response)) cutOff()
  else if (!response.socket) waitersOf(socket).add(cutOff)

  return () => {
    settled = true
    if (ended) hold.release()
  }
}

/** Whether the client has hung up, or something else, such as a timeout, has already answered it. */
export function isOver(response: NodeResponse): boolean {
  return response.writableEnded || response.req.socket.destroyed
}

function waitersOf(socket: Emitter): Set<() => void> {
  const known = pipelined.get(socket)
  if (known) return known
  const waiters = new Set<() => void>()
  pipelined.set(socket, waiters)
  socket.once('close', () => {
    for (const cutOff of waiters) cutOff()
  })
  return waiters
}
