/** Work in the background, which a flush has to wait for. */
export class UnderWay {
  readonly all = new Set<Promise<unknown>>()

  /** Keeps `work` here until it ends. */
  add<T>(work: PromiseLike<T>): Promise<T> {
    const tracked: Promise<T> = Promise.resolve(work).finally(() => this.all.delete(tracked))
    this.all.add(tracked)
    return tracked
  }
}
