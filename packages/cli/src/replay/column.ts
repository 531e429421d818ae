/** A growing list of numbers, kept outside the JavaScript heap. */
export class Column {
  length = 0
  #values = new Float64Array(1024)

  /** Returns the index. */
  push(value: number): number {
    if (this.length === this.#values.length) {
      const grown = new Float64Array(this.length * 2)
      grown.set(this.#values)
      this.#values = grown
    }
    this.#values[this.length] = value
    return this.length++
  }

  get(index: number): number {
    return this.#values[index] as number
  }

  set(index: number, value: number): void {
    this.#values[index] = value
  }
}

/** The indexes from 0 to `length`, in the order that `compare` gives. */
export function orderOf(length: number, compare: (a: number, b: number) => number): Uint32Array {
  const order = new Uint32Array(length).map((_, i) => i)
  return order.every((i) => i === 0 || compare(i - 1, i) <= 0) ? order : order.sort(compare)
}
