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

/** The indexes from 0 to `length`, in the order that `compare` gives. An array's sort is quick where a log is nearly in order. */
export function orderOf(length: number, compare: (a: number, b: number) => number): Uint32Array {
  const order = new Array<number>(length)
  for (let i = 0; i < length; i++) order[i] = i
  return new Uint32Array(order.sort(compare))
}
