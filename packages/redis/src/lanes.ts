import type { Reply } from './protocol.js'

export type Lanes = ReturnType<typeof createLanes>

/** A call's place in a lane: the lane's key, and an id that no other call has had there. */
interface Turn {
  key: string
  id: string
}

/**
 * Lets a call that the client resends be carried out once. Each goes in a lane: a key where the
 * script keeps its last reply. A lane carries one call at a time, so there are only as many of
 * these keys as there have been calls in flight at once, and calls that failed.
 */
export function createLanes(keyPrefix: string) {
  const free: string[] = []
  let calls = 0

  return {
    enter: (): Turn => ({ key: free.pop() ?? keyPrefix + crypto.randomUUID(), id: `#${++calls}[` }),

    /** Only with a reply: a call that failed may still be on its way, so its lane is not used again. */
    leave({ key, id }: Turn, reply: string): Reply {
      if (!reply.startsWith(id)) throw new Error("Redis's reply was not for this call")
      free.push(key)
      return JSON.parse(reply.slice(id.length - 1))
    },
  }
}
