import slotOf from 'cluster-key-slot'
import { countEvents, type RedisConnection } from '../connection.js'

/** The parts of an ioredis `Redis` or `Cluster`, version 5 or 6, that the store uses. */
export interface IoRedisClient {
  readonly status: string
  readonly isCluster: boolean
  readonly options: { keyPrefix?: string | undefined }
  readonly slots?: readonly (readonly string[])[]
  evalsha(sha: string, keyCount: number, ...keysAndArgs: string[]): Promise<unknown>
  eval(script: string, keyCount: number, ...keysAndArgs: string[]): Promise<unknown>
  on(event: string, listener: () => void): unknown
}

export function fromIoRedis(client: IoRedisClient): RedisConnection {
  const nodeOf = (key: string) => client.slots?.[slotOf((client.options.keyPrefix ?? '') + key)]?.[0] ?? ''
  return {
    run: (command, script, keys, args) =>
      client[command](script, keys.length, ...keys, ...args) as Promise<string>,
    disconnects: countEvents(client, client.isCluster ? '-node' : 'close'),
    ...(client.isCluster && { nodeOf }),
  }
}
