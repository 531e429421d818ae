import slotOf from 'cluster-key-slot'
import { NotWrittenError } from 'slidegate'

/** What the store needs of a Redis client. `fromNodeRedis` and `fromUpstash` make one; so can you. */
export interface RedisConnection {
  /** Runs EVALSHA, or EVAL with the script's source, and resolves to the reply as text. */
  run(command: 'evalsha' | 'eval', script: string, keys: string[], args: string[]): Promise<string>
  /** For a Cluster only: the node that now serves `key`. */
  nodeOf?(key: string): string
  /** For a client that keeps sockets open: how many have been lost so far. */
  disconnects?(): number
  /** Called now and then during an outage, for a client that may need help to connect again. */
  mend?(): void
  /** The `storeTimeout` that suits this client, if 250 ms does not. */
  readonly timeoutMs?: number
}

/** Gives a key's slot on a Cluster, and remembers it: the store asks about the same few hundred keys. */
export function slotFinder(keyPrefix = ''): (key: string) => number {
  const slots = new Map<string, number>()
  return (key) => {
    if (!slots.has(key)) slots.set(key, slotOf(keyPrefix + key))
    return slots.get(key) as number
  }
}

interface Emitter {
  on(event: string, listener: () => void): unknown
}

const counts = new WeakMap<Emitter, Map<string, number>>()

/** Counts an event on a client, with one listener however many stores share that client. */
export function countEvents(client: Emitter, event: string): () => number {
  const own = counts.get(client) ?? new Map<string, number>()
  const count = () => own.get(event) ?? 0
  if (!own.has(event)) client.on(event, () => own.set(event, count() + 1))
  counts.set(client, own.set(event, count()))
  return count
}

/** For a call that waits in a client's queue for a connection. If it fails before there is one, it was never sent. */
export function whileOffline<T>(reply: Promise<T>, connections: () => number): Promise<T> {
  const before = connections()
  return reply.catch((error) => {
    throw connections() === before ? new NotWrittenError(error?.message || String(error)) : error
  })
}
