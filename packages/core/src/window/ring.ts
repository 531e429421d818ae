/** From this many, the numbers go in a typed array, which is dearer to make. */
const LARGE = 64
const TYPED_BYTES = 200
const NO_CELLS: number[] = []

/**
 * A queue of ascending whole numbers, in an array that wraps around. A large ring keeps only the low 32 bits of
 * each, while that is enough to tell them apart. That nearly halves its heap.
 */
export class Ring {
  length = 0
  /** The oldest and the newest, while there are any. Every decision reads them, and need not touch the array. */
  first = 0
  last = 0
  bytes = 0
  #cells: number[] | Uint32Array = NO_CELLS
  #keepsLowBits = false
  #start = 0

  /** 0 is the oldest. */
  at(index: number): number {
    const cell = this.#cells[this.#cellOf(index)] as number
    return this.#keepsLowBits ? this.first + ((cell - this.first) >>> 0) : cell
  }

  /** The ring grows no larger than `expected`, until more numbers than that come. */
  push(value: number, expected: number): void {
    const { length } = this
    if (length === 0) this.first = value
    const isNear = value - this.first < 2 ** 32
    if (length === this.#cells.length) this.#move(grown(length, expected), isNear)
    else if (this.#keepsLowBits && !isNear) this.#move(this.#cells.length, false)
    this.#cells[this.#cellOf(this.length++)] = this.last = value
  }

  /** Puts a number that is no lower in the place of the newest. */
  raiseLast(value: number): void {
    this.length--
    this.push(value, 0)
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

  /** Copies the numbers to a new array. `areNear` says whether their low bits would do. */
  #move(size: number, areNear: boolean): void {
    const keepsLowBits = areNear && size >= LARGE
    const cells = keepsLowBits ? new Uint32Array(size) : new Array<number>(size)
    for (let index = 0; index < this.length; index++) cells[index] = this.at(index)
    this.#cells = cells
    this.#keepsLowBits = keepsLowBits
    this.#start = 0
    this.bytes = keepsLowBits ? TYPED_BYTES + 4 * size : 8 * size
  }
}

/** A small ring grows fourfold, as copying costs more than the spare room does. */
function grown(size: number, expected: number): number {
  return size < expected ? Math.min(4 * size || 4, expected) : 2 * size
}
