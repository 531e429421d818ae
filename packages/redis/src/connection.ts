import slotOf from 'cluster-key-slot'

/** What the store needs of a Redis client. `fromNodeRedis` and `fromUpstash` make one; so can you. */
export interface RedisConnection {
  /** Runs EVALSHA, or EVAL with the script's source, and resolves to the reply as text. */
  run(command: 'evalsha' | 'eval', script: string, keys: string[], args: string[]): Promise<string>
  /** For a Cluster only: the node that now serves `key`. */
  nodeOf?(key: string): string
  /** For a client that keeps sockets open: how many have been lost so far. */
  disconnects?(): number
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

const counts = new WeakMap<Emitter, { count: number }>()

/** Counts an event on a client, with one listener however many stores share that client. */
export function countEvents(client: Emitter, event: string): () => number {
  const counter = counts.get(client) ?? { count: 0 }
  if (!counts.has(client)) client.on(event, () => counter.count++)
  counts.set(client, counter)
  return () => counter.count
}
