import { type ControlStore, controlsOver, digest, type StoredControl } from '../../core/src/for-stores.js'
import { ignore } from '../../internal/src/awaitable.js'
import type { Access, Submit } from './batcher.js'
import { type Database, marks, NOW, privately, type Row, type Statement, sql } from './database.js'

/** The id of the row that holds the list's version. No digest is spelt so. */
const VERSION = 'version'

/** The list of bans and overrides: a row for each, and one for the version. */
export function sqlControls(database: Database, submit: Submit): ControlStore {
  const table = database.nameOf('controls')
  const select = `SELECT id, expires_at, entry FROM ${table}`
  const isLive = `id <> '${VERSION}' AND (expires_at IS NULL OR expires_at > ?)`
  const upsert = `INSERT INTO ${table} (id, expires_at, entry) VALUES (?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET expires_at = excluded.expires_at, entry = excluded.entry`

  /** Core's list over the rows that were read, and the number of entries in all. */
  function open([rows = [], counted]: readonly Row[][], now: number) {
    const entries = new Map(rows.map((row) => [row.id as string, controlOf(row)]))
    const before = entries.get(VERSION)?.text ?? ''
    entries.delete(VERSION)
    for (const [id, { expiresAt }] of entries) if (expiresAt !== null && expiresAt <= now) entries.delete(id)
    const unread = Number(counted?.[0]?.size ?? entries.size) - entries.size
    const changes: Statement[] = []

    const list = {
      version: before,
      get size() {
        return unread + entries.size
      },
      has: (id: string) => entries.has(id),
      get: (id: string) => entries.get(id),
      values: () => entries.values(),
      set(id: string, control: StoredControl) {
        entries.set(id, control)
        changes.push(privately(sql(upsert, id, control.expiresAt, control.text)))
      },
      delete(id: string) {
        entries.delete(id)
        changes.push(sql(`DELETE FROM ${table} WHERE id = ?`, id))
      },
      // Lapsed entries are left out above, and deleted with the next change.
      dropLapsed: ignore,
    }
    const dropLapsed = sql(`DELETE FROM ${table} WHERE expires_at <= ?`, now)
    return {
      view: { controls: controlsOver(list), now },
      writes: () =>
        changes.length > 0 ? [dropLapsed, ...changes, sql(upsert, VERSION, null, list.version)] : [],
    }
  }

  type View = ReturnType<typeof open>['view']

  const changing: Access<View> = {
    locks: () => [digest(table)],
    reads: (ids) => [
      sql(`${select} WHERE id IN (${marks(ids.length + 1)})`, VERSION, ...ids),
      sql(`SELECT count(*) AS size FROM ${table} WHERE ${isLive}`, NOW),
    ],
    open,
  }

  /** It is one statement, so the entries are those of the version with no need of a lock. */
  const reading = (knownVersion = ''): Access<View> => ({
    locks: () => [],
    reads: () => [
      sql(
        `${select} WHERE id = '${VERSION}' UNION ALL
        SELECT rest.* FROM ${table} AS list CROSS JOIN ${table} AS rest
        WHERE list.id = '${VERSION}' AND list.entry <> ? AND rest.id <> list.id`,
        knownVersion,
      ),
    ],
    open,
  })

  return {
    read: (version) => submit(reading(version), [], ({ controls, now }) => controls.read(version, now)),
    change: (change) => submit(changing, [change.id], ({ controls, now }) => controls.change(change, now)),
  }
}

function controlOf({ entry, expires_at }: Row): StoredControl {
  return { text: entry as string, expiresAt: expires_at === null ? null : Number(expires_at) }
}
