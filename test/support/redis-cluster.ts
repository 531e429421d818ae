import { freePort } from './ports.js'
import { command } from './redis-command.js'
import { type RedisServer, startRedis } from './redis-server.js'
import { until } from './until.js'

const NODES = 3
const SLOTS = 16_384

/** Three primaries on loopback, each with a third of the slots. A killed one rejoins on `start`, empty. */
export interface RedisCluster {
  readonly servers: readonly RedisServer[]
  /** For `new Cluster(nodes)`. */
  readonly nodes: { host: string; port: number }[]
  /** Resolves once every node takes commands. */
  healthy(): Promise<void>
  /** Adds a replica, and resolves once it is able to take over. */
  addReplica(primary: RedisServer): Promise<RedisServer>
  stop(): Promise<void>
}

/** `config` is extra lines of redis.conf for every node. Needs Redis 7, for `cluster-port`. */
export async function startCluster(config: string[] = []): Promise<RedisCluster> {
  const servers: RedisServer[] = []
  const replicas: RedisServer[] = []

  async function join(prepare?: (server: RedisServer) => Promise<unknown>): Promise<RedisServer> {
    const busPort = await freePort()
    const server = await startRedis([
      'cluster-enabled yes',
      `cluster-port ${busPort}`,
      'cluster-require-full-coverage no',
      'repl-diskless-sync-delay 0',
      ...config,
    ])
    await prepare?.(server)
    for (const other of servers) await command(other, 'CLUSTER', 'MEET', server.host, server.port, busPort)
    return server
  }

  for (let i = 0; i < NODES; i++) {
    const [first, next] = [i, i + 1].map((share) => Math.floor((share * SLOTS) / NODES)) as [number, number]
    const takeShare = async (server: RedisServer) => {
      await command(server, 'CLUSTER', 'ADDSLOTSRANGE', first, next - 1)
      await command(server, 'CLUSTER', 'SET-CONFIG-EPOCH', i + 1)
    }
    servers.push(await join(takeShare))
  }

  const isWhole = (info: string) => info.includes('cluster_state:ok') && info.includes(`slots_ok:${SLOTS}`)
  const healthy = () =>
    until('the cluster is whole', async () => {
      const reports = await Promise.all(servers.map((server) => command(server, 'CLUSTER', 'INFO')))
      return reports.every(isWhole)
    })

  await healthy()
  return {
    servers,
    nodes: servers.map(({ host, port }) => ({ host, port })),
    healthy,
    async addReplica(primary) {
      const [replica, id] = [await join(), await command(primary, 'CLUSTER', 'MYID')]
      replicas.push(replica)
      const says = async (server: RedisServer, text: string, name: string, section: string) =>
        (await command(server, name, section)).includes(text)
      await until('it knows its primary', () => says(replica, id, 'CLUSTER', 'NODES'))
      await command(replica, 'CLUSTER', 'REPLICATE', id)
      await until('it is in step', () => says(replica, 'master_link_status:up', 'INFO', 'replication'))
      for (const server of servers)
        await until('it is known', () => says(server, `slave ${id}`, 'CLUSTER', 'NODES'))
      return replica
    },
    async stop() {
      await Promise.all([...servers, ...replicas].map((server) => server.stop()))
    },
  }
}
