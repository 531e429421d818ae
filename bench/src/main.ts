// Runs the benchmarks named on the command line, or all of them, and prints their results as Markdown.
import { execFileSync } from 'node:child_process'
import { availableParallelism } from 'node:os'
import { fileURLToPath } from 'node:url'
import { command } from '../../test/support/redis-command.js'
import { type RedisServer, startRedis } from '../../test/support/redis-server.js'
import { drawChart } from './chart.js'
import { benchEdge, EDGE_LIMIT } from './edge.js'
import { benchFootprint } from './footprint/footprint.js'
import { benchLoad } from './load.js'
import { benchReplay } from './replay.js'
import { benchActivity, benchActivityReads } from './speed/activity.js'
import { benchControls } from './speed/controls.js'
import { benchDecisions, benchScaling } from './speed/decisions.js'
import { benchFeatures } from './speed/features.js'
import { benchFramework, benchHttp, benchPolicies } from './speed/http.js'
import { benchMetering } from './speed/metering.js'
import { benchPaths } from './speed/paths.js'
import { benchRedisCases } from './speed/redis-cases.js'
import { benchPostgres, benchSqlite } from './sql/stores.js'

const script = (name: string) => async () => {
  execFileSync(process.execPath, [fileURLToPath(new URL(name, import.meta.url))], { stdio: 'inherit' })
}

const BENCHMARKS: Record<string, (server: RedisServer) => Promise<void>> = {
  edge: async ({ url }) =>
    drawChart('edge.svg', {
      title: "Requests admitted across a window's edge",
      note: 'Two bursts of 30, a tenth of a window apart, in memory. No more than the limit should pass.',
      bars: await benchEdge(url),
      mark: { value: EDGE_LIMIT, label: 'the limit' },
    }),
  redis: async (server) =>
    drawChart('throughput.svg', {
      title: 'Decisions a second on Redis, as a multiple of the quickest peer',
      note: 'The peer is express-rate-limit with rate-limit-redis, a fixed window. The scale is logarithmic.',
      bars: await benchRedisCases(server),
      mark: { value: 1, label: 'the peer' },
      ratios: true,
    }),
  decisions: benchDecisions,
  sqlite: benchSqlite,
  postgres: benchPostgres,
  http: ({ url }) => benchHttp(url),
  fastify: ({ url }) => benchFramework('Fastify', url),
  nest: ({ url }) => benchFramework('NestJS', url),
  async fetch({ url }) {
    await benchFramework('fetch', url)
    await benchFramework('async fetch', url)
  },
  policies: ({ url }) => benchPolicies(url),
  metering: benchMetering,
  features: benchFeatures,
  paths: benchPaths,
  controls: ({ url }) => benchControls(url),
  activity: ({ url }) => benchActivity(url),
  'activity-reads': ({ url }) => benchActivityReads(url),
  replay: benchReplay,
  scaling: benchScaling,
  memory: ({ url }) => benchFootprint(url),
  load: benchLoad,
  size: script('size.js'),
  pacing: script('pacing.js'),
  client: script('client.js'),
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS)
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name))
if (unknown) {
  console.error(`There is no benchmark '${unknown}'. Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`)
  process.exit(2)
}

const redisVersion = /v=(\S+)/.exec(execFileSync('redis-server', ['--version'], { encoding: 'utf8' }))?.[1]
console.log(
  `Node ${process.versions.node}, Redis ${redisVersion}, ${availableParallelism()} ${process.arch} cores`,
)
const redis = await startRedis()
try {
  for (const name of names) {
    await command(redis, 'FLUSHALL')
    await BENCHMARKS[name]?.(redis)
  }
} finally {
  await redis.stop()
}
