import { misplaced } from '../../../internal/src/check.js'
import { withDeadline } from '../../../internal/src/deadline.js'
import type { RedisConnection } from '../connection.js'

/** The client ends its messages with the command, which for us is the whole script. */
const QUOTED_COMMAND = /, command was: .*/s

/** By now, a call is taken for lost, so that Redis can be asked what became of it while it still knows. */
const LOST_MS = 30_000

/** The parts of a `Redis` from `@upstash/redis` that the store uses. */
export interface UpstashClient {
  evalsha(sha: string, keys: string[], args: string[]): Promise<unknown>
  eval(script: string, keys: string[], args: string[]): Promise<unknown>
  /** Never called. It tells this client from others, whose `eval` takes its arguments differently. */
  createScript(script: string): unknown
}

/**
 * Wraps a client of `@upstash/redis`, which speaks HTTP, for `redisStore`. Its options may stay as they
 * are: a call that it retries is charged once, and the script's reply is no JSON for it to deserialize.
 * @example redisStore({ client: fromUpstash(Redis.fromEnv()) })
 */
export function fromUpstash(client: UpstashClient): RedisConnection {
  if (typeof client?.createScript !== 'function' || typeof client.evalsha !== 'function') {
    throw misplaced(
      'the client of fromUpstash',
      client,
      "Pass new Redis({ url, token }) from '@upstash/redis'. " +
        "An ioredis client needs no wrapping, and one from the 'redis' package goes to fromNodeRedis",
    )
  }
  return {
    // A call may have to open a TLS connection to another region.
    timeoutMs: 2000,
    async run(command, script, keys, args) {
      const reply = await withDeadline(client[command](script, keys, args), LOST_MS).catch((error) => {
        throw new Error(String(error?.message ?? error).replace(QUOTED_COMMAND, ''), { cause: error })
      })
      // Once its `signal` has aborted, the client resolves to the reason, or to null.
      if (typeof reply !== 'string')
        throw new Error('the Upstash client gave no reply: was its signal aborted?')
      return reply
    },
  }
}
