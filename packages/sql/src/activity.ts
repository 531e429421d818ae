import { type ActivityRecord, type ActivityStore, digest } from '../../core/src/for-stores.js'
import { MOST_WRITERS } from '../../internal/src/activity.js'
import type { Access, Submit } from './batcher.js'
import { type Database, marks, NOW, privately, sql } from './database.js'
import { createSweeper } from './sweeper.js'

/** Decisions wait while a transaction reads, so it reads little. */
const STEPS_IN_A_READ = 4

const keyOf = ({ step, writer }: ActivityRecord) => digest(step) + writer
/** A step's rows are those between these two keys, as a writer is hex digits and hyphens. */
const rangeOf = (step: string) => [digest(step), `${digest(step)}g`]

/** A row for each step and writer. */
export function sqlActivity(database: Database, submit: Submit): ActivityStore {
  const table = database.nameOf('activity')
  const sweeper = createSweeper(table, database.skipLocked)
  const ofStep = `FROM ${table} WHERE key > ? AND key < ?`
  const count = `SELECT count(*) AS writers, count(CASE WHEN key = ? THEN 1 END) AS own ${ofStep}`

  function upsert(records: readonly ActivityRecord[], now: number) {
    const text = `INSERT INTO ${table} AS old (key, expires_at, revision, entry) VALUES ${marks(records.length, '(?, ?, ?, ?)')}
      ON CONFLICT (key) DO UPDATE SET expires_at = excluded.expires_at, revision = excluded.revision, entry = excluded.entry
      WHERE old.revision < excluded.revision`
    const values = records.flatMap((record) => [
      keyOf(record),
      now + record.forMs,
      record.revision,
      record.text,
    ])
    return privately({ text, values })
  }

  /** Writers do not wait for each other, so a few that come at once may all get a step's last place. */
  const writing = (records: readonly ActivityRecord[]): Access<boolean> => ({
    locks: () => [digest(`${records[0]?.writer}`)],
    reads: () => [
      ...records.map((record) => sql(count, keyOf(record), ...rangeOf(record.step))),
      ...sweeper.reads(),
    ],
    open(found, now) {
      const taken = records.filter((_, i) => {
        const { own, writers } = found[i]?.[0] ?? {}
        return Number(own) > 0 || Number(writers) < MOST_WRITERS
      })
      return {
        view: taken.length === records.length,
        writes: () => [
          ...(taken.length > 0 ? [upsert(taken, now)] : []),
          ...sweeper.writes(found[records.length]?.[0], taken.length, now),
        ],
      }
    },
  })

  const reading = (steps: readonly string[]): Access<string[][]> => ({
    locks: () => [],
    reads: () => steps.map((step) => sql(`SELECT entry ${ofStep} AND expires_at > ?`, ...rangeOf(step), NOW)),
    open: (found) => ({
      view: found.map((rows) => rows.map(({ entry }) => entry as string)),
      writes: () => [],
    }),
  })

  return {
    write: (records) => submit(writing(records), [], (tookAll) => tookAll),
    read: (steps) => submit(reading(steps.slice(0, STEPS_IN_A_READ)), [], (texts) => texts),
  }
}
