import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import Database from 'better-sqlite3'
import pg from 'pg'
import { createLimiter } from 'slidegate'
import { postgresSchema, postgresStore } from 'slidegate/postgres'
import { sqliteStore } from 'slidegate/sqlite'
import { describe, expect, test } from 'vitest'
import { limiterWith } from '../controls/rig.js'
import { HISTORIES, play, question, START } from '../stores/histories.js'
import { newTable, startSqlStores } from '../support/sql-stores.js'
import { left, RULE, watchedLimiter } from './rig.js'

const { stores, server, pool, newFile } = await startSqlStores()

/** An empty store, and a way to run SQL on its tables, in which `TALLIES` is the table of counts. */
const PLACES = {
  SQLite(now?: () => number) {
    const path = newFile()
    const store = stores.SQLite(now, path)
    const database = new Database(path)
    async function query(text: string, ...values) {
      const statement = database.prepare(text.replace('TALLIES', 'slidegate_tallies').replace(/\$\d/g, '?'))
      return statement.reader ? statement.all(...values) : statement.run(...values)
    }
    async function bytes() {
      database.pragma('wal_checkpoint')
      return statSync(path).size
    }
    return { store, query, bytes }
  },
  Postgres(now?: () => number) {
    const table = newTable()
    const query = async (text: string, ...values) =>
      (await pool.query(text.replace('TALLIES', `slidegate.${table}_tallies`), values)).rows
    async function bytes() {
      // As autovacuum would have, in the time that the test passes over.
      await query('VACUUM TALLIES')
      return Number((await query("SELECT pg_total_relation_size('TALLIES') AS bytes"))[0].bytes)
    }
    return { store: stores.Postgres(now, table), query, bytes }
  },
}

/** It leaves out the traces of transactions, which have eight bytes. */
const COUNTS = 'SELECT state FROM TALLIES WHERE length(state) <> 8'

const FORMAT_1 = JSON.parse(readFileSync(new URL('format-1.json', import.meta.url), 'utf8'))

describe.each(Object.entries(PLACES))('on %s', (_, newPlace) => {
  test.each(Object.entries(HISTORIES))(
    'a row in format 1 gives the answers that it gave: %s',
    async (name, history) => {
      const { key, expiresAt, state, last, answers } = FORMAT_1[name]
      const clock = { now: START }
      const { store, query } = newPlace(() => clock.now)
      await left(store)
      await query('INSERT INTO TALLIES VALUES ($1, $2, $3)', key, expiresAt, Buffer.from(state, 'hex'))
      expect(await question(store, clock, history, last)).toEqual(answers)
    },
  )

  test('a hit takes two bytes, and a refusal writes nothing', async () => {
    const clock = { now: START }
    const { store, query } = newPlace(() => clock.now)
    const history = { ...HISTORIES.plain, everyMs: 1000, steps: Array(30).fill(1) }
    await play(store, clock, history)
    const [{ state }] = await query(COUNTS)
    expect(state.length).toBe(10 + 29 * 2)

    // Were the row written, it would lose the first hit, which has left the window by then.
    await play(store, clock, { ...history, everyMs: 61_000, steps: [30] })
    expect(await query(COUNTS)).toEqual([{ state }])
  })

  test.each([
    ['of a newer format', '0200', /format 2, and this release reads format 1: upgrade slidegate/],
    ['that is cut short', '0100000502', /its row is damaged/],
  ])('a row %s gives one warning, is left alone, and is mended by a reset', async (_, hex, message) => {
    const { store, query } = newPlace()
    const app = watchedLimiter(store)
    await app.consume('ann')
    const state = Buffer.from(hex, 'hex')
    await query('UPDATE TALLIES SET state = $1', state)
    const decisions = await Promise.all(['ann', 'bob', 'ann'].map((key) => app.consume(key)))
    expect(decisions.map(({ degraded }) => degraded)).toEqual([true, false, true])
    expect([app.outages, app.warnings]).toEqual([[], [expect.stringMatching(message)]])
    expect(await query('SELECT state FROM TALLIES')).toContainEqual({ state })
    await app.reset('ann')
    expect(await app.consume('ann')).toMatchObject({ degraded: false, remaining: 4 })
  })

  test("a rule's name and a ban's note stay text, and the app's tables are untouched", async () => {
    const { store, query } = newPlace()
    const orders = newTable()
    await query(`CREATE TABLE ${orders} AS SELECT 1 AS id`)
    const text = `it's \\' ? $& $1 \0 😀'); DROP TABLE ${orders}; --`
    const app = limiterWith({ store, storeTimeout: '10s', rules: [{ ...RULE, name: text, by: 'ip' }] })
    expect(await app.admitted(7, {})).toBe(5)
    await app.override(text, { ip: '192.0.2.1' }, { limit: 9, note: text })
    expect((await app.listControls()).overrides).toMatchObject([{ rule: text, note: text }])
    expect(await query(`SELECT id FROM ${orders}`)).toEqual([{ id: 1 }])
  })

  test('tables that are dropped are made again', async () => {
    const { store, query } = newPlace()
    const app = watchedLimiter(store)
    await app.consume('ann')
    await query('DROP TABLE TALLIES')
    expect([await app.admitted(1, 'bob'), app.warnings]).toEqual([1, []])
  })

  test('an hour of keys that never return stops it growing, and no live row is swept', async () => {
    let now = START
    const { store, query, bytes } = newPlace(() => now)
    const app = watchedLimiter(store, { rules: [{ ...RULE, window: '2m' }] })
    await watchedLimiter(store, { rules: [{ ...RULE, window: '1d' }] }).consume('ann')
    const sizes = []
    for (let minute = 0; minute < 60; minute++, now += 60_000) {
      await Promise.all(Array.from({ length: 500 }, (_, i) => app.consume(`${minute}-${i}`)))
      if (minute % 3 === 2) sizes.push(await bytes())
    }
    const [{ rows }] = await query('SELECT count(*) AS rows FROM TALLIES')
    expect(Number(rows)).toBeLessThan(2000)
    expect(sizes.at(-1)).toBeLessThan(1.25 * sizes[9])
    expect(await left(store, 'ann', { ...RULE, window: '1d' })).toBe(4)
  })
})

test("the app's SQLite database keeps its settings", async () => {
  const database = new Database(newFile(), { timeout: 1234 }).defaultSafeIntegers()
  expect(await watchedLimiter(sqliteStore({ database })).admitted(7)).toBe(5)
  const settings = ['busy_timeout', 'journal_mode'].map((name) => database.pragma(name, { simple: true }))
  expect(settings).toEqual([1234n, 'delete'])
})

test('no file is made until the store is used', async () => {
  const path = newFile()
  const options = { name: 'api', limit: 1, window: '1m', controls: true, activity: true }
  const limiter = createLimiter({ ...options, store: sqliteStore({ path }) })
  await new Promise((resolve) => setTimeout(resolve, 20))
  expect(existsSync(path)).toBe(false)
  expect(await limiter.consume('ann')).toMatchObject({ allowed: true, degraded: false })
  expect(existsSync(path)).toBe(true)
})

test('a file that is no database is refused, and left as it was', () => {
  const path = newFile()
  const text = 'These are notes, and no database.\n'.repeat(50)
  writeFileSync(path, text)
  expect(() => sqliteStore({ path })).toThrow(`SQLite cannot open ${path} (file is not a database)`)
  expect(readFileSync(path, 'utf8')).toBe(text)
})

test.each([
  [() => sqliteStore({}), 'path is undefined'],
  [() => sqliteStore('limits.db'), 'Pass an object'],
  [() => sqliteStore({ path: `${newFile()}/limits.db` }), 'in a folder that exists'],
  [() => sqliteStore({ database: 'limits.db' }), 'Pass an open database'],
  [() => sqliteStore({ database: {}, path: 'limits.db' }), 'either path or database'],
  [() => postgresStore({ pool: new pg.Client(server.url) }), 'not a Client'],
  [() => postgresStore({ pool: 'postgres://app:secret@127.0.0.1' }), 'pool is a string.'],
  [() => postgresStore({ pool, table: 'a"; DROP TABLE b' }), 'letters, digits and underscores'],
  [() => postgresSchema({ table: 'x'.repeat(41) }), 'up to 40'],
])('a bad option is named: %#', (make, message) => {
  expect(make).toThrow(message)
})
