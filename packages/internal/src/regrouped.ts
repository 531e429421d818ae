/** A store has learnt that a call's buckets are not in one group after all. It charged nothing: ask again. */
export class RegroupedError extends Error {
  override name = 'RegroupedError'
}
