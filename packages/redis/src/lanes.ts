import type { Reply } from './protocol.js'
import type { Runner } from './runner.js'

/**
 * Sends calls so that one which the client resends is carried out once. Each goes in a lane: a key
 * where the script keeps its last reply. A lane carries one call at a time, so there are only as
 * many of these keys as there have been calls in flight at once, and calls that failed.
 */
export function createLanes(runner: Runner, keyPrefix: string) {
  const free: string[] = []
  let calls = 0

  return async function send(keys: readonly string[], commands: string): Promise<Reply> {
    const lane = free.pop() ?? keyPrefix + crypto.randomUUID()
    const id = `#${++calls}[`
    // After an error the call may still be on its way, so its lane is not used again.
    const reply = await runner.run([lane, ...keys], [id, commands])
    free.push(lane)
    if (!reply.startsWith(id)) throw new Error("Redis's reply was not for this call")
    return JSON.parse(reply.slice(id.length - 1))
  }
}
