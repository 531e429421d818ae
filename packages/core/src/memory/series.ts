/** By how many digits a word holds: a number has 53 bits to share among them. */
const RADIX = [0, 2 ** 53, 2 ** 26, 2 ** 17]
const MOST_DIGITS = 3

const NO_WORDS: number[] = []

/**
 * A queue of whole numbers that never fall. Each is kept as one digit, its remainder by a radix that exceeds the
 * series' span, and several digits share a word. So a minute's times take under 3 bytes each, and most pushes touch
 * no array: with many keys, that memory is seldom in the processor's cache. `#` members would cost a sixth more.
 */
export class Series {
  length = 0
  /** While there are any. */
  first = 0
  last = 0
  private perWord = MOST_DIGITS
  /** The newest word. Its lowest digit is the last number's. */
  private open = 0
  /** The full words before it: `closed` of them, in a ring, from `start`. */
  private words = NO_WORDS
  private start = 0
  private closed = 0
  /** The digits of the oldest word that have been shifted out. */
  private spent = 0

  get ringBytes(): number {
    return this.words.length * 8
  }

  at(index: number): number {
    const { perWord, last } = this
    const radix = RADIX[perWord] as number
    const position = this.spent + index
    const wordIndex = Math.floor(position / perWord)
    let word = wordIndex < this.closed ? (this.words[this.slot(wordIndex)] as number) : this.open
    const end = Math.min((wordIndex + 1) * perWord, this.spent + this.length)
    for (let later = position + 1; later < end; later++) word = Math.floor(word / radix)
    return last - remainder(last - remainder(word, radix), radix)
  }

  /** The ring grows no larger than `most` numbers, at least 1, call for, until there are more. */
  push(value: number, most: number): void {
    if (this.length === 0) this.restart(value, MOST_DIGITS)
    else if (value - this.first >= (RADIX[this.perWord] as number)) this.widen(value, most)
    this.append(value, most)
  }

  /** Like `pop` and then `push`. */
  replaceLast(value: number, most: number): void {
    const radix = RADIX[this.perWord] as number
    if (this.length === 1 || value - this.first >= radix) {
      this.pop()
      this.push(value, most)
    } else {
      this.open += remainder(value, radix) - remainder(this.last, radix)
      this.last = value
    }
  }

  shift(): void {
    if (--this.length === 0) return
    if (++this.spent === this.perWord) {
      this.start = this.slot(1)
      this.closed--
      this.spent = 0
    }
    this.first = this.at(0)
  }

  pop(): void {
    if (this.length > 1) this.last = this.at(this.length - 2)
    if (--this.length === 0) return
    this.open =
      this.openDigits === 0
        ? (this.words[this.slot(--this.closed)] as number)
        : Math.floor(this.open / (RADIX[this.perWord] as number))
  }

  private get openDigits(): number {
    return this.spent + this.length - this.closed * this.perWord
  }

  private slot(wordIndex: number): number {
    const slot = this.start + wordIndex
    return slot < this.words.length ? slot : slot - this.words.length
  }

  private restart(first: number, perWord: number): void {
    this.first = first
    this.perWord = perWord
    this.length = this.open = this.closed = this.spent = 0
  }

  private append(value: number, most: number): void {
    const radix = RADIX[this.perWord] as number
    if (this.openDigits === this.perWord) this.close(most)
    this.open = this.open * radix + remainder(value, radix)
    this.last = value
    this.length++
  }

  private close(most: number): void {
    if (this.closed === this.words.length) this.grow(Math.ceil(most / this.perWord))
    this.words[this.slot(this.closed++)] = this.open
    this.open = 0
  }

  /** A small ring grows fourfold, as growing costs more than its slack does. */
  private grow(enough: number): void {
    const size = this.words.length
    const words = new Array<number>(size < enough ? Math.min(size * 4 || 4, enough) : size * 2)
    for (let index = 0; index < size; index++) words[index] = this.words[this.slot(index)] as number
    this.words = words
    this.start = 0
  }

  /** Writes the series again, with a radix that spans as far as `next`. */
  private widen(next: number, most: number): void {
    const values = Array.from({ length: this.length }, (_, index) => this.at(index))
    const span = next - this.first
    this.restart(this.first, span < (RADIX[2] as number) ? 2 : 1)
    for (const value of values) this.append(value, most)
  }
}

/** Never negative, and quicker than `%`. */
function remainder(value: number, radix: number): number {
  return value - Math.floor(value / radix) * radix
}
