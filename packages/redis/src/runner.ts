import { sha1 } from '@noble/hashes/legacy.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import type { RedisConnection } from './connection.js'
import { SCRIPT } from './lua/script.js'

let scriptSha: string | undefined

export type Runner = ReturnType<typeof createRunner>

/** Runs the script, and sends its source only to a server that does not have it. */
export function createRunner(connection: RedisConnection) {
  const served = new Set<string>()
  let reloads = 0

  return {
    /** A server that has forgotten the script may have forgotten the counts with it. */
    interruptions: () => reloads + (connection.disconnects?.() ?? 0),

    /** Gives the reply to `read` and no promise of it, as each would add a turn to every decision's wait. */
    async run(keys: string[], args: string[], read: (reply: string) => void): Promise<void> {
      scriptSha ??= bytesToHex(sha1(utf8ToBytes(SCRIPT)))
      const node = connection.nodeOf?.(keys[0] as string) ?? ''
      const hadScript = served.has(node)
      let reply: string
      try {
        reply = await connection.run('evalsha', scriptSha, keys, args)
      } catch (error) {
        if (!String((error as Error | undefined)?.message).includes('NOSCRIPT')) throw error
        if (hadScript) reloads++
        reply = await connection.run('eval', SCRIPT, keys, args)
      }
      if (!hadScript) served.add(node)
      read(reply)
    },
  }
}
