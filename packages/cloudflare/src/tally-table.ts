import { type Bucket, type Call, type Shelf, Slots, type Tally, WindowLog } from 'slidegate'
import { countsSlots } from '../../internal/src/counting.js'
import type { Sql } from './platform.js'

/** The name carries the format's version, which covers the JSON in `state` too. */
const TABLE = 'tallies_v1'

/**
 * One subject's tallies, a row for each quota. The table is made by the first write, because even an
 * empty one is storage that is paid for.
 */
export class TallyTable implements Shelf {
  readonly #sql: Sql
  /** Rows already parsed, by quota id. */
  readonly #tallies = new Map<string, Tally>()
  #exists: boolean

  constructor(sql: Sql) {
    this.#sql = sql
    this.#exists = sql.exec('SELECT 1 FROM sqlite_master WHERE name = ?', TABLE).toArray().length > 0
  }

  load({ quota }: Bucket): Tally {
    const known = this.#tallies.get(quota.id)
    if (known) return known
    const Kind = countsSlots(quota) ? Slots : WindowLog
    const [row] = this.#query(`SELECT state FROM ${TABLE} WHERE quota = ?`, quota.id)
    if (!row) return new Kind()
    const tally = Kind.from(JSON.parse(row.state as string))
    this.#tallies.set(quota.id, tally)
    return tally
  }

  save({ quota }: Bucket, tally: Tally, { now }: Call): void {
    if (tally.expiresAt <= now) {
      this.#tallies.delete(quota.id)
      this.#query(`DELETE FROM ${TABLE} WHERE quota = ?`, quota.id)
      return
    }
    if (!this.#exists) this.#create()
    this.#query(`REPLACE INTO ${TABLE} VALUES (?, ?, ?)`, quota.id, tally.expiresAt, JSON.stringify(tally))
    this.#tallies.set(quota.id, tally)
  }

  /** When the last tally expires, if there is one. */
  expiresAt(): number | undefined {
    const [row] = this.#query(`SELECT max(expires_at) AS latest FROM ${TABLE}`)
    return (row?.latest as number | null | undefined) ?? undefined
  }

  dropExpired(now: number): void {
    this.#tallies.clear()
    this.#query(`DELETE FROM ${TABLE} WHERE expires_at <= ?`, now)
  }

  #create(): void {
    this.#sql.exec(
      `CREATE TABLE ${TABLE} (quota TEXT PRIMARY KEY, expires_at INTEGER NOT NULL, state TEXT NOT NULL) WITHOUT ROWID`,
    )
    this.#exists = true
  }

  #query(query: string, ...values: (string | number)[]): Record<string, unknown>[] {
    return this.#exists ? this.#sql.exec(query, ...values).toArray() : []
  }
}
