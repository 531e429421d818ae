import type { Store } from 'slidegate'
import { onWorkers } from '../../internal/src/timers.js'

/**
 * The runtime's `waitUntil`, on Workers. It is imported late so that this package loads under Node too,
 * where a Worker's unit tests run, and where nothing is cut short by the end of a response.
 */
export function loadWaitUntil(): Pick<Store, 'defer'> {
  if (!onWorkers) return {}
  const workers = import('cloudflare:workers')
  return { defer: (work) => void workers.then(({ waitUntil }) => waitUntil(work)) }
}
