import { setTimeout as sleep } from 'node:timers/promises'
import Database from 'better-sqlite3'
import pg from 'pg'
import { postgresStore } from 'slidegate/postgres'
import { sqliteStore } from 'slidegate/sqlite'
import { describe, expect, onTestFinished, test } from 'vitest'
import { newTable, startSqlStores } from '../support/sql-stores.js'
import { until } from '../support/until.js'
import { left, watchedLimiter } from './rig.js'

const { stores, server, pool: admin, newFile } = await startSqlStores()

/** A store on a pool of its own, and a maker of others on the same tables. */
function onPostgres(config = {}) {
  const table = newTable()
  const pool = new pg.Pool({ connectionString: server.url, ...config })
  onTestFinished(() => pool.end())
  return {
    table,
    pool,
    store: postgresStore({ pool, table }),
    connect: () => stores.Postgres(undefined, table),
  }
}

function onSqlite() {
  const path = newFile()
  const database = new Database(path)
  return { database, store: sqliteStore({ database }), connect: () => sqliteStore({ path }) }
}

const FAULTS = {
  'Postgres crashes': () => ({
    ...onPostgres(),
    begin: server.kill,
    end: server.start,
    cause: /ECONNREFUSED/,
  }),

  'Postgres turns read-only'() {
    const set = (value: string) => async () => {
      await admin.query(`ALTER SYSTEM SET default_transaction_read_only = ${value}`)
      await admin.query('SELECT pg_reload_conf()')
      await until('it holds', async () => {
        const { rows } = await place.pool.query('SHOW transaction_read_only')
        return rows[0].transaction_read_only === value
      })
    }
    const place = onPostgres({ max: 1 })
    return { ...place, begin: set('on'), end: set('off'), cause: /read-only transaction/ }
  },

  'Postgres reports a full disk'() {
    const place = onPostgres()
    const { table } = place
    const begin = () =>
      admin.query(`
        CREATE FUNCTION ${table}() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
        CREATE TRIGGER fault BEFORE INSERT ON slidegate.${table}_tallies EXECUTE FUNCTION ${table}()`)
    return { ...place, begin, end: () => admin.query(`DROP FUNCTION ${table} CASCADE`), cause: /disk_full/ }
  },

  'the app has used up the pool'() {
    const place = onPostgres({ max: 1 })
    let held: pg.PoolClient
    const begin = async () => (held = await place.pool.connect())
    return { ...place, begin, end: () => held.release(), cause: /no answer/, storeTimeout: '1s' }
  },

  'SQLite turns read-only'() {
    const place = onSqlite()
    const set = (value: string) => () => place.database.pragma(`query_only = ${value}`)
    return { ...place, begin: set('on'), end: set('off'), cause: /readonly/ }
  },

  'the app keeps a transaction open on its SQLite database'() {
    const place = onSqlite()
    const run = (text: string) => () => place.database.exec(text)
    return { ...place, begin: run('BEGIN'), end: run('ROLLBACK'), cause: /no answer/, storeTimeout: '1s' }
  },
}

test.each(Object.entries(FAULTS))(
  'when %s, the limit holds, and is written back afterwards',
  async (_, make) => {
    const { store, connect, begin, end, cause, storeTimeout = '10s' } = make()
    const app = watchedLimiter(store, { storeTimeout })
    await app.admitted(2)
    await begin()
    expect([await app.admitted(9), await app.admitted(2, 'bob')]).toEqual([3, 2])
    // Long enough for a probe, which must not take the database for well.
    await sleep(300)
    await app.peek('ann')
    await sleep(50)
    expect([app.outages, app.warnings]).toEqual([['store-down'], [expect.stringMatching(cause)]])

    await end()
    await until('the outage is over', async () => !(await app.peek('ann')).degraded)
    await until(
      'it is written back',
      async () => (await left(connect(), 'bob')) === 3 && (await left(connect())) === 0,
    )
    expect(app.outages).toEqual(['store-down', 'store-up'])
  },
)

test('a full SQLite file is an outage, and loses no hit', async () => {
  const { database, store, connect } = onSqlite()
  const app = watchedLimiter(store)
  await app.admitted(1)
  database.pragma('max_page_count = 1')
  const keys = Array.from({ length: 300 }, (_, i) => `key-${i}`)
  await Promise.all(keys.map((key) => app.consume(key)))
  expect(app.warnings[0]).toContain('database or disk is full')

  database.pragma('max_page_count = 100000')
  const other = connect()
  await until('every key has one hit', async () => {
    await app.peek('ann')
    return (await Promise.all(keys.map((key) => left(other, key)))).every((remaining) => remaining === 4)
  })
})

describe('on Postgres', () => {
  test('a restart between two requests keeps the counts, and is no outage', async () => {
    const app = watchedLimiter(onPostgres().store)
    await app.admitted(2)
    await admin.query('CHECKPOINT')
    await server.kill()
    await server.start()
    expect([await app.admitted(9), app.warnings]).toEqual([3, []])
  })

  test('a burst uses two connections at most, and leaves nothing in their sessions', async () => {
    const { pool, store } = onPostgres({ options: '-c default_transaction_isolation=serializable' })
    const app = watchedLimiter(store)
    await Promise.all(Array.from({ length: 2000 }, (_, i) => app.consume(`key-${i}`)))
    expect([pool.totalCount <= 2, pool.idleCount, app.warnings]).toEqual([true, pool.totalCount, []])
    const { rows } = await pool.query(`SELECT
      (SELECT count(*) FROM pg_settings WHERE source = 'session') AS settings,
      (SELECT count(*) FROM pg_prepared_statements) AS statements,
      (SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()) AS locks`)
    expect(rows).toEqual([{ settings: '0', statements: '0', locks: '0' }])
  })
})
