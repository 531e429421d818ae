/** Returns a function that gives the same value each time for one key. The value is made by the first call. */
export function onePer<Key extends object, Rest extends unknown[], Value>(
  make: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const made = new WeakMap<Key, Value>()
  return (key, ...rest) => {
    if (!made.has(key)) made.set(key, make(key, ...rest))
    return made.get(key) as Value
  }
}
