import { digest, NotWrittenError, ReplyLostError } from '../../core/src/for-stores.js'
import { type Database, type Row, type Statement, sql, type Value } from './database.js'

/** How long the fate of a transaction can be found out. */
const KEPT_MS = 3_600_000

/** Runs one read under the locks of a transaction, and so after that has ended. Gives its rows, and the time. */
export type ReadAfter = (
  locks: readonly string[],
  read: Statement,
) => Promise<{ rows: readonly Row[]; now: number }>

/**
 * A row that a transaction writes to show that it was committed, in case the reply is lost. Postgres's own record
 * would not do: after a crash, it gives the ids of lost transactions to new ones.
 */
export interface Trace {
  /** Its key, expiry and state, to be written with the counts. */
  row(now: number): Value[]
  /** Frees the row for another transaction, once this one's fate is known. */
  release(): void
  /** After the reply was lost: the error for a call in the transaction, whose `result` stands if that was committed. */
  lost(cause: unknown, result: () => unknown): ReplyLostError
}

/** Returns a function that makes a trace. Their rows are among the counts, and are swept with them. */
export function createTraces(database: Database, readAfter: ReadAfter): (locks: readonly string[]) => Trace {
  const table = database.nameOf('tallies')
  const freeKeys: string[] = []
  let made = 0

  return (locks) => {
    const key = freeKeys.pop() ?? digest(crypto.randomUUID())
    const token = Buffer.allocUnsafe(8)
    token.writeDoubleBE(++made)
    let expiresAt = 0
    /** All the calls of the transaction share one answer. */
    let asking: ReturnType<ReadAfter> | undefined

    const lost: Trace['lost'] = (cause, result) =>
      new ReplyLostError((cause as Error).message, async () => {
        asking ??= readAfter(locks, sql(`SELECT key FROM ${table} WHERE key = ? AND state = ?`, key, token))
        const { rows, now } = await asking.catch((error) => {
          asking = undefined
          throw lost(error, result)
        })
        if (rows.length > 0) return result()
        throw now < expiresAt ? new NotWrittenError('it was not committed', { cause }) : cause
      })

    return {
      row(now) {
        expiresAt = now + KEPT_MS
        return [key, expiresAt, token]
      },
      release: () => void freeKeys.push(key),
      lost,
    }
  }
}
