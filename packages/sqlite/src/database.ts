import { NotWrittenError } from '../../core/src/for-stores.js'
import { columnsOf, type Database, NOW, type Statement, type Transaction } from '../../sql/src/database.js'
import { type Connection, isBusy } from './connection.js'

interface Settings {
  /** The processes of a machine share its system clock, and no other. */
  clock?: () => number
  /** Hex digits. Each scope has tables of its own, but for the counts: any scope's sweeps must reach all of those. */
  scope?: string
}

export function sqliteDatabase(connection: Connection, settings: Settings = {}): Database {
  const { clock = () => Date.now(), scope = '' } = settings
  const nameOf = (table: string) => `slidegate_${table}${table === 'tallies' ? '' : scope}`
  const schema = Object.entries(columnsOf({ key: 'text', bytes: 'blob' }))
    .map(([table, columns]) => `CREATE TABLE IF NOT EXISTS ${nameOf(table)} (${columns}) WITHOUT ROWID;`)
    .join('')

  /** SQLite has one lock for the whole file. It is taken and given up within this call. */
  function transact({ locks, reads, writes }: Transaction, makesTables: boolean): void {
    connection.run(locks.length > 0 || makesTables ? 'BEGIN IMMEDIATE' : 'BEGIN')
    try {
      if (makesTables) connection.exec(schema)
      const now = clock()
      const valuesOf = ({ values }: Statement) => values.map((value) => (value === NOW ? now : value))
      const found = reads.map((read) => connection.all(read.text, valuesOf(read)))
      for (const write of writes(found, now)) connection.run(write.text, valuesOf(write))
      connection.run('COMMIT')
    } catch (error) {
      rollBack()
      throw error
    }
  }

  function rollBack(): void {
    try {
      connection.exec('ROLLBACK')
    } catch {
      // After some errors, such as a full disk, SQLite has rolled back by itself.
    }
  }

  async function commit(transaction: Transaction, makesTables = false): Promise<void> {
    const startedAt = performance.now()
    for (;;) {
      try {
        return connection.use(() => transact(transaction, makesTables))
      } catch (cause) {
        const { message } = cause as Error
        if (message.includes('no such table') && !makesTables) return commit(transaction, true)
        // A commit that the disk failed may be in the file all the same.
        if (message.includes('disk I/O error')) throw cause
        if (!isBusy(cause) || performance.now() - startedAt > transaction.patienceMs)
          throw new NotWrittenError(message, { cause })
      }
      // SQLite's own wait for a lock would block the event loop.
      await new Promise((resolve) => setTimeout(resolve, 1))
    }
  }

  return { connections: 1, mostKeys: 64, skipLocked: '', state: 'state', scope, nameOf, commit }
}
