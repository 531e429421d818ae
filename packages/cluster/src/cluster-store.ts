// `#cluster-store` on Node, Bun and Deno. Core's index.ts loads this, so the modules that this one imports take core's
// values from for-stores.ts.
import type { Store } from 'slidegate'
import type { Database } from '../../sql/src/database.js'
import { sqlStore } from '../../sql/src/sql-store.js'
import { sqliteDatabase } from '../../sqlite/src/database.js'
import { loadDriver } from '../../sqlite/src/driver.js'
import { appPrefix } from './app-folder.js'
import type { ClusterStore } from './none.js'
import { originOf } from './origin.js'
import { type Scopes, scopesOf } from './scope.js'
import { temporaryFile } from './temporary-file.js'

/** It has the counts of all the app's limiters, so that each one's sweeps reach those of limiters that have gone. */
let counts: Database | undefined
let prefix = ''
/** The causes that some limiter of this worker has warned of. */
const warned = new Set<string>()

/** In a cluster worker, a store that shares a limiter's counts with the same limiter in the app's other workers. */
export const clusterStore: ClusterStore = (options, reporter, depth) => {
  const worker = thisWorker()
  if (!worker) return undefined
  try {
    if (!counts) {
      // Each of these throws if counts cannot be shared.
      loadDriver()
      prefix = appPrefix()
      counts = databaseOf('counts')
    }
    return storeOn(counts, scopesOf(options, originOf(depth), worker.state === 'listening', hasFile))
  } catch (error) {
    const cause = (error as Error).message.replace(/^slidegate: |\.$/g, '')
    if (!reporter.logger || warned.has(cause)) return undefined
    warned.add(cause)
    reporter.warnOnce(
      'cluster',
      `each cluster worker is counting alone, so together they admit more than the limit: ${cause}. Or pass a store: memoryStore() counts for each worker, with no warning.`,
    )
    return undefined
  }
}

const pathOf = (scope: string) => `${prefix}-${scope}.db`
const hasFile = (scope: string) => process.getBuiltinModule('node:fs').existsSync(pathOf(scope))
const databaseOf = (scope: string) => sqliteDatabase(temporaryFile(pathOf(scope)), pathOf(scope))

function storeOn(counts: Database, { ofLimiter, ofRule }: Scopes): Store {
  let own: { scope: string; store: ReturnType<typeof sqlStore> } | undefined

  /** A limiter's controls and activity are in a file of its own. */
  function ownStore() {
    const scope = ofLimiter()
    if (own?.scope !== scope) own = { scope, store: sqlStore(databaseOf(scope), {}) }
    return own.store
  }

  return {
    ...sqlStore(counts, {}, ofRule),
    isNear: true,
    controls: {
      read: (...args) => ownStore().controls.read(...args),
      change: (...args) => ownStore().controls.change(...args),
    },
    activity: {
      read: (...args) => ownStore().activity.read(...args),
      write: (...args) => ownStore().activity.write(...args),
    },
  }
}

function thisWorker(): { state: string } | undefined {
  // Only a process with a channel to its parent can be a worker, and others need not load the module.
  if (!globalThis.process?.send) return undefined
  return (process.getBuiltinModule('node:cluster') as { worker?: { state: string } }).worker
}
