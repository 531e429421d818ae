import type { Statement, Transaction } from '../../sql/src/database.js'
import type { Connection } from './pool.js'
import type { Site } from './site.js'
import { inAscii, inline, lock, numbered } from './statements.js'

/**
 * The first round trip: begins the transaction, locks and reads. Returns what there is to write. If the process then
 * says nothing for `stallMs`, Postgres ends the transaction, so that others get its locks. With no locks,
 * there are only the reads.
 */
export async function begin(
  connection: Connection,
  site: Site,
  { locks, reads, writes, patienceMs }: Transaction,
  stallMs: number,
): Promise<readonly Statement[]> {
  // Each statement must see what was committed before the locks were got, whatever the database's default level.
  const settings = [
    'BEGIN ISOLATION LEVEL READ COMMITTED',
    `SET LOCAL idle_in_transaction_session_timeout = ${stallMs}`,
    `SET LOCAL lock_timeout = ${Math.ceil(0.75 * patienceMs)}`,
  ]
  const opening = locks.length > 0 ? settings : []
  const reading = reads.map((read) => inline(site.inFull(read.text), read.values))
  const results = await connection.send([...opening, lock(locks), ...reading].join(';\n'))
  const [locked, ...found] = results.slice(opening.length)
  return writes(found, Number(locked?.[0]?.now))
}

/** Writes in order, and commits. That is one round trip, but for private statements, which go alone with parameters. */
export async function finish(
  connection: Connection,
  site: Site,
  writes: readonly Statement[],
): Promise<void> {
  const together: string[] = []
  for (const write of writes) {
    const text = site.inFull(write.text)
    if (write.isPrivate) {
      if (together.length > 0) await connection.send(together.splice(0).join(';\n'))
      await connection.send(numbered(text), site.isUnicode ? [...write.values] : inAscii(write))
    } else together.push(inline(text, write.values))
  }
  await connection.send([...together, 'COMMIT'].join(';\n'))
}
