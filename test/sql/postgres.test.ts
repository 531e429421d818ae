// What only Postgres has: schemas, roles, encodings, tracers and distance.

import pg from 'pg'
import { createLimiter } from 'slidegate'
import { postgresSchema, postgresStore } from 'slidegate/postgres'
import { describe, expect, onTestFinished, test } from 'vitest'
import * as released from '../stores/released-0.3.0.min.mjs'
import { startProxy } from '../support/proxy.js'
import { newTable, startSqlStores } from '../support/sql-stores.js'
import { until } from '../support/until.js'
import { left, RULE, watchedLimiter } from './rig.js'

const { server, pool: admin } = await startSqlStores()

function poolTo(connectionString, config = {}) {
  const pool = new pg.Pool({ connectionString, ...config })
  onTestFinished(() => void pool.end())
  return pool
}

/** An empty database. `connect` gives a new pool. */
async function newDatabase(settings = '') {
  const name = newTable()
  await admin.query(`CREATE DATABASE ${name} TEMPLATE template0 ${settings}`)
  const url = server.url.replace(/postgres$/, name)
  const connect = (config) => poolTo(url, config)
  const owner = connect()
  const query = async (text) => (await owner.query(text)).rows
  const schemas = async () =>
    (await query("SELECT schemaname FROM pg_tables WHERE tablename LIKE '%tallies'")).map(
      (row) => row.schemaname,
    )
  return { url, connect, query, schemas, newStore: (table) => postgresStore({ pool: connect(), table }) }
}

/** Each connection that the pool lends has the next tenant's schema as its search path. */
async function tenantPool({ connect, query }) {
  await query(
    'CREATE SCHEMA IF NOT EXISTS t0; CREATE SCHEMA IF NOT EXISTS t1; CREATE SCHEMA IF NOT EXISTS t2',
  )
  let lent = 0
  return connect().on('acquire', (client) => client.query(`SET search_path TO t${lent++ % 3}`))
}

describe('the tables', () => {
  test.for([
    [undefined, 'slidegate'],
    ['api', 'slidegate'],
    ['limits.api', 'limits'],
    ['api_limits.api', 'api_limits'],
  ])('of the table %s are made in the schema %s', async ([table, schema]) => {
    const { newStore, schemas } = await newDatabase()
    const app = watchedLimiter(newStore(table))
    expect([await app.admitted(7), app.warnings, await schemas()]).toEqual([5, [], [schema]])
  })

  test("outlast a tool that makes the app's schema anew", async () => {
    const { newStore, query } = await newDatabase()
    await watchedLimiter(newStore()).admitted(2)
    await query('DROP SCHEMA public CASCADE; CREATE SCHEMA public')
    expect(await left(newStore())).toBe(3)
  })

  test('are the same whatever search path the app sets', async () => {
    const database = await newDatabase()
    const app = watchedLimiter(postgresStore({ pool: await tenantPool(database) }))
    expect([await app.admitted(20), await database.schemas()]).toEqual([5, ['slidegate']])
  })
})

describe('a role', () => {
  async function newRole() {
    const [database, role] = [await newDatabase(), newTable()]
    await admin.query(`CREATE ROLE ${role} LOGIN`)
    const pool = poolTo(database.url.replace('postgres@', `${role}@`))
    async function warning(table) {
      const app = watchedLimiter(postgresStore({ pool, table }), { onStoreFailure: 'allow' })
      await app.admitted(1)
      return app.warnings[0]
    }
    return { ...database, role, warning }
  }

  test.for([undefined, 'Limits.api'])(
    'without rights is told just what to run, for the table %s',
    async (table) => {
      const { query, warning } = await newRole()
      const told = /permission denied.*postgresSchema\(\).*?: (GRANT .*)\)\. /
      const [, grants] = told.exec(await warning(table))
      await query(postgresSchema({ table }))
      expect(await warning(table)).toMatch(told)
      await query(grants)
      expect(await warning(table)).toBeUndefined()
    },
  )

  test('that owns the schema needs no right on the database', async () => {
    const { query, role, warning } = await newRole()
    await query(`CREATE SCHEMA slidegate AUTHORIZATION ${role}`)
    expect(await warning()).toBeUndefined()
  })

  test('that row security stops is told of that', async () => {
    const { query, role, warning } = await newRole()
    await query(`${postgresSchema()} GRANT USAGE ON SCHEMA slidegate TO ${role};
      GRANT ALL ON ALL TABLES IN SCHEMA slidegate TO ${role};
      ALTER TABLE slidegate.slidegate_tallies ENABLE ROW LEVEL SECURITY`)
    const [, policy] = /row security is on.*run: (.*)\)\. /.exec(await warning())
    await query(policy.replace('<table>', 'slidegate.slidegate_tallies'))
    expect(await warning()).toBeUndefined()
  })
})

describe("users' text", () => {
  const OPERATED = { controls: true, activity: true, rules: [{ ...RULE, by: 'caller' }] }

  async function operate(store, id, note) {
    const app = watchedLimiter(store, OPERATED)
    await app.admitted(7, { id })
    await app.ban({ caller: id }, { for: '1h', note })
    expect([await app.flush(), app.warnings]).toEqual([true, []])
  }

  test.for(['UTF8', 'LATIN1', 'SQL_ASCII'])('is kept whole in a %s database', async (encoding) => {
    const { newStore } = await newDatabase(`ENCODING ${encoding}`)
    await operate(newStore(), '李', 'café \\ 😀')
    const other = watchedLimiter(newStore(), OPERATED)
    expect((await other.listControls()).bans).toMatchObject([
      { subject: { caller: '李' }, note: 'café \\ 😀' },
    ])
    expect(JSON.stringify(await other.activity())).toContain('李')
  })

  test('is in no statement that a tracer records', async () => {
    const texts = []
    const pool = (await newDatabase()).connect().on('connect', (client) => {
      const query = client.query.bind(client)
      client.query = (text, values) => texts.push(text) && query(text, values)
    })
    await operate(postgresStore({ pool }), 'ann@example.com', 'chargeback')
    expect(texts.join()).toMatch(/INSERT INTO "slidegate"."slidegate_controls".*"slidegate_activity"/s)
    expect(texts.join()).not.toMatch(/ann@example|chargeback/)
  })
})

test("the app's own way of reading values makes no difference", async () => {
  const pool = (await newDatabase()).connect({
    types: { getTypeParser: () => (text) => text },
    options: '-c bytea_output=escape',
  })
  const app = watchedLimiter(postgresStore({ pool }))
  expect([await app.admitted(7), app.warnings]).toEqual([5, []])
})

test('the longest storeTimeout is no more than Postgres can be told', async () => {
  const app = watchedLimiter((await newDatabase()).newStore(), { storeTimeout: '24d' })
  expect([await app.admitted(7), app.warnings]).toEqual([5, []])
})

describe('a far or slow server', { concurrent: true }, () => {
  async function behindProxy({ onTestFinished }, conditions, config = {}) {
    const [table, proxy] = [newTable(), await startProxy(server, conditions)]
    const pool = new pg.Pool({ connectionString: proxy.inFrontOf(server.url), ...config })
    onTestFinished(proxy.stop)
    return { proxy, store: postgresStore({ pool, table }), near: postgresStore({ pool: admin, table }) }
  }

  test('works half a second away, given the time', async (context) => {
    const { store, near } = await behindProxy(context, { delayMs: 500 })
    await left(near)
    const app = watchedLimiter(store, { storeTimeout: '20s' })
    expect([await app.admitted(3), app.warnings, await left(near)]).toEqual([3, [], 2])
  })

  test('gives 3,000 bans at 5 Mbit/s', async (context) => {
    const { store, near } = await behindProxy(context, { bytesPerSecond: 625_000 })
    const operator = watchedLimiter(near, { controls: true })
    const ban = (_, i) => operator.ban({ caller: `caller ${i}` }, { for: '1h', note: 'x'.repeat(50) })
    await Promise.all(Array.from({ length: 3000 }, ban))
    const app = watchedLimiter(store, { controls: true, storeTimeout: '4s' })
    expect([(await app.consume('caller 2999')).reason, app.warnings]).toEqual(['banned', []])
  })

  test('is used again after it has swallowed the only connection of a pool', async (context) => {
    const { proxy, store, near } = await behindProxy(context, { swallows: true }, { max: 1 })
    const app = watchedLimiter(store, { storeTimeout: undefined })
    expect(await app.admitted(2)).toBe(2)
    proxy.set()
    await until('it is written back', async () => (await left(near)) === 3)
    expect(app.outages).toEqual(['store-down', 'store-up'])
  })

  test.for([
    ['local', 40],
    ['refuse', 0],
  ])('under %s, holds %i of 40 decisions whose reply it lost', async ([onStoreFailure, stored], context) => {
    const { proxy, store, near } = await behindProxy(context)
    const rule = { ...RULE, limit: 100 }
    const app = watchedLimiter(store, { rules: [rule], onStoreFailure })
    await app.peek('ann')
    await Promise.all([proxy.loseReply(), ...Array.from({ length: 40 }, () => app.consume('ann'))])
    await until('nothing is owed', () => app.flush())
    expect(await left(near, 'ann', rule)).toBe(100 - stored)
  })
})

describe('with release 0.3.0', () => {
  const rules = [
    { name: 'month', limit: 100, period: 'month' },
    { name: 'login', limit: 3, window: '1h', blockFor: '1d', plans: { bulk: 1e6 } },
  ]
  const options = { rules, controls: true, activity: true, storeTimeout: '10s', logger: false }
  const oldOn = (pool, table) =>
    released.createLimiter({ ...options, store: released.postgresStore({ pool, table }) })
  const currentOn = (pool, table) => createLimiter({ ...options, store: postgresStore({ pool, table }) })
  const admitted = async (calls) => (await Promise.all(calls)).filter(({ allowed }) => allowed).length

  test.for([
    { where: 'public' },
    { where: 'public', table: 'api' },
    { where: 'app', table: 'app.limits' },
    { where: 'app', config: { options: '-c search_path=app' } },
    { where: 'public', isMigrated: true },
    { where: 'public', hasTenants: true },
  ])('what it wrote opens whole: %o', async ({ where, table, config, isMigrated, hasTenants }) => {
    const database = await newDatabase()
    await database.query('CREATE SCHEMA app')
    const old = oldOn(database.connect(config), table)
    await admitted([1, 2, 3, 4].map(() => old.consume('ann')))
    await old.ban({ caller: 'bob' }, { for: '1h', note: 'fraud' })
    await old.flush()

    if (isMigrated) await database.query(postgresSchema({ table }))
    const pool = hasTenants ? await tenantPool(database) : database.connect(config)
    const store = postgresStore({ pool, table })
    const current = createLimiter({ ...options, store })
    const { rules: activity } = await current.activity()
    expect(activity).toEqual((await old.activity()).rules)
    expect(activity).toContainEqual(expect.objectContaining({ rule: 'login', admitted: 3, refused: 1 }))
    expect(await current.consume('ann')).toMatchObject({ reason: 'blocked', degraded: false })
    expect(await current.consume('bob')).toMatchObject({ reason: 'banned' })
    const month = createLimiter({ ...options, rules: [rules[0]], store })
    expect(await month.peek('ann')).toMatchObject({ used: 3 })
    expect((await database.schemas()).sort()).toEqual(isMigrated ? [where, 'slidegate'] : [where])
  })

  test('a database is shared during a deploy, to the last unit and ban', async () => {
    const { connect } = await newDatabase()
    const fleet = [oldOn(connect()), currentOn(connect()), oldOn(connect()), currentOn(connect())]
    await fleet[0].peek('first')
    const calls = []
    for (let i = 0; i < 2000; i++) {
      calls.push(fleet[i % 4].consume({ id: `caller ${i % 7}`, plan: 'bulk' }))
      if (i % 20 === 0) await new Promise(setImmediate)
    }
    expect(await admitted(calls)).toBe(700)
    await Promise.all(
      Array.from({ length: 40 }, (_, i) => fleet[i % 4].ban({ ip: `192.0.2.${i}` }, { for: '1h' })),
    )
    for (const limiter of fleet) expect((await limiter.listControls()).bans).toHaveLength(40)
  })

  test('its tables can be moved to their own schema while the app runs', async () => {
    const { connect, query, schemas } = await newDatabase()
    await oldOn(connect()).consume('ann')
    const current = currentOn(connect())
    await current.consume('ann')
    const moves = ['tallies', 'controls', 'activity'].map(
      (name) => `ALTER TABLE slidegate_${name} SET SCHEMA slidegate`,
    )
    await query(['CREATE SCHEMA slidegate', ...moves].join(';'))
    expect([await current.consume('ann'), await schemas()]).toMatchObject([
      { used: 3, degraded: false },
      ['slidegate'],
    ])
  })
})
