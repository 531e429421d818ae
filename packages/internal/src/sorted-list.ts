const LONGEST_CHUNK = 256

/**
 * Values in the order of `compare`, which must find no two of them equal. They are kept in short arrays, because
 * adding or deleting a value in one long array would move all those after it.
 */
export class SortedList<T> {
  size = 0
  /** In order. None is empty. */
  #chunks: T[][] = []
  readonly #compare: (a: T, b: T) => number

  constructor(compare: (a: T, b: T) => number) {
    this.#compare = compare
  }

  get first(): T | undefined {
    return this.#chunks[0]?.[0]
  }

  get last(): T | undefined {
    return this.#chunks.at(-1)?.at(-1)
  }

  toArray(): T[] {
    return this.#chunks.flat()
  }

  add(value: T): void {
    const { chunk, chunkIndex, index } = this.#placeOf(value)
    if (this.size++ === 0) this.#chunks = [[value]]
    else chunk.splice(index, 0, value)
    if (chunk.length > LONGEST_CHUNK) this.#chunks.splice(chunkIndex + 1, 0, chunk.splice(LONGEST_CHUNK / 2))
  }

  /** Returns whether the value was here. */
  delete(value: T): boolean {
    const { chunk, chunkIndex, index } = this.#placeOf(value)
    if (chunk[index] !== value) return false
    chunk.splice(index, 1)
    if (chunk.length === 0) this.#chunks.splice(chunkIndex, 1)
    this.size--
    return true
  }

  /** Where the value is, or belongs. */
  #placeOf(value: T): { chunk: T[]; chunkIndex: number; index: number } {
    const begun = countLeading(this.#chunks, (chunk) => this.#compare(chunk[0] as T, value) <= 0)
    const chunkIndex = Math.max(0, begun - 1)
    const chunk = this.#chunks[chunkIndex] ?? []
    return { chunk, chunkIndex, index: countLeading(chunk, (other) => this.#compare(other, value) < 0) }
  }
}

/** How many items pass the test, by binary search. Those that pass must all come first. */
function countLeading<T>(items: readonly T[], passes: (item: T) => boolean): number {
  let low = 0
  let high = items.length
  while (low < high) {
    const middle = Math.floor((low + high) / 2)
    if (passes(items[middle] as T)) low = middle + 1
    else high = middle
  }
  return low
}
