import {
  type Bucket,
  type Call,
  createLedger,
  digest,
  type Ledger,
  Slots,
  type Tally,
  WindowLog,
} from '../../core/src/for-stores.js'
import { ignore } from '../../internal/src/awaitable.js'
import { countsSlots } from '../../internal/src/counting.js'
import type { Access } from './batcher.js'
import { type Database, marks, type Row, type Statement, sql, type Value } from './database.js'
import { decodeLog, decodeSlots, encode } from './state.js'
import { createSweeper } from './sweeper.js'

/** A bucket, and the key of its row. */
export interface KeyedBucket extends Bucket {
  readonly key: string
}

/** The key is a digest, so that it is short whatever the rule's name, and keys are spread evenly. */
export function keyed({ quota, subject, limit, cost }: Bucket, scope: string): KeyedBucket {
  return { quota, subject, limit, cost, key: digest(scope + subject + quota.id) }
}

/** Core's window over the locked rows. The ledger takes keyed buckets only. */
export interface Tallies {
  readonly ledger: Ledger
  /** It has the database's time. */
  readonly call: Call
  /** Passes over what the bucket's row holds. */
  discard(bucket: KeyedBucket): void
}

/** The table of counts: a row for each bucket. */
export function tallyAccess(database: Database): Access<Tallies> {
  const table = database.nameOf('tallies')
  const sweeper = createSweeper(table, database.skipLocked)

  /** `values` may begin with another row. It all comes before any sweep, or two transactions could sweep each other's traces, and deadlock. */
  function upsert(changed: ReadonlyMap<string, Tally>, values: Value[]): Statement {
    for (const [key, tally] of changed) values.push(key, tally.expiresAt, encode(tally))
    const text = `INSERT INTO ${table} (key, expires_at, state) VALUES ${marks(values.length / 3, '(?, ?, ?)')}
      ON CONFLICT (key) DO UPDATE SET expires_at = excluded.expires_at, state = excluded.state`
    return { text, values }
  }

  return {
    locks: (keys) => keys,
    reads: (keys) => [
      sql(
        `SELECT key, expires_at, ${database.state} FROM ${table} WHERE key IN (${marks(keys.length)})`,
        ...keys,
      ),
      ...sweeper.reads(),
    ],

    open([found = [], range], now) {
      const rows = new Map(found.map((row) => [row.key as string, row]))
      const loaded = new Map<string, Tally>()
      const changed = new Map<string, Tally>()

      const ledger = createLedger({
        load(bucket: KeyedBucket) {
          const tally = loaded.get(bucket.key) ?? tallyOf(bucket, rows.get(bucket.key), now)
          loaded.set(bucket.key, tally)
          return tally
        },
        save({ key }: KeyedBucket, tally) {
          // An emptied tally is written over its row like any other, and left to the sweeper.
          if (tally.expiresAt > now || rows.has(key)) changed.set(key, tally)
          else changed.delete(key)
        },
      })

      return {
        view: {
          ledger,
          call: { now, defer: ignore, onEvict: ignore },
          discard: ({ key }) => rows.delete(key),
        },
        writes(trace) {
          if (changed.size === 0) return []
          const added = [...changed.keys()].filter((key) => !rows.has(key)).length
          return [upsert(changed, trace?.row(now) ?? []), ...sweeper.writes(range?.[0], added, now)]
        },
      }
    },
  }
}

function tallyOf({ quota }: Bucket, row: Row | undefined, now: number): Tally {
  const expiresAt = Number(row?.expires_at)
  if (!row || expiresAt <= now) return countsSlots(quota) ? new Slots() : new WindowLog()
  const state = typeof row.state === 'string' ? Buffer.from(row.state, 'hex') : (row.state as Uint8Array)
  const tally = (countsSlots(quota) ? decodeSlots : decodeLog)(state)
  tally.expiresAt = expiresAt
  return tally
}
