import { NotWrittenError } from '../../core/src/for-stores.js'
import { shielded } from '../../internal/src/awaitable.js'
import { OPERATING } from '../../internal/src/operating.js'
import { columnsOf, type Database, NOW, type Statement, type Transaction } from '../../sql/src/database.js'
import { type Connection, isBusy, type Statements } from './connection.js'

const nameOf = (table: string) => `slidegate_${table}`

/** A command would seem to work there, and would change nothing for the app. */
export const unusedError = (where: string) =>
  new NotWrittenError(
    `no app has used ${where}. Give the config the absolute path of the app's file, and send the app a request first`,
  )

/** The processes of a machine share its system clock, and no other. `where` names the database in errors. */
export function sqliteDatabase(connection: Connection, where: string, clock = () => Date.now()): Database {
  const schema = Object.entries(columnsOf({ key: 'text', bytes: 'blob' }))
    .map(([table, columns]) => `CREATE TABLE IF NOT EXISTS ${nameOf(table)} (${columns}) WITHOUT ROWID;`)
    .join('')

  /** SQLite has one lock for the whole file. It is taken and given up within this call. */
  function transact(
    statements: Statements,
    { locks, reads, writes }: Transaction,
    makesTables: boolean,
  ): void {
    statements.run(locks.length > 0 || makesTables ? 'BEGIN IMMEDIATE' : 'BEGIN')
    try {
      if (makesTables) statements.exec(schema)
      const now = clock()
      const valuesOf = ({ values }: Statement) => values.map((value) => (value === NOW ? now : value))
      const found = reads.map((read) => statements.all(read.text, valuesOf(read)))
      for (const write of writes(found, now)) statements.run(write.text, valuesOf(write))
      statements.run('COMMIT')
    } catch (error) {
      // After some errors, such as a full disk, SQLite has rolled back by itself.
      shielded(() => statements.exec('ROLLBACK'))
      throw error
    }
  }

  async function commit(transaction: Transaction, makesTables = false): Promise<void> {
    const startedAt = performance.now()
    for (;;) {
      try {
        return connection.use((statements) => transact(statements, transaction, makesTables))
      } catch (cause) {
        const { message } = cause as Error
        if (message.includes('no such table') && !makesTables) {
          if (process.env[OPERATING]) throw unusedError(where)
          return commit(transaction, true)
        }
        // A commit that the disk failed may be in the file all the same.
        if (message.includes('disk I/O error')) throw cause
        if (!isBusy(cause) || performance.now() - startedAt > transaction.patienceMs)
          throw new NotWrittenError(message, { cause })
      }
      // SQLite's own wait for a lock would block the event loop.
      await new Promise((resolve) => setTimeout(resolve, 1))
    }
  }

  return { connections: 1, mostKeys: 64, skipLocked: '', state: 'state', nameOf, commit }
}
