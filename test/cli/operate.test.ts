import { afterAll, expect, onTestFinished, test } from 'vitest'
import { startProcess } from '../runtimes/hosts.js'
import { freePort } from '../support/ports.js'
import { startRedis } from '../support/redis-server.js'
import { startSqlStores } from '../support/sql-stores.js'
import { until } from '../support/until.js'
import { workspace } from './run.js'

const { config, run, json } = workspace()
const server = await startRedis()
afterAll(() => server.stop())
const sql = await startSqlStores()

const redis = (url: string) => `
  import { Redis } from 'ioredis'
  import { redisStore } from 'slidegate/redis'
  const store = redisStore({ client: new Redis('${url}') })`
const postgres = (url: string) => `
  import { Pool } from 'pg'
  import { postgresStore } from 'slidegate/postgres'
  const store = postgresStore({ pool: new Pool({ connectionString: '${url}' }) })`
const sqlite = (path: string) => `
  import { sqliteStore } from 'slidegate/sqlite'
  const store = sqliteStore({ path: '${path}' })`

const limitsOn = (store: string, controls = true) =>
  config(`${store}
    export default {
      store, controls: ${controls}, storeTimeout: '10s', trustProxy: 1,
      identify: (request) => ({ id: request.header('x-id') }), name: 'api', by: 'caller', limit: 1, window: '1h',
    }`)
const onRedis = limitsOn(redis(server.url))
const args = (line: string, file = onRedis) => [...line.split(' '), '--config', file]

test.for([
  ['Redis', onRedis],
  ['Postgres', limitsOn(postgres(sql.server.url))],
  ['SQLite', limitsOn(sqlite(sql.newFile()))],
])(
  'on %s, the command raises a limit and bans a range in two running apps, and lifts both',
  {
    timeout: 60_000,
  },
  async ([, limits]) => {
    const say = async (line: string) => (await run(args(line, limits))).stdout
    const ask = (line: string) => json(...args(line, limits))
    const app = config(`
    import express from 'express'
    import { rateLimit } from 'slidegate/express'
    import limits from '${limits}'
    const server = express().use(rateLimit(limits), (req, res) => res.end())
      .listen(0, '127.0.0.1', () => console.log('http://127.0.0.1:' + server.address().port))`)
    const apps = await Promise.all([0, 1].map(() => startProcess(process.execPath, [app])))
    onTestFinished(async () => void (await Promise.all(apps.map(({ stop }) => stop()))))
    const bothShow = (limit: string | null) =>
      until(`both show a limit of ${limit}`, async () => {
        const headers = { 'x-id': 'acme', 'x-forwarded-for': '203.0.113.7' }
        const responses = await Promise.all(apps.map(({ url }) => fetch(url, { method: 'HEAD', headers })))
        return responses.every(({ headers }) => headers.get('x-ratelimit-limit') === limit)
      })

    await bothShow('1')
    expect(await say('peek api --caller acme')).toMatch(/^api: 0 left of 1 per hour. Refused until/)
    expect(await say('override api --caller acme --limit 500 --for 7d')).toContain('499 left of 500')
    await bothShow('500')
    expect(await say('ban --ip 203.0.113.0/24 --for 1h --note \x1b[2Jabuse')).toBe(
      'Banned 203.0.113.0/24 for 1 hour.\n',
    )
    await bothShow(null)
    expect(await say('controls')).toMatch(
      /203.0.113.0\/24 +banned .*\\u001b\[2Jabuse\n +caller acme +api: 500/,
    )

    expect(await ask('unban --ip 203.0.113.0/24')).toEqual({ found: true })
    expect(await ask('override api --caller acme --clear')).toEqual({ found: true })
    await bothShow('1')
    expect(await say('limit api --limit 40 --for 1h --note incident')).toBe(
      'api: 40 per hour, for 1 hour. This does not reach those who have a limit of their own.\n',
    )
    expect(await say('override api --caller acme --add 2')).toMatch(
      /^Added 2 until it is cleared.* of 42 per/,
    )
    await bothShow('42')
    expect(await say('controls')).toMatch(/own limit +api: 40 .* incident\n +caller acme +api: \+2 +no end/)
    expect(await say('why --caller acme')).toMatch(
      /Changed limits\n +api: Changed to 40 per hour, until .* incident/,
    )
    expect(await ask('limit api --clear')).toEqual({ found: true })
    await bothShow('3')
    expect(await ask('override api --caller acme --clear')).toEqual({ found: true })
    expect(await ask('reset api --caller acme')).toEqual({ found: true })
    expect(await ask('controls')).toEqual({ bans: [], overrides: [], limits: [] })
  },
)

test('entries under a rule that has been renamed are marked, and can be cleared', {
  timeout: 60_000,
}, async () => {
  const [before, after] = ['old', 'new'].map((name) =>
    config(`${redis(server.url)}
      export default { store, controls: true, name: '${name}', by: 'ip', limit: 1, window: '1h' }`),
  )
  await run(args('override old --ip 192.0.2.1 --limit 5', before))
  await run(args('limit old --limit 9', before))
  expect((await run(args('controls', after))).stdout).toMatch(
    /old: 9 \(unused\).*\n.*old: 5 \(unused\)[\s\S]*--clear/,
  )
  for (const line of ['override old --ip 192.0.2.1 --clear', 'limit old --clear'])
    expect(await json(...args(line, after))).toEqual({ found: true })
  expect((await run(args('controls', after))).stdout).toContain('There are no bans')
})

const down = limitsOn(redis(`redis://:hunter2@127.0.0.1:${await freePort()}`))
const postgresDown = limitsOn(postgres(`postgres://app:hunter2@127.0.0.1:${await freePort()}`))

test.concurrent.for<[number, RegExp, string[]]>([
  [2, /known rules are 'api'/, args('peek nope --caller a')],
  [2, /counts by caller/, args('reset api')],
  [2, /--limit, or --clear/, args('override api --caller a')],
  [2, /cannot be used with/, args('override api --caller a --add 1 --limit 2')],
  [2, /add is '-5'/, args('override api --caller a --add=-5')],
  [2, /known rules are 'api'/, args('limit nope --limit 5')],
  [2, /plan is 'gold'/, args('limit api --limit 5 --plan gold')],
  [2, /--limit, or --clear/, args('limit api')],
  [2, /CIDR/, args('ban --ip nope --for 1h')],
  [1, /controls: true/, args('controls', limitsOn(redis(server.url), false))],
  [1, /no shared store/, args('ban --ip ::1 --for 1h', config("export default { limit: 1, window: '1m' }"))],
  [1, /store/, args('peek api --caller a', down)],
  [1, /store/, args('ban --caller a --for 1h', down)],
  [1, /store/, args('peek api --caller a', postgresDown)],
])('exits %i with one line: %s', async ([code, message, line], { expect }) => {
  const result = await run(line)
  expect(result).toEqual({ code, stdout: '', stderr: expect.stringMatching(/^slidegate: .*\n$/) })
  expect(result.stderr).toMatch(message)
  expect(result.stderr).not.toContain('hunter2')
})
