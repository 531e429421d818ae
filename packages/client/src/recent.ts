/** Sets a key as the most recent one, and forgets the least recent beyond `maxSize`. */
export function remember<Key, Value>(map: Map<Key, Value>, key: Key, value: Value, maxSize: number): Value {
  map.delete(key)
  map.set(key, value)
  for (const oldest of map.keys()) {
    if (map.size <= maxSize) break
    map.delete(oldest)
  }
  return value
}
