import { onePer } from '../../../internal/src/one-per.js'
import { afterIo } from '../../../internal/src/timers.js'
import { countEvents, type RedisConnection, slotFinder, whileOffline } from '../connection.js'

/** A new connection that Redis has not greeted for this long is taken to have been dropped on the way. */
const GREETING_MS = 4000

/** A client of one server. */
interface IoRedisNode {
  readonly status: string
  readonly stream?: { cork(): void; uncork(): void; destroy(): void }
}

/** The parts of an ioredis `Redis` or `Cluster`, version 5 or 6, that the store uses. */
export interface IoRedisClient extends IoRedisNode {
  readonly isCluster: boolean
  readonly options: { keyPrefix?: string | undefined }
  readonly slots?: readonly (readonly string[])[]
  nodes?(role: 'master'): readonly IoRedisNode[]
  evalsha(sha: string, keyCount: number, ...keysAndArgs: string[]): Promise<unknown>
  eval(script: string, keyCount: number, ...keysAndArgs: string[]): Promise<unknown>
  on(event: string, listener: () => void): unknown
}

export function fromIoRedis(client: IoRedisClient): RedisConnection {
  const slotOf = slotFinder(client.options.keyPrefix)
  const nodeOf = (key: string) => client.slots?.[slotOf(key)]?.[0] ?? ''
  const gatherWrites = client.isCluster ? createGatherer(client) : undefined
  const connections = countEvents(client, 'ready')
  return {
    run(command, script, keys, args) {
      gatherWrites?.()
      const reply = client[command](script, keys.length, ...keys, ...args) as Promise<string>
      return client.status === 'ready' ? reply : whileOffline(reply, connections)
    },
    disconnects: countEvents(client, client.isCluster ? '-node' : 'close'),
    mend: () => (client.isCluster ? (client.nodes?.('master') ?? []) : [client]).forEach(retryIfUngreeted),
    ...(client.isCluster && { nodeOf }),
  }
}

const firstSeenAt = onePer((_socket: object) => performance.now())

/**
 * ioredis waits for ever for a server that has accepted a connection and says nothing. It has sent none of the app's
 * commands by then, so closing that socket only makes it try again.
 */
function retryIfUngreeted({ status, stream }: IoRedisNode): void {
  if (status === 'connect' && stream && performance.now() - firstSeenAt(stream) > GREETING_MS)
    stream.destroy()
}

/**
 * On a Cluster, nearly every decision is a call of its own. This sends the calls of one event-loop turn to each
 * node in one write, which under load saves both sides a third of their work.
 */
function createGatherer(cluster: IoRedisClient): () => void {
  let gathering = false
  return () => {
    if (gathering) return
    gathering = true
    const sockets = cluster.nodes?.('master').map(({ stream }) => stream) ?? []
    for (const socket of sockets) socket?.cork()
    afterIo(() => {
      gathering = false
      for (const socket of sockets) socket?.uncork()
    })
  }
}
