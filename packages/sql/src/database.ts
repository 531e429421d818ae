// What the SQLite and Postgres stores ask of a database. Everything else in this package is written over it.

/** Among a statement's values, this stands for the database's clock, in Unix ms. */
export const NOW = Symbol('now')

export type Value = string | number | Uint8Array | null | typeof NOW

/** SQL that both databases understand, with a `?` for each value. */
export interface Statement {
  readonly text: string
  readonly values: readonly Value[]
  /** Whether a value has users' ids or notes. Tracers record a statement's text, so those must stay out of it. */
  readonly isPrivate?: boolean
}

/** Drivers differ in how they give a 64-bit integer, so read those through `Number`. */
export type Row = Record<string, unknown>

/** A transaction reads once and writes once, which is two round trips to a server. */
export interface Transaction {
  /** Hex digests. No other transaction that names one of them runs at the same time. With none, nothing is written. */
  readonly locks: readonly string[]
  readonly reads: readonly Statement[]
  /** How long it may get nowhere before it is given up, so that those behind it get their turn. */
  readonly patienceMs: number
  /** Gets the rows of each read, and the time once the locks were held. It is called again if the transaction is. */
  writes(found: readonly Row[][], now: number): readonly Statement[]
}

export interface Database {
  /** How many transactions may be under way at once. */
  readonly connections: number
  /** The most keys that the transactions under way may have between them. */
  readonly mostKeys: number
  /** Whether a transaction can be committed without this process hearing of it. */
  readonly losesReplies?: boolean
  /** Ends a `SELECT` that is to lock its rows, and pass over those that another transaction has locked. */
  readonly skipLocked: string
  /** The column `state` as it is to be selected: as bytes, or as hex digits. */
  readonly state: string
  /** A table's name, as SQL. */
  nameOf(table: TableName): string
  /** Resolves once the transaction is committed. It makes the tables if they are missing. */
  commit(transaction: Transaction): Promise<void>
}

export type TableName = keyof ReturnType<typeof columnsOf>

/** Each table's columns, given what a database calls these two types. A change here is a change of format. */
export function columnsOf({ key, bytes }: { key: string; bytes: string }) {
  return {
    tallies: `key ${key} PRIMARY KEY, expires_at bigint NOT NULL, state ${bytes} NOT NULL`,
    controls: `id ${key} PRIMARY KEY, expires_at bigint, entry text NOT NULL`,
    activity: `key ${key} PRIMARY KEY, expires_at bigint NOT NULL, revision bigint NOT NULL, entry text NOT NULL`,
  }
}

export const sql = (text: string, ...values: Value[]): Statement => ({ text, values })

export const privately = (statement: Statement): Statement => ({ ...statement, isPrivate: true })

/** A list with `mark` for each item, such as `?, ?, ?`. */
export const marks = (count: number, mark = '?'): string => `${mark}, `.repeat(count - 1) + mark
