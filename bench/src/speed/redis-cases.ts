// Slidegate against the quickest peer, in each of the ways that people use Redis.
import { once } from 'node:events'
import { type AddressInfo, connect, createServer } from 'node:net'
import { startCluster } from '../../../test/support/redis-cluster.js'
import { command } from '../../../test/support/redis-command.js'
import type { RedisServer } from '../../../test/support/redis-server.js'
import type { Burst, BurstResult } from '../burster.js'
import { startChild } from '../child.js'
import type { LimiterName } from '../limiters.js'
import { figure, printTable } from '../report.js'
import type { Round, Workload } from './decider.js'
import { type Shape, usualOnRedis } from './decisions.js'
import { totals } from './redis-totals.js'
import { median, medianRatio, type Runner, race, rate, ratio } from './rounds.js'

const PEER = 'express-rate-limit'

/** For one decision. */
type Cost = Record<'nodeUs' | 'redisUs' | 'commands', number>

function runner(limiter: LimiterName, shape: Shape, servers: readonly RedisServer[], costs: Cost[]): Runner {
  const child = startChild<Workload, Round>(new URL('decider.js', import.meta.url))
  // Prefetching is so much quicker that a round would be over at once.
  const decisions = shape.decisions * (shape.prefetch && limiter === 'slidegate' ? 25 : 1)
  return {
    stop: child.stop,
    async measure() {
      const [usBefore, commandsBefore] = await totals(servers)
      const { rate, cpuUs } = await child.ask({ ...shape, limiter, decisions })
      const [us, commands] = await totals(servers)
      costs.push({
        nodeUs: cpuUs,
        redisUs: (us - usBefore) / decisions,
        commands: (commands - commandsBefore) / decisions,
      })
      return rate
    },
  }
}

/** Passes calls on a millisecond late, as a network would. */
async function startSlowLink({ host, port }: RedisServer) {
  const proxy = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host, port, noDelay: true })
    client.on('data', (call) => setTimeout(() => upstream.write(call), 1))
    client.on('close', () => upstream.destroy()).on('error', () => {})
    upstream.pipe(client)
  })
  await once(proxy.listen(0, host), 'listening')
  return { url: `redis://${host}:${(proxy.address() as AddressInfo).port}`, stop: () => proxy.close() }
}

async function saturate(url: string): Promise<string> {
  const burst = { url, limit: 200_000, decisions: 150_000, inFlight: 8, prefetch: true }
  const children = [1, 2, 3, 4].map(() =>
    startChild<Burst, BurstResult>(new URL('../burster.js', import.meta.url)),
  )
  const results = await Promise.all(children.map((child) => child.ask(burst).finally(child.stop)))
  const admitted = results.reduce((sum, { admitted }) => sum + admitted, 0)
  return `Four processes that prefetch and saturate one key admitted ${admitted} of a limit of ${burst.limit}.`
}

/** Returns each case's median ratio, for the chart. */
export async function benchRedisCases(server: RedisServer): Promise<Record<string, number>> {
  const [cluster, link] = [await startCluster(), await startSlowLink(server)]
  const usual = usualOnRedis(server.url)
  const lone = { ...usual, inFlight: 1, decisions: 15_000 }
  const busy = { ...lone, limit: 1e9, prefetch: true }
  const clustered = { redisUrl: undefined, cluster: cluster.nodes }
  const cases: Record<string, Shape> = {
    '64 in flight': usual,
    'Every key new': { ...usual, state: 'new', decisions: 50_000 },
    '8 in flight': { ...usual, inFlight: 8, decisions: 40_000 },
    '1 in flight': lone,
    '1 in flight, 1 ms away': { ...lone, redisUrl: link.url, decisions: 400 },
    'Cluster, 64 in flight': { ...usual, ...clustered, decisions: 25_000 },
    'Prefetch, 1 key': { ...busy, keys: 1 },
    'Prefetch, 100 keys': { ...busy, keys: 100 },
    'Prefetch, 1 key, Cluster': { ...busy, ...clustered, keys: 1 },
    'Prefetch, 100 keys, Cluster': { ...busy, ...clustered, keys: 100 },
  }

  const [rows, ratios]: [string[][], Record<string, number>] = [[], {}]
  for (const [title, shape] of Object.entries(cases)) {
    if (process.env.CASE && !title.includes(process.env.CASE)) continue
    const servers = shape.cluster ? cluster.servers : [server]
    for (const each of servers) await command(each, 'FLUSHALL')
    const costs: [Cost[], Cost[]] = [[], []]
    const { ours, theirs } = await race(title, {
      ours: runner('slidegate', shape, servers, costs[0]),
      theirs: runner(PEER, shape, servers, costs[1]),
    })
    const both = (field: keyof Cost) =>
      costs.map((list) => figure(median(list.map((cost) => cost[field])))).join(', ')
    rows.push([
      title,
      rate(ours),
      rate(theirs),
      ratio(ours, theirs),
      both('nodeUs'),
      both('redisUs'),
      both('commands'),
    ])
    ratios[title] = medianRatio(ours, theirs)
  }
  link.stop()
  await cluster.stop()
  printTable(
    `Decisions a second on Redis, and the cost of one: ours, then that of ${PEER}`,
    ['Case', 'Slidegate', 'Peer', 'Ratio', "Node's CPU, µs", "Redis's CPU, µs", 'Commands'],
    rows,
  )
  console.log(`\n${await saturate(server.url)}`)
  return ratios
}
