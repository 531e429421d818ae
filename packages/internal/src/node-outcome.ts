// What the adapters of Node's frameworks each do with an outcome.

import { followResponse, type Hold, type NodeResponse, type Outcome } from 'slidegate'

interface HeaderTarget {
  readonly headersSent: boolean
  setHeader(name: string, value: string): unknown
  removeHeader(name: string): unknown
}

export function writeHeaders(res: HeaderTarget, { headers, outdated }: Outcome): void {
  if (res.headersSent) return
  for (const name in outdated) res.removeHeader(name)
  for (const name in headers) res.setHeader(name, headers[name] as string)
}

/**
 * `followResponse`, for a framework that gives no promise of its handler.
 * The work is over when the handler calls `end`, client or no client.
 */
export function followToEnd(res: NodeResponse, hold: Hold, req: NodeResponse['req']): () => void {
  const settle = followResponse(res, hold, req)
  onCall(res, 'end', () => hold.release())
  return settle
}

/** Calls `listener` whenever that method of `target` is about to run. */
export function onCall<Name extends string>(
  target: Record<Name, (...args: never[]) => unknown>,
  name: Name,
  listener: () => void,
): void {
  const method = target[name]
  target[name] = (...args) => {
    listener()
    return Reflect.apply(method, target, args)
  }
}
