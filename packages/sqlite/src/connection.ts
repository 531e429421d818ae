import { shielded } from '../../internal/src/awaitable.js'
import type { Row } from '../../sql/src/database.js'
import { loadDriver, type SqliteDatabase, type SqliteStatement } from './driver.js'

/** A hit rewrites a whole page, so a new file gets small ones. A commit does not wait for the disk. */
const SETTINGS =
  'PRAGMA page_size = 1024; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 8000'

/** How many rows a process writes between two of its own checkpoints. */
const CHECKPOINT_ROWS = 1000

export interface Statements {
  exec(text: string): void
  all(text: string, values?: readonly unknown[]): Row[]
  run(text: string, values?: readonly unknown[]): void
}

/** A database, set up so that a lock that is taken gives an error at once, and never blocks. */
export interface Connection {
  /** Runs a transaction under the settings that it needs. */
  use(transaction: (statements: Statements) => void): void
}

/** The app's own database. Its settings stay as they are, but for the length of a transaction. */
export function borrow(database: SqliteDatabase): Connection {
  const statements = statementsOf(database)
  return {
    use(transaction) {
      // SQLite reads and sets this when a statement is prepared, so neither can be kept.
      const [setting] = database.prepare('PRAGMA busy_timeout').all() as Row[]
      database.exec('PRAGMA busy_timeout = 0')
      try {
        transaction(statements)
      } finally {
        database.exec(`PRAGMA busy_timeout = ${setting?.timeout}`)
      }
    },
  }
}

/** Opens or makes a file. Throws if that cannot be done, or if it is no database. */
export function open(path: string): Connection & { close(): void } {
  const database = openFile(path)
  const statements = statementsOf(database)
  let isSetUp = false
  let checkpointAt = CHECKPOINT_ROWS

  /**
   * SQLite's automatic checkpoint lets other processes write meanwhile. While they are busy it never catches up, and
   * the write-ahead log grows without bound. This kind makes them wait.
   */
  function checkpointIfDue(): void {
    const written = Number(statements.all('SELECT total_changes() AS written')[0]?.written)
    if (written < checkpointAt) return
    checkpointAt = written + CHECKPOINT_ROWS
    database.exec('PRAGMA wal_checkpoint(RESTART)')
  }

  return {
    close: () => database.close(),
    use(transaction) {
      // This needs a lock, so it waits its turn as a transaction does.
      if (!isSetUp) database.exec(SETTINGS)
      isSetUp = true
      transaction(statements)
      // The transaction is committed, whatever becomes of this.
      shielded(checkpointIfDue)
    },
  }
}

/** Whether another process has the lock, or the app is in the middle of using its own connection. */
export const isBusy = (error: unknown): boolean =>
  /is locked|locking protocol|within a transaction|connection is busy/.test((error as Error).message)

function openFile(path: string): SqliteDatabase & { close(): void } {
  const Driver = loadDriver()
  let database: InstanceType<typeof Driver> | undefined
  try {
    database = new Driver(path)
    database.exec('PRAGMA busy_timeout = 0; PRAGMA schema_version')
    return database
  } catch (cause) {
    if (database && isBusy(cause)) return database
    database?.close()
    throw cannotOpen(path, cause)
  }
}

export function cannotOpen(path: string, cause: unknown): Error {
  return new Error(
    `slidegate: SQLite cannot open ${path} (${(cause as Error).message}). Give path a database or a new file, in a folder that exists and that this user can write to.`,
    { cause },
  )
}

function statementsOf(database: SqliteDatabase): Statements {
  const prepared = new Map<string, SqliteStatement>()
  function prepare(text: string): SqliteStatement {
    const statement = prepared.get(text) ?? database.prepare(text)
    prepared.set(text, statement)
    return statement
  }
  return {
    exec: (text) => void database.exec(text),
    all: (text, values = []) => prepare(text).all(...(values as never[])) as Row[],
    run: (text, values = []) => void prepare(text).run(...(values as never[])),
  }
}
