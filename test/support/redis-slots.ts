import type { RedisCluster } from './redis-cluster.js'
import { command } from './redis-command.js'
import type { RedisServer } from './redis-server.js'

type SlotRange = [first: number, last: number, primary: [host: string, port: number]]

export function slotOf({ servers }: RedisCluster, key: string): Promise<number> {
  return command<number>(servers[0] as RedisServer, 'CLUSTER', 'KEYSLOT', key)
}

export async function ownerOf({ servers }: RedisCluster, slot: number): Promise<RedisServer> {
  const ranges = await command<SlotRange[]>(servers[0] as RedisServer, 'CLUSTER', 'SLOTS')
  const port = ranges.find(([first, last]) => first <= slot && slot <= last)?.[2][1]
  return servers.find((server) => server.port === port) as RedisServer
}

/** Moves a slot and its keys to the next node, as resharding does. `midway` runs while both nodes have a part. */
export async function moveSlot(cluster: RedisCluster, slot: number, midway: () => Promise<unknown>) {
  const { servers } = cluster
  const from = await ownerOf(cluster, slot)
  const to = servers[(servers.indexOf(from) + 1) % servers.length] as RedisServer
  const [fromId, toId] = [await command(from, 'CLUSTER', 'MYID'), await command(to, 'CLUSTER', 'MYID')]

  async function migrate(count: number): Promise<number> {
    const keys = await command<string[]>(from, 'CLUSTER', 'GETKEYSINSLOT', slot, count)
    if (keys.length > 0) await command(from, 'MIGRATE', to.host, to.port, '', 0, 5000, 'KEYS', ...keys)
    return keys.length
  }

  await command(to, 'CLUSTER', 'SETSLOT', slot, 'IMPORTING', fromId)
  await command(from, 'CLUSTER', 'SETSLOT', slot, 'MIGRATING', toId)
  await migrate(1)
  await midway()
  while ((await migrate(1000)) > 0);
  for (const server of new Set([to, from, ...servers])) {
    await command(server, 'CLUSTER', 'SETSLOT', slot, 'NODE', toId)
  }
  return to
}
