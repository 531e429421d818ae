import { OPERATING } from '../../internal/src/operating.js'
import type { Database } from '../../sql/src/database.js'
import { type Connection, cannotOpen, open } from './connection.js'
import { sqliteDatabase, unusedError } from './database.js'
import { loadDriver } from './driver.js'

/** A missing file is made by the first transaction, so a build that only loads the app leaves none. A bad path throws now. */
export function databaseAt(given: string): Database {
  const { accessSync, constants, statSync } = process.getBuiltinModule('node:fs')
  const { dirname, resolve } = process.getBuiltinModule('node:path')
  const isInMemory = given === ':memory:'
  const path = isInMemory ? given : resolve(given)
  let connection: Connection | undefined

  const size = isInMemory ? 0 : statSync(path, { throwIfNoEntry: false })?.size
  if (!size && process.env[OPERATING]) throw unusedError(path)
  if (size !== undefined) connection = open(path)
  else {
    loadDriver()
    try {
      accessSync(`${dirname(path)}/`, constants.W_OK)
    } catch (cause) {
      throw cannotOpen(path, cause)
    }
  }

  const use: Connection['use'] = (transaction) => {
    connection ??= open(path)
    connection.use(transaction)
  }
  return sqliteDatabase({ use }, path)
}
