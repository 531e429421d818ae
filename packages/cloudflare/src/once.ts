import type { ObjectState } from './platform.js'
import { REMEMBERED_MS } from './protocol.js'

/** The keys carry the format's version. */
const PREFIX = 'calls_v1:'

/**
 * Carries out a command, unless it has been, and gives its results, which are kept if `mustKeep` says so. No other call
 * runs while an object awaits its own storage, and the results are committed together with what `carryOut` writes.
 */
export async function once(
  storage: ObjectState['storage'],
  id: string,
  carryOut: () => unknown[],
  mustKeep: (results: unknown[]) => boolean,
): Promise<unknown[]> {
  const lapsed = await storage.list({
    prefix: PREFIX,
    end: `${PREFIX}${Date.now() - REMEMBERED_MS}`,
    limit: 100,
  })
  if (lapsed.size > 0) await storage.delete([...lapsed.keys()])
  const known = await storage.get(PREFIX + id)
  if (known) return known as unknown[]
  const results = carryOut()
  if (mustKeep(results)) await storage.put(PREFIX + id, results)
  return results
}
