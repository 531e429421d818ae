/** From this size, cells are a typed array, which is dearer to make but a tenth quicker for a decision to write to. */
const LARGE = 64
const TYPED_BYTES = 200
const NO_CELLS: number[] = []

/** A queue of numbers, in an array that wraps around. */
export class Ring {
  length = 0
  /** The oldest and the newest, while there are any. Every decision reads them, and need not touch the array. */
  first = 0
  last = 0
  #cells: number[] | Float64Array = NO_CELLS
  #start = 0

  get bytes(): number {
    return this.#cells.length * 8 + (this.#cells.length < LARGE ? 0 : TYPED_BYTES)
  }

  /** 0 is the oldest. */
  at(index: number): number {
    return this.#cells[this.#cellOf(index)] as number
  }

  /** The ring grows no larger than `expected`, until more numbers than that come. */
  push(value: number, expected: number): void {
    if (this.length === this.#cells.length) this.#grow(expected)
    if (this.length === 0) this.first = value
    this.#cells[this.#cellOf(this.length++)] = this.last = value
  }

  shift(): void {
    this.#start = this.#cellOf(1)
    if (--this.length > 0) this.first = this.at(0)
  }

  pop(): void {
    if (--this.length > 0) this.last = this.at(this.length - 1)
  }

  #cellOf(index: number): number {
    const cell = this.#start + index
    return cell < this.#cells.length ? cell : cell - this.#cells.length
  }

  /** A small ring grows fourfold, as copying costs more than the spare room does. */
  #grow(expected: number): void {
    const { length } = this
    const size = length < expected ? Math.min(4 * length || 4, expected) : 2 * length
    const cells = size < LARGE ? new Array<number>(size) : new Float64Array(size)
    for (let index = 0; index < length; index++) cells[index] = this.at(index)
    this.#cells = cells
    this.#start = 0
  }
}
