import { postgresStore as hitlimitPostgres } from '@joint-ops/hitlimit/stores/postgres'
import { sqliteStore as hitlimitSqlite } from '@joint-ops/hitlimit/stores/sqlite'
import Database from 'better-sqlite3'
import { Pool } from 'pg'
import { type RateLimiterAbstract, RateLimiterPostgres, RateLimiterSQLite } from 'rate-limiter-flexible'
import { createLimiter, type Decision, type Store } from 'slidegate'
import { postgresStore } from 'slidegate/postgres'
import { sqliteStore } from 'slidegate/sqlite'
import type { Contender } from '../limiters.js'

export interface Setting {
  /** A Postgres server's URL. Without it, the database is SQLite. */
  url?: string | undefined
  /** The prefix of the tables on Postgres, or the file of SQLite. */
  place: string
  limit: number
  windowMs: number
}

const poolOf = (connectionString: string) => new Pool({ connectionString })

export const storeOf = ({ url, place }: Setting): Store =>
  url ? postgresStore({ pool: poolOf(url), table: place }) : sqliteStore({ path: place })

export function slidegate(setting: Setting, store = storeOf(setting)): Contender<Decision> {
  return {
    decide: createLimiter({ name: 'bench', limit: setting.limit, window: setting.windowMs, store }).consume,
    admits({ allowed, degraded }) {
      if (degraded) throw new Error('a decision was made without the database')
      return allowed
    },
  }
}

/** Copies one of Slidegate's rows under so many random keys. A call for each would take a minute. */
export async function addIdleKeys({ url, place }: Setting, count: number): Promise<void> {
  const [table, randomKey] = url
    ? [`slidegate.${place}_tallies`, 'left(md5(random()::text), 24)']
    : ['slidegate_tallies', 'lower(hex(randomblob(12)))']
  const text = `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count})
    INSERT INTO ${table} SELECT ${randomKey}, expires_at, state FROM numbers, (SELECT * FROM ${table} LIMIT 1) AS one`
  if (url) await poolOf(url).query(text)
  else new Database(place).exec(text).close()
}

/** It leaves SQLite's journal to the app. This gives it the one that the other two choose. */
function openWithWal(path: string) {
  const database = new Database(path)
  database.pragma('journal_mode = WAL')
  return database
}

function flexible({ url, place, limit, windowMs }: Setting): Promise<Contender> {
  const rule = { points: limit, duration: windowMs / 1000 }
  return new Promise((resolve, reject) => {
    const onReady = (error?: Error) =>
      error ? reject(error) : resolve({ decide: (key) => limiter.consume(key), admits: () => true })
    const limiter: RateLimiterAbstract = url
      ? new RateLimiterPostgres({ ...rule, storeClient: poolOf(url), tableName: place }, onReady)
      : new RateLimiterSQLite(
          { ...rule, storeClient: openWithWal(place), storeType: 'better-sqlite3', tableName: 'limits' },
          onReady,
        )
  })
}

function hitlimit({ url, place, limit, windowMs }: Setting): Contender<{ count: number }> {
  const store = url
    ? hitlimitPostgres({ pool: poolOf(url), tablePrefix: place })
    : hitlimitSqlite({ path: place })
  return { decide: async (key) => store.hit(key, windowMs, limit), admits: ({ count }) => count <= limit }
}

/** Each with its default options. */
export const CONTENDERS = { slidegate, 'rate-limiter-flexible': flexible, '@joint-ops/hitlimit': hitlimit }

export type ContenderName = keyof typeof CONTENDERS
