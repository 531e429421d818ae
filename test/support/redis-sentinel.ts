import { command } from './redis-command.js'
import { type RedisServer, startRedis } from './redis-server.js'
import { until } from './until.js'

const NAME = 'main'

/** A primary, its replica, and one sentinel that promotes the replica a second after the primary dies. */
export interface SentinelSet {
  readonly primary: RedisServer
  readonly replica: RedisServer
  /** For `new Redis(options)`. */
  readonly options: { name: string; sentinels: { host: string; port: number }[] }
  stop(): Promise<void>
}

export async function startSentinelSet(): Promise<SentinelSet> {
  const primary = await startRedis(['repl-diskless-sync-delay 0'])
  const replica = await startRedis([`replicaof ${primary.host} ${primary.port}`])
  await until('the replica is in step', async () =>
    (await command(replica, 'INFO', 'replication')).includes('master_link_status:up'),
  )
  const sentinel = await startRedis(
    [
      `sentinel monitor ${NAME} ${primary.host} ${primary.port} 1`,
      `sentinel down-after-milliseconds ${NAME} 1000`,
      `sentinel failover-timeout ${NAME} 3000`,
    ],
    ['--sentinel'],
  )
  await until('the sentinel knows the replica', async () =>
    /"master-link-status"\W+ok/.test(JSON.stringify(await command(sentinel, 'SENTINEL', 'REPLICAS', NAME))),
  )

  return {
    primary,
    replica,
    options: { name: NAME, sentinels: [{ host: sentinel.host, port: sentinel.port }] },
    async stop() {
      await Promise.all([sentinel, primary, replica].map((server) => server.stop()))
    },
  }
}
