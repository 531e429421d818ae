import { NotWrittenError, type Store } from 'slidegate'
import { checkKeys } from '../../internal/src/check.js'
import type { Row, Transaction } from '../../sql/src/database.js'
import { type SqlStoreOptions, sqlStore } from '../../sql/src/sql-store.js'
import { type Connection, checkPool, type PostgresPool, withConnection } from './pool.js'
import { nameOf, type PostgresSchemaOptions, readNaming } from './schema.js'
import { findSite, makeTables, remedyFor, type Site } from './site.js'
import { begin, finish } from './transaction.js'

// SQLSTATE codes.
const NO_TABLE = /^(42P01|3F000)/
const NO_RIGHTS = '42501'
const STALLED = '25P03'
/** The server is shutting down, or its table of locks is full for the moment. */
const PASSING = /^(57P0|53200)/
/** The server turned a statement down, and so rolled back: bad data, read-only, conflict, rights, full, timed out. */
const ROLLED_BACK = /^(2[235]|4[02]|5[345]|57014)/

const MOST_TRIES = 5

/**
 * How long a process may stall in a transaction, beyond its round trips. A process has two, and one may get its locks
 * only when the other has ended, so others wait twice as long at most.
 */
const STALL_MS = 450

/**
 * Each key takes a place in the table of locks, which all sessions share. By default that has 64 places for each
 * connection that the server allows, so this is the share of four.
 */
const MOST_KEYS = 256

const LOCK_WAITS = "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND NOT granted LIMIT 1"
const ASKING_MS = 6000

export interface PostgresStoreOptions extends PostgresSchemaOptions, SqlStoreOptions {
  /** A `Pool` from `pg`. The store uses three of its connections at most, and never closes it. Required. */
  pool: PostgresPool
}

/**
 * Counts in Postgres, on its clock, so that processes share their limits. It makes its tables on first use.
 * @example postgresStore({ pool: new Pool() })
 */
export function postgresStore(options: PostgresStoreOptions): Store {
  checkKeys('the options of postgresStore', options, ['pool', 'table', 'outageMaxBytes'])
  const naming = readNaming(options.table)
  const pool = checkPool(options.pool)
  let site: Site | undefined
  let stallMs = STALL_MS
  let asking: Promise<Row[][]> | undefined

  async function commit(transaction: Transaction, tries = 1, lacksTables = false): Promise<void> {
    let used: Connection | undefined
    let hasSentWrites = false
    try {
      await withConnection(pool, transaction.patienceMs, async (connection) => {
        used = connection
        if (!site || lacksTables) site = await findSite(connection, naming)
        const at = site
        if (lacksTables) await makeTables(connection, at)
        const writes = await begin(connection, at, transaction, stallMs)
        if (transaction.locks.length === 0) return
        if (connection.lost) throw connection.lost
        hasSentWrites = writes.length > 0
        const sentAt = performance.now()
        await finish(connection, at, writes)
        // Postgres counts the time that messages are on their way, and a distant or busy process needs more of it.
        stallMs = STALL_MS + Math.min(Math.floor(2 * (performance.now() - sentAt)), transaction.patienceMs)
      })
    } catch (error) {
      const code = codeOf(error)
      if (hasSentWrites && !ROLLED_BACK.test(code)) throw error
      const mayMend = NO_TABLE.test(code) || PASSING.test(code) || code === STALLED || used?.lost
      if (!mayMend || tries === MOST_TRIES) throw notWritten(error)
      if (code === STALLED) stallMs = Math.min(2 * stallMs, transaction.patienceMs)
      return commit(transaction, tries + 1, NO_TABLE.test(code))
    }
  }

  function notWritten(cause: unknown): NotWrittenError {
    // A refused connection to a name with several addresses has a code, and no message.
    const message = (cause as Error).message || codeOf(cause)
    const remedy = site && codeOf(cause) === NO_RIGHTS ? `: ${remedyFor(cause as object, site, naming)}` : ''
    return new NotWrittenError(message + remedy, { cause })
  }

  /** A transaction that waits for its locks says nothing meanwhile, so another connection has to ask. */
  async function isBusy(): Promise<boolean> {
    asking ??= withConnection(pool, ASKING_MS, (connection) => connection.send(LOCK_WAITS)).finally(() => {
      asking = undefined
    })
    return (await asking)[0]?.length === 1
  }

  const store = sqlStore(
    {
      connections: 2,
      mostKeys: MOST_KEYS,
      losesReplies: true,
      skipLocked: 'FOR UPDATE SKIP LOCKED',
      // An app may have given pg its own way to read bytes.
      state: "encode(state, 'hex') AS state",
      // The lock on the list of controls is a digest of this name, which releases must agree on.
      nameOf: (table) => nameOf(naming, table),
      commit,
    },
    options,
  )
  return { ...store, isBusy }
}

const codeOf = (error: unknown): string => (error as { code?: string }).code ?? ''
