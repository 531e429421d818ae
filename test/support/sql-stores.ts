import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import pg from 'pg'
import { postgresStore } from 'slidegate/postgres'
import { sqliteStore } from 'slidegate/sqlite'
import { afterAll } from 'vitest'
import { sqlStore } from '../../packages/sql/src/sql-store.js'
import { open } from '../../packages/sqlite/src/connection.js'
import { sqliteDatabase } from '../../packages/sqlite/src/database.js'
import { startPostgres } from './postgres-server.js'

/** A prefix that no tables have yet. */
export const newTable = () => `t${crypto.randomUUID().replaceAll('-', '')}`

/** Returns a function that names a new file, in a folder that lasts as long as the test file. */
export function scratchFiles() {
  const folder = mkdtempSync(join(tmpdir(), 'slidegate-sqlite-'))
  afterAll(() => rmSync(folder, { recursive: true, force: true }))
  return () => join(folder, `${crypto.randomUUID()}.db`)
}

/** Runs the store's real SQL on real Postgres, with only its reading of the time replaced. */
export function poolWithClock(pool: pg.Pool, now: () => number) {
  const timed = (text: string) => text.replaceAll('clock_timestamp()', `to_timestamp(${now()}.5 / 1000)`)
  return Object.assign(Object.create(pool), {
    async connect() {
      const client = await pool.connect()
      return Object.assign(Object.create(client), {
        query: (text: string, values) => client.query(timed(text), values),
      })
    },
  })
}

/** Makers of empty stores, for the length of a test file. Given `now`, a store keeps that time. */
export async function startSqlStores() {
  const newFile = scratchFiles()
  const server = await startPostgres(['fsync=off'])
  const pool = new pg.Pool({ connectionString: server.url })
  afterAll(async () => {
    await pool.end()
    await server.stop()
  })
  const stores = {
    SQLite: (now?: () => number, path = newFile()) =>
      now ? sqlStore(sqliteDatabase(open(path), path, now), {}) : sqliteStore({ path }),
    Postgres: (now?: () => number, table = newTable()) =>
      postgresStore({ pool: now ? poolWithClock(pool, now) : pool, table }),
  }
  return { stores, server, pool, newFile }
}
