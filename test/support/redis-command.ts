import { Redis } from 'ioredis'
import type { RedisServer } from './redis-server.js'

/** Runs one command on a connection of its own, so that it disturbs no client under test. */
export async function command<Reply = string>(
  { host, port }: Pick<RedisServer, 'host' | 'port'>,
  name: string,
  ...args: (string | number | Buffer)[]
): Promise<Reply> {
  const client = new Redis({ host, port, retryStrategy: () => null, enableReadyCheck: false })
  // The command rejects with the same error.
  client.on('error', () => {})
  try {
    return (await client.call(name, ...args)) as Reply
  } finally {
    client.disconnect()
  }
}
