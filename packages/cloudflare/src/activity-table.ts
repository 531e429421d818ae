import type { ActivityRecord } from 'slidegate'
import { ANSWER_LENGTH, MOST_WRITERS } from '../../internal/src/activity.js'
import { LazyTable } from './lazy-table.js'
import type { Sql } from './platform.js'

/** The name carries the format's version. */
const TABLE = 'activity_v1'
const SCHEMA = `CREATE TABLE ${TABLE} (
    step TEXT, writer TEXT, expires_at INTEGER NOT NULL, revision INTEGER NOT NULL, text TEXT NOT NULL,
    PRIMARY KEY (step, writer));
  CREATE INDEX ${TABLE}_expiry ON ${TABLE} (expires_at)`

/** The records of activity: a row for each step and writer. */
export class ActivityTable extends LazyTable {
  constructor(sql: Sql) {
    super(sql, TABLE, SCHEMA)
  }

  write(records: readonly ActivityRecord[], now: number): boolean {
    this.create()
    return records.filter((record) => !this.#put(record, now)).length === 0
  }

  read(steps: readonly string[], now: number): string[][] {
    const answer: string[][] = []
    let length = 0
    for (const step of steps) {
      const rows = this.query(`SELECT text FROM ${TABLE} WHERE step = ? AND expires_at > ?`, step, now)
      const texts = rows.map(({ text }) => text as string)
      answer.push(texts)
      for (const text of texts) length += text.length
      if (length >= ANSWER_LENGTH) break
    }
    return answer
  }

  /** When the first row expires, if there is one. */
  expiresAt(): number | undefined {
    return this.number(`SELECT min(expires_at) FROM ${TABLE}`)
  }

  #put({ step, writer, revision, text, forMs }: ActivityRecord, now: number): boolean {
    const earlier = this.number(`SELECT revision FROM ${TABLE} WHERE step = ? AND writer = ?`, step, writer)
    if (
      earlier === undefined &&
      this.number(`SELECT count(*) FROM ${TABLE} WHERE step = ?`, step) === MOST_WRITERS
    )
      return false
    // Each index that a write touches is billed as a row, so a later revision leaves the expiry as it is.
    if (earlier === undefined)
      this.query(`INSERT INTO ${TABLE} VALUES (?, ?, ?, ?, ?)`, step, writer, now + forMs, revision, text)
    else if (revision > earlier)
      this.query(
        `UPDATE ${TABLE} SET revision = ?, text = ? WHERE step = ? AND writer = ?`,
        revision,
        text,
        step,
        writer,
      )
    return true
  }
}
