// The unminified build, as the minified one does not load after @apollo/server on Node 20.19.0.
import { LRUCache } from 'lru-cache/raw'

export type Recent<Value extends {}> = LRUCache<string, Value>

/** The `most` values that were used most recently, by key. With lru-cache's `max`, their room would be taken at once. */
export function recent<Value extends {}>(most: number): Recent<Value> {
  return new LRUCache({ maxSize: most, sizeCalculation: () => 1 })
}
