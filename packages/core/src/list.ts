export const NONE: readonly never[] = []

/** The list, grown by an item. Most hold just one, where `push` on an empty list would make room for seventeen. */
export function plus<T>(list: readonly T[], item: T): readonly T[] {
  if (list === NONE) return [item]
  ;(list as T[]).push(item)
  return list
}
