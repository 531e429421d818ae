import type { Reply } from './protocol.js'

export type ResendGuard = ReturnType<typeof createResendGuard>

/** A call's key, and how its reply begins. No other call has had that beginning with that key. */
interface GuardedCall {
  key: string
  start: string
}

/**
 * Has a call carried out once, though the client may send it twice. Each call borrows a key, where the script
 * keeps its reply. So there are only as many of these keys as there have been calls in flight at once, or failed.
 */
export function createResendGuard(keyPrefix: string) {
  const freeKeys: string[] = []
  let calls = 0

  return {
    begin: (): GuardedCall => ({
      key: freeKeys.pop() ?? keyPrefix + crypto.randomUUID(),
      start: `#${++calls}[`,
    }),

    /** A call that failed may still be on its way, so its key is never used again. */
    end({ key, start }: GuardedCall, reply: string): Reply {
      if (!reply.startsWith(start)) throw new Error("Redis's reply was not for this call")
      freeKeys.push(key)
      return JSON.parse(reply.slice(start.length - 1))
    },
  }
}
