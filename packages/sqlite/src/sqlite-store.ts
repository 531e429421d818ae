import type { Store } from 'slidegate'
import { checkKeys, invalid, misplaced } from '../../internal/src/check.js'
import type { Database } from '../../sql/src/database.js'
import { type SqlStoreOptions, sqlStore } from '../../sql/src/sql-store.js'
import { borrow } from './connection.js'
import { sqliteDatabase } from './database.js'
import type { SqliteDatabase } from './driver.js'
import { databaseAt } from './file.js'

export interface SqliteStoreOptions extends SqlStoreOptions {
  /**
   * A file on a local disk, which is made when the store is first used. Give an absolute path outside the app's
   * folder, so that the file outlasts a deploy. Give this or `database`.
   */
  path?: string | undefined
  /** An open database from `node:sqlite`, `bun:sqlite` or `better-sqlite3`. The store never closes it. */
  database?: SqliteDatabase | undefined
}

/**
 * Counts in a SQLite file, so that the processes of one machine share their limits, and keep them over a restart.
 * @example sqliteStore({ path: '/var/lib/myapp/limits.db' })
 */
export function sqliteStore(options: SqliteStoreOptions): Store {
  checkKeys('the options of sqliteStore', options, ['path', 'database', 'outageMaxBytes'])
  return sqlStore(databaseIn(options), options)
}

function databaseIn({ path, database }: SqliteStoreOptions): Database {
  if (database === undefined) {
    if (typeof path === 'string' && path.trim() !== '') return databaseAt(path)
    throw invalid(
      'path',
      path,
      "Pass a file's absolute path, such as '/var/lib/myapp/limits.db', or an open database as database",
    )
  }
  if (path !== undefined) throw invalid('path', path, 'Pass either path or database')
  // The package `sqlite3` has the same two methods, but answers through callbacks.
  const isOpen = typeof database?.prepare === 'function' && typeof database.exec === 'function'
  if (isOpen && !('parallelize' in database))
    return sqliteDatabase(borrow(database), 'the SQLite database that the config opens')
  throw misplaced(
    'database',
    database,
    'Pass an open database from node:sqlite, bun:sqlite or better-sqlite3',
  )
}
