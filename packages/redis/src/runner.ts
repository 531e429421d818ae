import type { RedisConnection } from './connection.js'
import { SCRIPT, SCRIPT_SHA } from './script.generated.js'

export type Runner = ReturnType<typeof createRunner>

/** Runs the script, and sends its source only to a server that does not have it. */
export function createRunner(connection: RedisConnection) {
  const served = new Set<string>()
  let reloads = 0

  return {
    /** A server that has forgotten the script may have forgotten the counts with it. */
    interruptions: () => reloads + (connection.disconnects?.() ?? 0),

    async run(keys: string[], args: string[]): Promise<string> {
      const node = connection.nodeOf?.(keys[0] as string) ?? ''
      const hadScript = served.has(node)
      let reply: string
      try {
        reply = await connection.run('evalsha', SCRIPT_SHA, keys, args)
      } catch (error) {
        if (!String((error as Error | undefined)?.message).includes('NOSCRIPT')) throw error
        if (hadScript) reloads++
        reply = await connection.run('eval', SCRIPT, keys, args)
      }
      served.add(node)
      return reply
    },
  }
}
