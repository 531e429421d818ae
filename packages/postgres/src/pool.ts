import { ignore } from '../../internal/src/awaitable.js'
import { misplaced } from '../../internal/src/check.js'
import { withDeadline } from '../../internal/src/deadline.js'
import type { Row } from '../../sql/src/database.js'

/** What the store uses of a `Pool` from `pg`. */
export interface PostgresPool {
  readonly totalCount: number
  connect(): Promise<PostgresClient>
  on(event: 'error', listener: () => void): unknown
  off(event: 'error', listener: () => void): unknown
}

interface PostgresClient {
  query(text: string, values?: unknown[]): Promise<unknown>
  release(destroy?: boolean): void
  on(event: 'error', listener: (error: Error) => void): unknown
  off(event: 'error', listener: (error: Error) => void): unknown
}

/** One connection, for the length of a transaction. */
export interface Connection {
  /** Set once the connection has ended. */
  readonly lost: Error | undefined
  /** One round trip, which gives the rows of each statement. Text that has `values` must be a single statement. */
  send(text: string, values?: unknown[]): Promise<Row[][]>
}

export function checkPool(pool: PostgresPool): PostgresPool {
  if (typeof pool?.connect !== 'function' || typeof pool.totalCount !== 'number')
    throw misplaced(
      'pool',
      pool,
      "Pass a Pool from 'pg', such as new Pool({ connectionString }), and not a Client",
    )
  // With no listener, an idle connection that the store left in the pool would end the process when it broke.
  pool.off('error', ignore)
  pool.on('error', ignore)
  return pool
}

/**
 * Lends a connection to `work`. Getting one, and each round trip, may take `patienceMs`. If the work fails, the
 * connection is closed, which rolls its transaction back.
 */
export async function withConnection<T>(
  pool: PostgresPool,
  patienceMs: number,
  work: (connection: Connection) => Promise<T>,
): Promise<T> {
  const client = await connect(pool, patienceMs)
  let failed = true
  const connection = {
    lost: undefined as Error | undefined,
    async send(text: string, values?: unknown[]) {
      const results = await withDeadline(client.query(text, values), patienceMs)
      return ([results].flat() as { rows: Row[] }[]).map(({ rows }) => rows)
    },
  }
  const onError = (error: Error) => {
    connection.lost ??= error
  }
  client.on('error', onError)
  try {
    const result = await work(connection)
    failed = false
    return result
  } finally {
    client.release(failed)
    client.off('error', onError)
  }
}

/** What pg has no public name for. */
interface PoolInsides {
  _clients?: { _connecting?: boolean; connection?: { stream: { destroy(): void } } }[]
}

/** By default, pg waits for ever for a server that has accepted a connection, which keeps its place in the pool meanwhile. */
function connect(pool: PostgresPool, patienceMs: number): Promise<PostgresClient> {
  const connecting = pool.connect()
  // The client that this call has made, or in a full pool, the one most likely to be in its way.
  const newest = (pool as PoolInsides)._clients?.at(-1)
  return withDeadline(connecting, patienceMs).catch((error) => {
    if (newest?._connecting) newest.connection?.stream.destroy()
    connecting.then((client) => client.release(), ignore)
    throw error
  })
}
