import { digest } from '../../core/src/for-stores.js'
import { type Row, type Statement, sql } from './database.js'

/** Four rows are looked at for each that is added, so an expired row goes before the table has grown by a quarter. */
const LOOKED_AT_EACH = 4
const ADDED_BETWEEN_SWEEPS = 64
/** A table that gains no rows is swept this often, while it is written to. */
const EVERY_MS = 1000
/** Keys are hex digits, which all sort before this. */
const END = 'g'

/**
 * Goes round a table in the order of its keys, and deletes the expired rows, as a part of transactions that write.
 * An index on the expiry would find those rows directly, but every hit would have to update it.
 */
export function createSweeper(table: string, skipLocked: string) {
  const findRange = `SELECT ? AS after, ? AS added,
    coalesce((SELECT key FROM ${table} WHERE key > ? ORDER BY key LIMIT 1 OFFSET ?), '${END}') AS through`
  const dropExpired = `DELETE FROM ${table} WHERE key IN (
    SELECT key FROM ${table} WHERE key > ? AND key <= ? AND expires_at <= ? ${skipLocked})`
  /** Each process begins somewhere else, so that short-lived ones cover the table between them. */
  let cursor: string | undefined
  let added = 0
  let sweptAt = 0
  let isDue = true

  return {
    /** If a sweep is due, the read that finds its range of keys. */
    reads(): Statement[] {
      if (!isDue) return []
      isDue = false
      cursor ??= digest(crypto.randomUUID())
      const due = Math.max(added, ADDED_BETWEEN_SWEEPS)
      return [sql(findRange, cursor, due, cursor, LOOKED_AT_EACH * due - 1)]
    },

    /** For a transaction that adds `newRows`, and has read `range` or not. */
    writes(range: Row | undefined, newRows: number, now: number): Statement[] {
      added += newRows
      if (range) {
        cursor = range.through === END ? '' : (range.through as string)
        added = Math.max(0, added - Number(range.added))
        sweptAt = now
      }
      isDue = added >= ADDED_BETWEEN_SWEEPS || Math.abs(now - sweptAt) >= EVERY_MS
      return range ? [sql(dropExpired, range.after as string, range.through as string, now)] : []
    },
  }
}
