import { setTimeout as sleep } from 'node:timers/promises'
import { digest } from 'slidegate'
import { startProxy } from '../../../test/support/proxy.js'
import { startCluster } from '../../../test/support/redis-cluster.js'
import { command } from '../../../test/support/redis-command.js'
import { startSentinelSet } from '../../../test/support/redis-sentinel.js'
import { startRedis } from '../../../test/support/redis-server.js'
import { moveSlot, ownerOf, slotOf } from '../../../test/support/redis-slots.js'
import { hotKey } from './load.js'
import type { Addresses, Topology } from './terms.js'

export const RUN_S = 60
export const FREEZE = { fromS: 35, forS: 20 }

export interface Fault {
  name: string
  topology: Topology
  /** Its figures cover the time from here to the next fault of its topology. */
  atS: number
  /** Resolves once the server is well again. Without it, the stretch is one of normal running. */
  inject?(): Promise<unknown>
}

/** Starts the servers, and says what is to befall them. The three topologies suffer side by side. */
export async function startServers() {
  const [redis, set, cluster] = await Promise.all([startRedis(), startSentinelSet(), startCluster()])
  // The proxy stands in front for the whole run, and closes a connection whenever Redis does.
  const proxy = await startProxy(redis)
  await redis.kill()
  const hotSlot = await slotOf(cluster, digest(`/cluster/${hotKey(0)}`).slice(0, 2))
  const hotNode = await ownerOf(cluster, hotSlot)

  const lasting = (seconds: number, begin: () => unknown, end: () => unknown) => async () => {
    await begin()
    await sleep(seconds * 1000)
    await end()
  }
  const run =
    (name: string, ...args: (string | number)[]) =>
    () =>
      command(redis, name, ...args)
  const on = (topology: Topology, atS: number, name: string, inject?: Fault['inject']): Fault => ({
    topology,
    atS,
    name,
    inject,
  })

  const faults = [
    on('single', 0, 'down at start, 1 s', () => sleep(1000).then(redis.start)),
    on('single', 6, 'killed for 2 s, restarted empty', lasting(2, redis.kill, redis.start)),
    on('single', 14, 'restarted empty at once', lasting(0, redis.kill, redis.start)),
    on('single', 18, 'reply lost', () => proxy.loseReply()),
    on('single', 22, 'SCRIPT FLUSH', run('SCRIPT', 'FLUSH')),
    on(
      'single',
      25,
      'READONLY, 2 s',
      lasting(2, run('REPLICAOF', redis.host, redis.port), run('REPLICAOF', 'NO', 'ONE')),
    ),
    on(
      'single',
      30,
      'OOM, 2 s',
      lasting(2, run('CONFIG', 'SET', 'maxmemory', 1), run('CONFIG', 'SET', 'maxmemory', 0)),
    ),
    on('single', FREEZE.fromS, `frozen, ${FREEZE.forS} s`, lasting(FREEZE.forS, redis.freeze, redis.thaw)),
    on('sentinel', 0, 'none'),
    on('sentinel', 10, 'primary killed, failover', set.primary.kill),
    on('cluster', 0, 'none'),
    on(
      'cluster',
      15,
      'node dead, 5 s',
      lasting(5, hotNode.kill, () => hotNode.start().then(cluster.healthy)),
    ),
    on('cluster', 30, 'slot moved', () => moveSlot(cluster, hotSlot, () => sleep(100))),
    on('cluster', 40, 'node frozen, 5 s', lasting(5, hotNode.freeze, hotNode.thaw)),
  ]
  const addresses: Addresses = {
    single: proxy.inFrontOf(redis.url),
    sentinel: set.options,
    cluster: cluster.nodes,
  }
  return {
    faults,
    addresses,
    stop: () => Promise.all([proxy, redis, set, cluster].map((part) => part.stop())),
  }
}
